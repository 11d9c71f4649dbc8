// The first view, which gives the answer.
import { address, link, state } from "./address.js";
import { series, trend } from "./charts.js";
import { changesSection, groupsSection } from "./comparisons.js";
import { NOUN, STANDING_NAMES, about, byPeriod, groupNames, isClasses, isRated, meanStars, split, standingOf } from "./data.js";
import { capital, element, note, number, percent, section } from "./elements.js";
import { classCards } from "./lexicon.js";
import { themeSection, themesIn } from "./themes.js";

export const STANDING_WORDS = ["with a listed problem or request", "with only a rarer one", "with only a bad verdict", "with no complaint"];

function standings(reviews) {
  const items = split(reviews, 4, standingOf).map(({ length }, n) =>
    element("li", {}, link(address("reviews", { standing: STANDING_NAMES[n] }), number(length)), ` ${STANDING_WORDS[n]} (${percent(length / reviews.length)})`));
  return element("ul.standings", { "aria-label": `All ${number(reviews.length)} ${NOUN}s` }, items);
}

function overTime(reviews) {
  const points = series(byPeriod(reviews), reviews);
  if (points.length < 2) return null;
  const counts = points.map((point) => ({ ...point, value: point.total, isPale: false }));
  const means = points.map((point) => ({ ...point, value: meanStars(point.own) ?? 0 }));
  const share = isRated ? 0.5 : 1;
  return section("Over time", element("div.columns", {},
    trend("volume", `${capital(NOUN)}s a ${about.unit}`, counts, { format: number, share }),
    isRated && trend("rating", "Mean stars", means, { format: (value) => value.toFixed(1), top: 5, share })));
}

export function overview(reviews) {
  const themes = themesIn(reviews);
  const group = about.groups[groupNames.indexOf(state.group)];
  const kind = (name, first) => themeSection(name, themes, reviews, first);
  return [
    group && section(group[0], element("p", {}, group[1]), (state.from || state.to || state.stars) && note(`That is said of all its ${NOUN}s, whatever the other filters.`)),
    isClasses ? [kind("class", 25), classCards()] : [standings(reviews), kind("complaint", 10)],
    themes.some((theme) => theme.kind === "request") && kind("request", 5),
    changesSection(reviews, 5),
    !isClasses && kind("praise", 5),
    !group && about.by && groupsSection(reviews, 10),
    overTime(reviews),
  ];
}
