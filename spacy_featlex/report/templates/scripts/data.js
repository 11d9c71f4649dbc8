// The reviews, and counting them. A review is its number. The data's layout is in packing.py.
import { address, link, state } from "./address.js";
import { counted, dateName } from "./elements.js";

async function unpacked(node) {
  if (!node) return null;
  const text = atob(node.textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const parts = [...["facts", "lexicon", "words"].map((id) => document.getElementById(id)), ...document.querySelectorAll(".texts")];
export const [facts, lexicon, wordCounts, ...chunks] = await Promise.all(parts.map(unpacked));
export const about = JSON.parse(document.getElementById("about").textContent);
export const texts = new Map(chunks.flat().map(([review, id, day, text, marks]) => [review, { id, day, text, marks }]));
export const everyReview = [...facts.sizes.keys()];
export const isClasses = lexicon.kind === "classes";
export const isRated = facts.hundredths.some(Boolean);
export const NOUN = isClasses ? "document" : "review";
export const [RARE, MOOD] = [-1, -2]; // in place of a theme's number
export const topics = about.topics.map(([theme, feature, kind]) => ({ theme, feature, kind, side: kind === "praise" ? "praise" : "complaint" }));
export const groupNames = about.groups.map(([name]) => name);

const starts = [0];
for (const size of facts.sizes) starts.push(starts.at(-1) + size);

export const starsOf = (review) => Math.round(facts.hundredths[review] / 100);
export const periodName = (name) => (about.unit === "week" ? "the week of " : "") + dateName(name);
export const reviewsLink = (count, values) => link(address("reviews", values), counted(count, NOUN));

export function says(review, wanted) {
  for (let i = starts[review]; i < starts[review + 1]; i++) if (wanted[facts.topics[i]]) return true;
  return false;
}

export function filtered({ group, from, to, stars } = state) {
  const [low, high = low] = (stars ?? "0-5").split("-").map(Number);
  const own = groupNames.indexOf(group);
  const isInTime = about.periods.map((name) => name >= (from ?? "") && name <= (to ?? "9"));
  return everyReview.filter(
    (review) =>
      (!stars || (starsOf(review) >= low && starsOf(review) <= high)) &&
      (!group || (own >= 0 && facts.groups[review] === own)) &&
      (!(from || to) || isInTime[facts.periods[review]]),
  );
}

export function meanStars(reviews) {
  const rated = reviews.filter((review) => facts.hundredths[review]);
  return rated.length ? rated.reduce((sum, review) => sum + facts.hundredths[review], 0) / rated.length / 100 : null;
}

// The reviews at each of so many places, such as periods or groups.
export function split(reviews, size, placeOf) {
  const lists = Array.from({ length: size }, () => []);
  for (const review of reviews) lists[placeOf(review)]?.push(review);
  return lists;
}

export const byPeriod = (reviews) => split(reviews, about.periods.length, (review) => facts.periods[review]);
export const byGroup = (reviews) => split(reviews, groupNames.length, (review) => facts.groups[review]);

// The reviews under each key that their topics give. A review stands once under a key.
export function byTopic(reviews, keyOf) {
  const lists = new Map();
  const listOf = topics.map((topic) => {
    const key = keyOf(topic);
    return key == null ? null : (lists.get(key) ?? lists.set(key, []).get(key));
  });
  for (const review of reviews) {
    for (let i = starts[review]; i < starts[review + 1]; i++) {
      const list = listOf[facts.topics[i]];
      if (list && list[list.length - 1] !== review) list.push(review);
    }
  }
  return lists;
}

// Every review is in just one of these, by the first that it has.
const complaining = (test) => topics.map((topic) => topic.side === "complaint" && test(topic.theme));
const STANDINGS = [complaining((theme) => theme >= 0), complaining((theme) => theme === RARE), complaining((theme) => theme === MOOD)];
export const STANDING_NAMES = ["listed", "rare", "mood", "none"];
export const standingOf = (review) => (STANDINGS.findIndex((wanted) => says(review, wanted)) + 4) % 4;
