// The search box and the filters. They outlive each view, so that they keep the focus.
import { FILTERS, address, changed, state } from "./address.js";
import { NOUN, about, everyReview, groupNames, isRated, meanStars, texts } from "./data.js";
import { capital, counted, dateName, element, joined, number, starred } from "./elements.js";

const form = document.getElementById("filters");
const STARS = [["1-2", "1–2 ★"], ["1-3", "1–3 ★"], ["4-5", "4–5 ★"], ...[1, 2, 3, 4, 5].map((n) => [n, `${n} ★`]), [0, "none"]];

function choice(name, label, all, options) {
  const onchange = ({ target }) => (location.hash = changed({ [name]: target.value }));
  const items = [["", all], ...options].map(([value, text]) => element("option", { value }, text));
  return element("label", {}, element("span", {}, label), element("select", { name, onchange }, items));
}

export function setUpFilters() {
  if (!everyReview.length) return form.remove();
  const periods = about.periods.map((name) => [name, dateName(name)]);
  form.append(...[
    element("label.search", {}, element("span", {}, "Search"), element("input", { type: "search", name: "q", placeholder: "any word or phrase", autocomplete: "off" })),
    element("button", {}, "Find"),
    about.by && choice("group", capital(about.by), "all", groupNames.map((name) => [name, name])),
    ...(periods.length > 1 ? [choice("from", "From", "the start", periods), choice("to", "To", "the end", periods)] : []),
    isRated && choice("stars", "Stars", "any", STARS),
  ].filter(Boolean));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    location.hash = address("reviews", { q: form.elements.q.value.trim() });
  });
}

// From the first week's Monday to the last one's Sunday, as far as there are reviews.
function inDays(first, last) {
  const sunday = new Date(Date.parse(last) + 6 * 864e5).toISOString().slice(0, 10);
  return [[first, about.days[0]].sort()[1], [sunday, about.days[1]].sort()[0]];
}

// Says what was read, and how much of it the filters leave.
export function showFilters(reviews, periods) {
  if (!everyReview.length) return;
  for (const name of [...FILTERS, "q"]) if (form.elements[name]) form.elements[name].value = state[name] ?? "";
  const dated = about.periods.filter((_, n) => periods[n].length);
  const ends = about.unit === "week" && dated.length ? inDays(dated[0], dated.at(-1)) : [dated[0], dated.at(-1)];
  const isFiltered = FILTERS.some((name) => state[name]);
  const clear = element("a", { href: changed(Object.fromEntries(FILTERS.map((name) => [name, null]))) }, "Clear the filters");
  document.getElementById("read").replaceChildren(element("span", { role: "status" }, joined([
    element("a", { href: address("reviews") }, isFiltered ? `${number(reviews.length)} of ${counted(everyReview.length, NOUN)}` : counted(reviews.length, NOUN)),
    state.group,
    [...new Set(ends)].filter(Boolean).map(dateName).join(" to "),
    state.stars && STARS.find(([value]) => String(value) === state.stars)?.[1],
    meanStars(reviews) && `${starred(meanStars(reviews))} on average`,
    !isFiltered && about.copies && `${number(about.copies)} ${about.copies === 1 ? "copy" : "copies"} left out`,
    texts.size < everyReview.length && `the page holds the text of ${number(texts.size)}, and counts all`,
    isFiltered && clear,
  ])));
}
