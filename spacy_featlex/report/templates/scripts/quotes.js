// Reviews and their sentences, with the words marked.
import { NOUN, about, facts, groupNames, texts, topics } from "./data.js";
import { csvButton } from "./downloads.js";
import { aside, counted, dateName, element, joined, note, number } from "./elements.js";
import { unfolding } from "./tables.js";

const MARGIN = 70;

// Stretches as [start, end, tag, class]. The data counts characters, and JavaScript their halves.
function stretches({ text, marks }, wanted, pattern) {
  const offsets = /[\ud800-\udfff]/.test(text) && [...text].reduce((ends, each) => (ends.push(ends.at(-1) + each.length), ends), [0]);
  const own = marks.filter(([topic]) => !wanted || wanted[topic]).flatMap(([topic, ...edges]) => {
    const [a, b, c, d] = offsets ? edges.map((edge) => offsets[edge]) : edges;
    return [[c, d, "mark", topics[topic].kind], [a, b, "u", topics[topic].kind]];
  });
  const found = pattern ? [...text.matchAll(pattern)].map(({ index, 0: word }) => [index, index + word.length, "b", "found"]) : [];
  return [...found, ...own].filter(([start, end]) => start < end);
}

function marked(text, parts, start = 0, end = text.length) {
  const cuts = [...new Set([start, end, ...parts.flatMap(([a, b]) => [a, b])])].filter((at) => at >= start && at <= end).sort((a, b) => a - b);
  return cuts.slice(1).map((to, n) => {
    const over = new Map(parts.filter(([a, b]) => a <= cuts[n] && to <= b).map(([, , tag, kind]) => [tag, kind]));
    return [...over].reduce((inner, [tag, kind]) => element(`${tag}.${kind}`, {}, inner), text.slice(cuts[n], to));
  });
}

// The sentence around the first stretch, cut short if it is long.
function excerpt(held, parts) {
  const { text } = held;
  const near = parts.slice(0, 2).filter(([start]) => Math.abs(start - parts[0][0]) < MARGIN);
  const [first, last] = [Math.min(...near.map(([start]) => start)), Math.max(...near.map(([, end]) => end))];
  const before = text.slice(Math.max(first - MARGIN, 0), first);
  const after = text.slice(last, last + MARGIN);
  const opening = before.match(/^.*(?:[.!?]\s+|\n)/s)?.[0] ?? (first > MARGIN ? null : "");
  const closing = after.match(/^.*?(?:[.!?]+(?=\s|$)|(?=\n))/s)?.[0] ?? (last + MARGIN < text.length ? null : after);
  const start = first - before.length + (opening ?? before.match(/^\S*\s?/)[0]).length;
  const end = last + (closing ?? after.replace(/\s?\S*$/, "")).length;
  return { text, parts, start, end, isCut: [opening === null, closing === null] };
}

// Sentences that say the most of `name`, and are of a readable length.
export function quotes(reviews, name, count, wanted, pattern) {
  const stems = name.toLowerCase().match(/[\p{L}\d]+/gu)?.map((word) => word.slice(0, 5)) ?? [];
  const options = new Map();
  for (const review of reviews) {
    const held = texts.get(review);
    const parts = held ? stretches(held, wanted, pattern) : [];
    if (!parts.length) continue;
    const each = excerpt(held, parts);
    const sentence = each.text.slice(each.start, each.end).toLowerCase();
    const fit = stems.filter((stem) => sentence.includes(stem)).length / (stems.length || 1);
    // An opinion that goes against its review's stars is likelier to be misread.
    const agreement = ((facts.hundredths[review] || 300) / 100 - 3) * ({ praise: 0.08, complaint: -0.08 }[parts[0][3]] ?? 0);
    options.set(sentence, { ...each, worth: fit + agreement - Math.abs(sentence.length - 65) / 150 - 0.2 * each.isCut.filter(Boolean).length });
    if (options.size > 150) break;
  }
  return [...options.values()].sort((a, b) => b.worth - a.worth).slice(0, count)
    .map(({ text, parts, start, end, isCut }) => element("q", { dir: "auto" }, isCut[0] && "… ", marked(text, parts, start, end), isCut[1] && " …"));
}

export function reviewList(reviews, wanted, pattern) {
  const day = (review) => texts.get(review).day ?? "";
  const held = reviews.filter((review) => texts.has(review)).sort((a, b) => (day(a) < day(b)) - (day(a) > day(b)));
  const details = (review) => [facts.hundredths[review] / 100 || null, texts.get(review).day, groupNames[facts.groups[review]], texts.get(review).id];
  function draw(review) {
    const [stars, date, group, id] = details(review);
    const label = joined([stars && `${+stars.toFixed(1)} ★`, date && dateName(about.hasDays ? date : date.slice(0, 7)), group, id && `no. ${id}`]);
    const { text } = texts.get(review);
    return element("li", {}, aside(label), element("p", { dir: "auto" }, marked(text, stretches(texts.get(review), wanted, pattern))));
  }
  const list = element("ol.reviews");
  const { more } = unfolding("reviews", list, () => held, draw, { first: 20, step: 100 });
  const rows = () => [["Stars", "Date", about.by ?? "Group", "Id", "Text"], ...held.map((review) => [...details(review), texts.get(review).text])];
  return [
    held.length < reviews.length && note(`To stay small, the page holds the text of ${number(held.length)} of these ${counted(reviews.length, NOUN)}. The counts are of all.`),
    list,
    held.length > 0 && element("div.tools", {}, more, csvButton(`${NOUN}s`, rows)),
  ];
}
