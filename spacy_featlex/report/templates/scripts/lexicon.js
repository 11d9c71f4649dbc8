// The lexicon's table, and each term's evidence. The data's layout is in term_table.py.
import { address, amend, link, state } from "./address.js";
import { bar } from "./charts.js";
import { isClasses, lexicon, reviewsLink } from "./data.js";
import { aside, counted, element, note, number, percent, section, signed } from "./elements.js";
import { quotes } from "./quotes.js";
import { holding, searching } from "./selection.js";
import { table } from "./tables.js";

const hasAcross = !isClasses && lexicon.names[0] === "*";
const terms = new Map(lexicon.rows.map(([term, uses, values], rank) => [term, { term, uses, values, rank }]));
const scopeName = (index) => (hasAcross && index === 0 ? "all features" : lexicon.names[index]);
const termLink = (term) => (terms.has(term) ? link(address("term", { term }), term) : term);
const valued = (value) => element(`b.value.${value > 0 ? "praise" : value < 0 ? "complaint" : "plain"}`, {}, signed(value, 2));
const plainTable = (headings, rows) =>
  element("table.plain", {}, element("thead", {}, element("tr", {}, headings.map((each) => element("th", {}, each)))),
    element("tbody", {}, rows.map((row) => element("tr", {}, row.map((each) => element("td", {}, each))))));

// With no scope: the value across features, else the surest one, or the best class.
function valueIn(values, scope) {
  const across = hasAcross && values.find(([index]) => index === 0);
  if (scope >= 0) return values.find(([index]) => index === scope) || across;
  const strength = ([, value, confidence]) => (isClasses ? value : Math.abs(value) * confidence);
  return across || values.reduce((a, b) => (strength(b) > strength(a) ? b : a), values[0]);
}

function termTable() {
  const [query, scope] = [(state.find ?? "").trim().toLowerCase(), lexicon.names.indexOf(state.scope)];
  const rows = [...terms.values()].flatMap((item) => {
    const found = item.term.includes(query) && valueIn(item.values, scope);
    return found ? [{ ...item, index: found[0], value: found[1], confidence: found[2] }] : [];
  });
  const isOwn = (row) => row.index === scope && (!isClasses || row.value > 0);
  rows.sort((a, b) => (b.term === query) - (a.term === query) || isOwn(b) - isOwn(a));
  const missing = lexicon.total - terms.size;
  const others = ({ values }) => !isClasses && values.length > 1 && aside(` +${values.length - 1}\u00a0more`);
  return [
    element("p.note", { id: "found", role: "status" }, `${number(rows.length)} of ${counted(terms.size, "term")}`,
      missing > 0 && `. ${number(missing)} rarer ones did not fit in this page: featlex export lists all.`),
    ...table("terms", [
      { heading: "Term", value: (row) => row.term, cell: (row) => termLink(row.term), style: "wide" },
      { heading: isClasses ? "Class" : "For", value: (row) => scopeName(row.index), cell: (row) => [scopeName(row.index), others(row)], style: "count" },
      { heading: isClasses ? "Score" : "Value", value: (row) => row.value, cell: (row) => valued(row.value), style: "figure" },
      !isClasses && { heading: "Confidence", value: (row) => row.confidence, cell: (row) => row.confidence.toFixed(2), style: "figure" },
      { heading: isClasses ? "Documents" : "Uses", value: (row) => row.uses, cell: (row) => number(row.uses), style: "figure" },
    ], rows, { step: 100 }),
  ];
}

export function classCards() {
  const cards = lexicon.classes.map(([label, prior, top]) =>
    element("div", {}, element("h3", {}, label), note(`${percent(prior)} in training`),
      top.length ? top.map(([term, weight]) => element("div.weight", {}, termLink(term), bar(weight / top[0][1], "praise"), aside(weight.toFixed(1)))) : note("No term favours this class.")));
  return section("The terms of each class",
    note("A bar is how much a term does for its class: score × √documents.", cards.length < lexicon.names.length && ` These are the ${cards.length} largest classes.`),
    element("div.cards", {}, cards));
}

function tellingWords() {
  const term = { heading: "Term", value: (row) => row.term, cell: (row) => termLink(row.term), style: "wide" };
  const side = (heading, key) => ({
    heading, style: "count", value: (row) => row[key].map(([feature]) => feature ?? "most things").join(", "),
    cell: (row) => row[key].map(([feature, value]) => element("div", {}, valued(value), " ", feature ?? element("i", {}, "most things"))),
  });
  const value = (heading, key) => ({ heading, value: (row) => row[key], cell: (row) => valued(row[key]), style: "figure" });
  const none = lexicon.method === "paper" ? "The paper's method starts from no general lexicon, so there is none to overturn." : "None in this lexicon.";
  return element("div.columns", {},
    section("Words whose sign depends on the feature", lexicon.twoFaced.length
      ? table("two-faced", [term, side("Complaint about", "negative"), side("Praise for", "positive")], lexicon.twoFaced, { first: 5 }) : note("None in this lexicon.")),
    section("Words this domain overturned", lexicon.overturned.length
      ? table("overturned", [term, value("In general", "was"), value("Here", "now")], lexicon.overturned, { first: 10 }) : note(none)));
}

export function lexiconView() {
  const found = element("div", {}, termTable());
  const narrow = ({ target }) => (amend({ [target.name]: target.value, "terms-shown": null }), found.replaceChildren(...termTable()));
  const scopes = lexicon.names.slice(hasAcross ? 1 : 0).map((name) => element("option", { value: name, selected: name === state.scope }, name));
  return [
    isClasses ? classCards() : tellingWords(),
    section("Lexicon",
      note(isClasses ? "A term's score counts towards its class. A term that ends in * is a stem." : "Values run from −1, a complaint, to +1, praise.", " Choose a term to see its evidence."),
      element("div.controls", {},
        element("label", {}, "Find a term ", element("input", { type: "search", name: "find", value: state.find, autocomplete: "off", oninput: narrow })),
        element("label", {}, isClasses ? "Class " : "Feature ", element("select", { name: "scope", onchange: narrow }, element("option", { value: "" }, "any"), scopes))),
      found),
  ];
}

function classEvidence({ values }, evidence) {
  const [documents, scores] = [new Map(Object.entries(evidence?.documents ?? {})), new Map(values)];
  return plainTable(["Class", "Score", "Documents"], lexicon.names.map((name, index) => [name, valued(scores.get(index) ?? 0), documents.get(name)]));
}

function neighbours(links) {
  const ways = (direct, inverse) => [direct && `${number(direct)} alike, as with “and”`, inverse && `${number(inverse)} opposed, as with “but”`];
  const items = links.map(([term, ...counts]) => element("li", {}, termLink(term), " ", aside(ways(...counts).filter(Boolean).join(" · "))));
  return [element("h3", {}, "Neighbours in the graph"), items.length ? element("ul", {}, items) : note("None: no review joins it to another term.")];
}

const opinionEvidence = ({ values }, evidence) => [
  values.map(([index, value, confidence], position) => {
    const rows = evidence?.sources[position].map(([name, said, own, weight]) => [name, said, own != null && valued(own), weight?.toFixed(2)]);
    return [
      element("h3", {}, valued(value), ` for ${scopeName(index)} `, aside(`confidence ${confidence.toFixed(2)}`)),
      rows?.length > 0 && plainTable(["Source", "Evidence", "Value", "Weight"], rows),
    ];
  }),
  evidence ? neighbours(evidence.neighbours) : note("The evidence for this rare term did not fit in the page: featlex explain gives it."),
];

export function termView(reviews) {
  const item = terms.get(state.term);
  if (!item) return section(state.term ?? "Term", note("This term is not in the page."));
  const q = item.term.replace(/(?<=.)\*$/, "");
  const pattern = searching(q);
  const own = holding(reviews, pattern);
  return section(item.term,
    own.length > 0 && [quotes(own, q, 3, [], pattern), note("Read the ", reviewsLink(own.length, { q }), " with it.")],
    (isClasses ? classEvidence : opinionEvidence)(item, lexicon.evidence[item.rank]));
}
