// What changed, and how the groups and the features compare.
import { address, link } from "./address.js";
import { bar, series, sparkline } from "./charts.js";
import { NOUN, about, byGroup, byPeriod, byTopic, facts, filtered, isClasses, isRated, meanStars, periodName } from "./data.js";
import { aside, capital, counted, element, joined, note, number, percent, section, starred } from "./elements.js";
import { quotes } from "./quotes.js";
import { table } from "./tables.js";
import { ofTheme, themeLink, themesIn } from "./themes.js";

// A theme's rises in neighbouring periods are one episode. The most surprising come first.
function episodes(reviews) {
  const themes = new Map(themesIn(reviews).map((theme) => [theme.n, theme]));
  const found = [];
  for (const change of about.changes.toReversed()) {
    const [theme, period] = [themes.get(change.theme), about.periods.indexOf(change.period)];
    const own = theme?.own.filter((review) => facts.periods[review] === period) ?? [];
    if (!own.length) continue;
    let episode = found.find((each) => each.theme === theme && each.last === period - 1);
    if (!episode) found.push((episode = { theme, from: change.period, own: [], all: 0, expected: 0, isNew: change.change === "new" }));
    Object.assign(episode, { to: change.period, last: period, own: episode.own.concat(own), all: episode.all + change.reviews, expected: episode.expected + change.expected });
  }
  const surprise = ({ all, expected }) => all * Math.log(all / (expected + 0.5)) - all + expected;
  return found.sort((a, b) => surprise(b) - surprise(a));
}

export function changesSection(reviews, first) {
  const [rows, periods] = [episodes(reviews), byPeriod(reviews)];
  const when = ({ from, to }) => capital(periodName(from)) + (to === from ? "" : ` to ${periodName(to)}`);
  const described = ({ theme, own, isNew }) => [
    themeLink(theme), " ", [isNew ? "new" : "rose", theme.kind].map((tag) => element("span.tag", {}, tag)), quotes(own, theme.name, 1, ofTheme(theme.n)),
  ];
  const count = ({ theme, from, to, own, all, expected }) => [
    link(address("reviews", { theme: theme.name, from, to }), number(own.length)),
    aside(own.length < all ? ` here. In all ${number(all)}, ` : " ", `where ${expected < 0.5 ? "none" : number(Math.round(expected))} would be usual`),
  ];
  const none = about.periods.length > 1 ? `No theme rose beyond chance in any ${about.unit}.`
    : about.periods.length ? `All the ${NOUN}s are from one ${about.unit}.`
    : about.dateProblem ? "" : `The ${NOUN}s have no dates, so this cannot be told.`;
  const listed = (name, some) => table(name, [
    { heading: "Theme", value: ({ theme }) => theme.name, cell: described, style: "wide" },
    { heading: "When", value: ({ from }) => from, cell: when, style: "figure" },
    { heading: `${capital(NOUN)}s`, value: ({ own }) => own.length, cell: count, style: "figure" },
    { heading: "Expected", value: ({ expected }) => expected, isHidden: true },
    { heading: "Trend", cell: ({ theme }) => sparkline(series(periods, theme.own, theme.n), theme.kind), style: "figure" },
  ], some, { first });
  const latest = periods.findLastIndex(({ length }) => length);
  const [recent, earlier] = [true, false].map((wanted) => rows.filter(({ last }) => last > latest - 3 === wanted));
  return section("What changed",
    about.dateProblem && note(`${capital(about.dateProblem)}, so they are left out. Write them as 2024-03-31.`),
    !rows.length ? note(none) : [
      note(`Each of these took a larger share of a ${about.unit}'s ${NOUN}s than before, beyond chance. The sharpest come first.`),
      element("h3", {}, `In the last three ${about.unit}s`), recent.length ? listed("changes", recent) : note("Nothing rose."),
      earlier.length > 0 && [element("h3", {}, "Earlier"), listed("earlier", earlier)],
    ]);
}

export function groupsSection(reviews, first) {
  const rows = byGroup(reviews).map((own, n) => ({ own, name: about.groups[n][0], summary: about.groups[n][1], mean: meanStars(own) })).filter(({ own }) => own.length);
  const top = (row) => (row.top ??= themesIn(row.own).find(({ kind, own }) => (isClasses ? kind === "class" : kind === "complaint" && own.length > 2)) ?? false);
  const topCell = (row) => top(row) && [themeLink(row.top, { group: row.name }), aside(` ${percent(row.top.own.length / row.own.length)}`)];
  const left = reviews.length - rows.reduce((sum, { own }) => sum + own.length, 0);
  return section(`By ${about.by}`,
    table("groups", [
      { heading: capital(about.by), value: ({ name }) => name, cell: ({ name, summary }) => [link(address("overview", { group: name }), name), note(summary)], style: "wide" },
      { heading: `${capital(NOUN)}s`, value: ({ own }) => own.length, cell: ({ name, own }) => link(address("reviews", { group: name }), number(own.length)), style: "figure" },
      isRated && { heading: "Mean stars", value: ({ mean }) => mean, cell: ({ mean }) => starred(mean), style: "figure" },
      { heading: isClasses ? "Commonest class" : "First to fix", value: (row) => top(row).name ?? "", cell: topCell, style: "count" },
      { heading: "What sets it apart", value: ({ summary }) => summary, isHidden: true },
    ], rows, { first }),
    note(left > 0 && `${counted(left, NOUN)} with no ${about.by}. `, reviews.length < filtered({}).length && `The sentences are about all the ${NOUN}s, whatever the filters.`));
}

export function featuresView(reviews) {
  const [all, sides] = [byTopic(reviews, ({ feature }) => feature), byTopic(reviews, ({ feature, side }) => `${side} ${feature}`)];
  const size = (side, feature) => sides.get(`${side} ${feature}`)?.length ?? 0;
  const rows = [...all].filter(([, own]) => own.length).sort((a, b) => b[1].length - a[1].length);
  const most = Math.max(...rows.flatMap(([feature]) => [size("complaint", feature), size("praise", feature)]));
  const themes = themesIn(reviews);
  const column = (heading, side) => ({
    heading, style: "count", value: ([feature]) => size(side, feature),
    cell: ([feature]) => [link(address("reviews", { feature, side }), number(size(side, feature))), bar(size(side, feature) / most, side)],
  });
  const described = ([feature]) => [
    link(address("reviews", { feature }), feature),
    note(joined(themes.filter((theme) => theme.feature === feature).slice(0, 4).map((theme) => themeLink(theme)))),
  ];
  return section("Praise and complaints by feature", note(`A ${NOUN} counts once, and may be on both sides. Requests count as complaints.`),
    table("features", [
      { heading: "Feature", value: ([feature]) => feature, cell: described, style: "wide" },
      { heading: "Reviews", value: ([, own]) => own.length, cell: ([feature, own]) => link(address("reviews", { feature }), number(own.length)), style: "figure" },
      column("Complaints", "complaint"), column("Praise", "praise"),
    ], rows, { first: 40 }));
}
