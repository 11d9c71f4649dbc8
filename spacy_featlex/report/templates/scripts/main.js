// Draws the view that the address names, and keeps the reader's place in it.
import { address, readAddress, state } from "./address.js";
import { changesSection, featuresView, groupsSection } from "./comparisons.js";
import { NOUN, about, byPeriod, everyReview, filtered, isClasses } from "./data.js";
import { capital, element, note, section } from "./elements.js";
import { setUpFilters, showFilters } from "./filters.js";
import { lexiconView, termView } from "./lexicon.js";
import { overview } from "./overview.js";
import { selection } from "./selection.js";
import { printing } from "./tables.js";
import { themesView } from "./themes.js";

const main = document.querySelector("main");
const [hasTexts, hasOpinions] = [everyReview.length > 0, everyReview.length > 0 && !isClasses];
const VIEWS = new Map([
  hasTexts && ["overview", "Overview", overview],
  hasOpinions && ["problems", "Problems", themesView("complaint")],
  hasOpinions && ["requests", "Requests", themesView("request")],
  hasOpinions && ["praise", "Praise", themesView("praise")],
  about.periods.length > 1 && ["changes", "Changes", (reviews) => changesSection(reviews, 200)],
  about.by && ["groups", `By ${about.by}`, (reviews) => groupsSection(reviews, 500)],
  hasOpinions && ["features", "Features", featuresView],
  hasTexts && ["reviews", `${capital(NOUN)}s`, selection],
  ["lexicon", "Lexicon", lexiconView],
  ["term", null, termView],
].filter(Boolean).map(([name, label, draw]) => [name, { name, label, draw }]));
const stops = () => [...document.querySelectorAll("a[href], button, summary, input, select")];

function draw() {
  readAddress();
  const view = VIEWS.get(state.view) ?? VIEWS.values().next().value;
  state.view = view.name;
  const reviews = filtered();
  const links = [...VIEWS.values()].filter(({ label }) => label);
  document.querySelector("nav").replaceChildren(...links.map(({ name, label }) => element("a", { href: address(name), "aria-current": name === view.name && "page" }, label)));
  showFilters(reviews, byPeriod(reviews));
  const isEmpty = hasTexts && !reviews.length && !["lexicon", "term"].includes(view.name);
  main.replaceChildren(element("div", {}, isEmpty ? section(`No ${NOUN}s`, note("The filters leave none.")) : view.draw(reviews)));
  document.title = view === links[0] ? about.title : `${view.name === "reviews" || !view.label ? main.querySelector("h2").textContent : view.label} · ${about.title}`;
  main.ariaBusy = false;
}

const place = () => ({ stop: stops().indexOf(document.activeElement), top: scrollY });

function returnTo({ stop, top }) {
  (stops()[stop] ?? main.querySelector("h2")).focus({ preventScroll: true });
  scrollTo(0, top);
}

// Back returns to the link that was followed. A new view starts at its heading.
document.addEventListener("click", ({ target }) => target.closest("a") && history.replaceState(place(), ""));
addEventListener("hashchange", () => {
  const isFiltering = document.activeElement.closest("#filters");
  draw();
  if (!isFiltering) returnTo(history.state ?? { top: 0 });
});

let beforePrinting;
addEventListener("beforeprint", () => {
  [beforePrinting, printing.isOn] = [place(), true];
  draw();
});
addEventListener("afterprint", () => {
  printing.isOn = false;
  draw();
  returnTo(beforePrinting);
});

history.scrollRestoration = "manual";
setUpFilters();
draw();
