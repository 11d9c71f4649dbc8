// The reviews behind a number: those of a theme, a feature or a search.
import { address, link, state } from "./address.js";
import { bar, interval, series, trend } from "./charts.js";
import { MOOD, NOUN, RARE, STANDING_NAMES, about, byGroup, byPeriod, groupNames, isClasses, isRated, meanStars, says, split, standingOf, starsOf, texts, topics, wordCounts } from "./data.js";
import { aside, capital, counted, element, joined, note, number, percent, section, starred } from "./elements.js";
import { STANDING_WORDS } from "./overview.js";
import { quotes, reviewList } from "./quotes.js";
import { table } from "./tables.js";
import { starEffect, themeLink, themeTable, themesIn } from "./themes.js";

// Words match at their start, so "crash" finds "crashing". Scripts with no spaces match anywhere.
export function searching(query) {
  const words = query.trim().replace(/^["“]|["”]$/g, "").split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]"));
  const isSpaced = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/u.test(words[0]);
  return words[0] ? new RegExp(isSpaced ? `(?<![\\p{L}\\d])${words.join("\\s+")}\\p{L}*` : words.join("\\s+"), "giu") : null;
}

export const holding = (reviews, pattern) => reviews.filter((review) => texts.get(review)?.text.search(pattern) >= 0);

function wantedTopics(theme) {
  const { feature, side, rest } = state;
  if (!(state.theme || feature || side || rest)) return null;
  return topics.map((topic) =>
    (!state.theme || (theme >= 0 && topic.theme === theme)) && (!feature || topic.feature === feature) &&
    (!side || topic.side === side) && (!rest || topic.theme === (rest === "mood" ? MOOD : RARE)));
}

function heading() {
  const { theme, feature, side, rest, standing, q } = state;
  const sideName = side && (side === "praise" ? "praise" : "complaints");
  return capital([
    theme ?? sideName ?? `${NOUN}s`, feature && `about ${feature}`, rest && (rest === "mood" ? "with no reason" : "in no theme"),
    STANDING_WORDS[STANDING_NAMES.indexOf(standing)], q && `with “${q}”`,
  ].filter(Boolean).join(" "));
}

function byStars(own, values, kind) {
  const rows = split(own, 6, starsOf).map(({ length }, stars) => ({ stars, length })).filter(({ stars, length }) => stars || length).reverse();
  const count = ({ stars, length }) => [link(address("reviews", { ...values, stars }), number(length)), bar(length / own.length, kind)];
  return table("stars", [
    { heading: "Stars", value: ({ stars }) => stars, cell: ({ stars }) => (stars ? `${stars} ★` : "none") },
    { heading: `${capital(NOUN)}s`, value: ({ length }) => length, cell: count, style: "count" },
  ], rows);
}

function inGroups(own, reviews, values, kind) {
  const totals = byGroup(reviews);
  const rows = byGroup(own).map(({ length }, n) => ({ name: groupNames[n], length, total: totals[n].length })).filter(({ total }) => total);
  const most = Math.max(...rows.map(({ length, total }) => length / total)) || 1;
  const share = ({ length, total }) => [percent(length / total), aside(` ${interval(length, total).map(percent).join("–")}`), bar(length / total / most, kind)];
  const left = own.length - rows.reduce((sum, { length }) => sum + length, 0);
  return [
    table("groups", [
      { heading: capital(about.by), value: ({ name }) => name, style: "wide" },
      { heading: `${capital(NOUN)}s`, value: ({ length }) => length, cell: ({ name, length, total }) => [link(address("reviews", { ...values, group: name }), number(length)), aside(` of ${number(total)}`)], style: "figure" },
      { heading: "Share", value: ({ length, total }) => length / total, cell: share, style: "count" },
    ], rows, { first: 10 }),
    note("Beside a share is its 95% interval.", left > 0 && ` ${counted(left, NOUN)} of these are in no group.`),
  ];
}

// Where the page holds only some of the texts, this still counts a word in all of them.
function wordsInAll(pattern) {
  const [low, high = low] = (state.stars ?? "0-5").split("-").map(Number);
  const [words, ...counts] = wordCounts;
  const rows = words.flatMap((word, n) => {
    const own = word.search(pattern) === 0 ? counts.map((list, stars) => (stars >= low && stars <= high ? list[n] : 0)) : [];
    const total = own.reduce((sum, count) => sum + count, 0);
    return total ? [{ word, total, mean: own.reduce((sum, count, stars) => sum + count * stars, 0) / (total - own[0]) || null }] : [];
  });
  return rows.length > 0 && section(`The word in all the ${NOUN}s`, (state.group || state.from || state.to) && note("These counts are of all groups and periods."), table("words", [
    { heading: "Word", value: ({ word }) => word },
    { heading: `${capital(NOUN)}s`, value: ({ total }) => total, cell: ({ total }) => number(total) },
    isRated && { heading: "Mean stars", value: ({ mean }) => mean, cell: ({ mean }) => starred(mean) },
  ], rows, { first: 5 }));
}

export function selection(filteredReviews) {
  const { theme: name, feature, side, rest, standing, q } = state;
  const values = { theme: name, feature, side, rest, standing, q };
  const n = about.themes.findIndex((theme) => theme.name === name);
  const [theme, wanted, pattern] = [about.themes[n], wantedTopics(n), searching(q ?? "")];
  const reviews = pattern ? filteredReviews.filter((review) => texts.has(review)) : filteredReviews;
  let own = reviews.filter((review) => (!wanted || says(review, wanted)) && (!standing || STANDING_NAMES[standingOf(review)] === standing));
  if (pattern) own = holding(own, pattern);
  const isPart = Object.values(values).some(Boolean);
  const isSample = reviews.length < filteredReviews.length;
  const kind = theme?.kind ?? side;
  const points = series(byPeriod(reviews), own, theme && n);
  const themes = theme || !isPart ? [] : themesIn(own).filter((each) => !wanted || topics.some((topic, t) => wanted[t] && topic.theme === each.n));
  const named = pattern && !theme ? about.themes.filter((each) => `${each.name} ${each.feature}`.search(pattern) >= 0) : [];
  return [
    section(heading(),
      element("p", { id: "count" }, joined([
        counted(own.length, NOUN) + (isPart && reviews.length ? `, ${percent(own.length / reviews.length)} of ${number(reviews.length)}` : "") + (isSample ? " whose text the page holds" : ""),
        meanStars(own) && `${starred(meanStars(own))} on average`,
        theme?.feature && [`${capital(theme.kind)} under `, link(address("reviews", { feature: theme.feature }), theme.feature)],
        theme?.stars && ["Effect, other themes being equal: ", starEffect(theme)],
      ])),
      named.length > 0 && note("Themes on this topic: ", joined(named.map((each) => themeLink(each)))),
      pattern && quotes(own, q, 3, [], pattern),
      isPart && own.length > 0 && points.length > 1 && [
        trend("trend", `${heading()}: share of each ${about.unit}'s ${NOUN}s`, points, { kind, values }),
        note(`Pale columns rest on few ${NOUN}s.`, points.some(({ isFlagged }) => isFlagged) && " ▲ marks a rise beyond chance."),
      ]),
    isSample && wordsInAll(pattern),
    own.length > 0 && [
      element("div.columns", {},
        isRated && section("Their stars", byStars(own, values, kind)),
        isPart && about.by && !state.group && section(`By ${about.by}`, inGroups(own, reviews, values, kind)),
        themes.length > 0 && section("Their themes", themeTable("themes", themes, own, { first: 6, values, isBrief: true }))),
      section(`The ${NOUN}s`, !isClasses && (wanted || !pattern) && note("The ", element("u", {}, "subject"), " is underlined, and ", element("mark", {}, "what is said"), " of it marked."), reviewList(own, wanted ?? (pattern && []), pattern)),
    ],
  ];
}
