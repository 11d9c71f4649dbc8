// Tables of themes, and the views that list one kind.
import { address, link, state } from "./address.js";
import { bar, series, sparkline } from "./charts.js";
import { MOOD, NOUN, RARE, about, byPeriod, byTopic, isRated, reviewsLink, topics } from "./data.js";
import { aside, capital, element, joined, note, number, percent, section, signed } from "./elements.js";
import { quotes } from "./quotes.js";
import { table } from "./tables.js";

export const HEADINGS = { complaint: "What to fix first", request: "What people ask for", praise: "What people love", class: "Classes" };
export const ofTheme = (theme) => topics.map((topic) => topic.theme === theme);
export const themeLink = (theme, values) => link(address("reviews", { theme: theme.name, ...values }), capital(theme.name));

// The weightiest first.
export function themesIn(reviews) {
  const lists = byTopic(reviews, ({ theme }) => (theme >= 0 ? theme : null));
  const found = about.themes.map((theme, n) => ({ ...theme, n, own: lists.get(n) })).filter(({ own }) => own.length);
  return found.sort((a, b) => b.own.length * b.weight - a.own.length * a.weight || a.n - b.n);
}

export function starEffect({ stars }) {
  if (!stars) return aside("too few to tell");
  const [value, margin] = stars;
  if (Math.abs(value) <= margin) return aside("no clear effect");
  return [element("b", {}, `${signed(value, 1)} ★`), aside(` ± ${Math.max(margin, 0.1).toFixed(1)}`)];
}

// `values` narrow each theme's link to the reviews at hand.
export function themeTable(name, themes, reviews, { first, values, isBrief } = {}) {
  const periods = byPeriod(reviews);
  const most = Math.max(...themes.map(({ own }) => own.length));
  const hasTrend = !isBrief && periods.filter(({ length }) => length).length > 2;
  const described = (theme) => [
    themeLink(theme, values), " ",
    [isBrief && theme.kind, theme.feature !== theme.name && theme.feature, theme.is_new && "new theme"].map((tag) => tag && element("span.tag", {}, tag)),
    !isBrief && quotes(theme.own, theme.name, 1, ofTheme(theme.n)),
  ];
  const count = ({ name, own, kind }) => [
    link(address("reviews", { theme: name, ...values }), number(own.length)), aside(` ${percent(own.length / reviews.length)}`), bar(own.length / most, kind),
  ];
  const hasStars = !isBrief && isRated && themes[0].kind !== "class";
  return table(name, [
    { heading: themes[0].kind === "class" ? "Class" : "Theme", value: (theme) => theme.name, cell: described, style: "wide" },
    { heading: "Feature", value: (theme) => theme.feature, isHidden: true },
    { heading: `${capital(NOUN)}s`, value: (theme) => theme.own.length, cell: count, style: "count" },
    hasStars && { heading: "Effect on stars", value: (theme) => theme.stars?.[0], cell: starEffect, style: "figure" },
    hasStars && { heading: "Margin", value: (theme) => theme.stars?.[1], isHidden: true },
    hasTrend && { heading: "Trend", cell: (theme) => sparkline(series(periods, theme.own, theme.n), theme.kind), style: "figure" },
  ], themes, { first });
}

export const ranking = () =>
  isRated &&
  `Ranked by ${NOUN}s and by their effect on the stars, other themes being equal.` +
    (state.group || state.from || state.to || state.stars ? ` That effect is from all the ${NOUN}s, whatever the filters.` : "");

// What the themes of a kind leave over.
export function remainder(kind, reviews) {
  const side = kind === "praise" ? kind : "complaint";
  const lists = byTopic(reviews, (topic) => (topic.side === side && topic.theme < 0 ? topic.theme : null));
  const [rare, mood] = [RARE, MOOD].map((key) => lists.get(key)?.length);
  const verdicts = side === "praise" ? "“great” or “love it”" : "“terrible” or “waste of money”";
  return note(joined([
    rare && [reviewsLink(rare, { side, rest: "rare" }), ` with ${side === "praise" ? "praise" : "a complaint or request"} that is in no theme.`],
    mood && ["The mood: ", reviewsLink(mood, { side, rest: "mood" }), ` with a verdict that gives no reason, such as ${verdicts}.`],
  ], " "));
}

export function themeSection(kind, themes, reviews, first) {
  const own = themes.filter((theme) => theme.kind === kind);
  return section(HEADINGS[kind],
    own.length ? [kind === "complaint" && note(ranking()), themeTable(kind, own, reviews, { first })] : note(`Nothing of this kind comes up again and again in these ${NOUN}s.`),
    ["complaint", "praise"].includes(kind) && remainder(kind, reviews));
}

export const themesView = (kind) => (reviews) => themeSection(kind, themesIn(reviews), reviews, 500);
