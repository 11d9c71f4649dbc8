"use strict";
// The lexicon's table and each term's evidence. The data's layout is in term_table.py.
// Text reaches the page only as text nodes, so markup in it stays text.

const PAGE = 25;
const ACROSS = "*";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const isClasses = data.kind === "classes";
const hasAcross = !isClasses && data.names[0] === ACROSS;
const terms = data.rows.map(([term, uses, values], rank) => ({ term, uses, values, rank }));
const termsByName = new Map(terms.map((item) => [item.term, item]));
const view = { order: null, descending: true, shown: PAGE };

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const number = (count) => count.toLocaleString("en");
const nameOf = (index) => (hasAcross && index === 0 ? "all features" : data.names[index]);
const note = (text) => element("span", "note", text);
const tableRow = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));

function signed(value) {
  const [polarity, sign] = value > 0 ? ["positive", "+"] : value < 0 ? ["negative", "−"] : ["neutral", ""];
  return element("span", `value ${polarity}`, sign + Math.abs(value).toFixed(2));
}

function termButton(term) {
  if (!termsByName.has(term)) return term;
  const button = element("button", "term", term);
  button.dataset.term = term;
  return button;
}

function table(headings, rows) {
  const body = element("tbody", "", ...rows.map((cells) => tableRow("td", cells)));
  return element("table", "", element("thead", "", tableRow("th", headings)), body);
}

// The table

const columns = [
  { heading: "Term", isText: true, key: (row) => row.term, cell: (row) => termButton(row.term) },
  { heading: isClasses ? "Class" : "For", isText: true, key: (row) => row.name, cell: scopeCell },
  { heading: isClasses ? "Score" : "Value", key: (row) => row.value, cell: (row) => signed(row.value) },
  !isClasses && { heading: "Confidence", key: (row) => row.confidence, cell: (row) => row.confidence.toFixed(2) },
  { heading: isClasses ? "Documents" : "Uses", key: (row) => row.uses, cell: (row) => number(row.uses) },
].filter(Boolean);

function scopeCell(row) {
  const others = isClasses ? 0 : row.values.length - 1;
  return element("span", "", row.name, others ? note(` +${others}\u00a0more`) : "");
}

// With no scope: the value across features, else the surest one, or the best class.
function valueIn(values, scope) {
  const across = hasAcross && values.find(([index]) => index === 0);
  if (scope !== "") return values.find(([index]) => index === Number(scope)) || across;
  const strength = ([, value, confidence]) => (isClasses ? value : Math.abs(value) * confidence);
  return across || values.reduce((a, b) => (strength(b) > strength(a) ? b : a), values[0]);
}

function matchingRows() {
  const query = byId("search").value.trim().toLowerCase();
  const scope = byId("scope").value;
  const rows = [];
  for (const item of terms) {
    const found = item.term.includes(query) && valueIn(item.values, scope);
    if (found) rows.push({ ...item, name: nameOf(found[0]), value: found[1], confidence: found[2] });
  }
  if (view.order) {
    const { key } = view.order;
    const way = view.descending ? -1 : 1;
    return rows.sort((a, b) => way * (key(a) < key(b) ? -1 : key(a) > key(b) ? 1 : 0));
  }
  const isOwn = (row) => scope !== "" && row.name === nameOf(Number(scope)) && (!isClasses || row.value > 0);
  return rows.sort((a, b) => (b.term === query) - (a.term === query) || isOwn(b) - isOwn(a));
}

function drawTable(shown = PAGE) {
  view.shown = shown;
  const rows = matchingRows();
  const drawn = rows.slice(0, shown).map((row) => tableRow("td", columns.map(({ cell }) => cell(row))));
  byId("terms").tBodies[0].replaceChildren(...drawn);
  byId("more").hidden = rows.length <= shown;
  const missing = data.total - terms.length;
  byId("found").textContent =
    `${number(rows.length)} of ${number(terms.length)} terms` +
    (missing ? `. ${number(missing)} rarer ones did not fit in this page: featlex export lists all.` : "");
}

function setUpTable() {
  const headings = byId("terms").tHead.rows[0];
  for (const column of columns) {
    const heading = element("th", "", element("button", "", column.heading));
    heading.addEventListener("click", () => {
      view.descending = view.order === column ? !view.descending : !column.isText;
      view.order = column;
      for (const other of headings.cells) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", view.descending ? "descending" : "ascending");
      drawTable();
    });
    headings.append(heading);
  }
  const options = data.names.map((name, index) => new Option(name, index));
  byId("scope").append(new Option("any", ""), ...options.slice(hasAcross ? 1 : 0));
  byId("search").addEventListener("input", () => drawTable());
  byId("scope").addEventListener("change", () => drawTable());
  byId("more").addEventListener("click", () => drawTable(view.shown + 4 * PAGE));
  drawTable();
}

// A term's evidence

function classEvidence({ values }, evidence) {
  const documents = new Map(Object.entries(evidence?.documents ?? {}));
  const scores = new Map(values);
  const rows = data.names.map((name, index) => [name, signed(scores.get(index) ?? 0), documents.get(name) ?? ""]);
  return [table(["Class", "Score", "Documents"], rows)];
}

function neighbours(links) {
  if (!links.length) return element("p", "note", "None: no review joins it to another term.");
  const items = links.map(([term, direct, inverse]) => {
    const ways = [direct && `${number(direct)} alike, as with “and”`, inverse && `${number(inverse)} opposed, as with “but”`];
    return element("li", "", termButton(term), " ", note(ways.filter(Boolean).join(" · ")));
  });
  return element("ul", "", ...items);
}

function opinionEvidence({ values }, evidence) {
  const parts = evidence
    ? [element("h3", "", "Neighbours in the graph"), neighbours(evidence.neighbours)]
    : [element("p", "note", "The evidence for this rare term did not fit in the page: featlex explain gives it.")];
  values.forEach(([index, value, confidence], position) => {
    parts.push(element("h3", "", signed(value), ` for ${nameOf(index)} `, note(`confidence ${confidence.toFixed(2)}`)));
    if (!evidence) return;
    const rows = evidence.sources[position].map(([name, said, own, weight]) => [
      name, said, own === undefined ? "" : signed(own), weight?.toFixed(2) ?? "",
    ]);
    if (rows.length) parts.push(table(["Source", "Evidence", "Value", "Weight"], rows));
    parts.push(...evidence.examples[position].map((example) => element("blockquote", "", example)));
  });
  return parts;
}

function showTerm(term) {
  const item = termsByName.get(term);
  const describe = isClasses ? classEvidence : opinionEvidence;
  const parts = item ? describe(item, data.evidence[item.rank]) : [note("This term did not fit in the page.")];
  byId("term-name").textContent = term;
  byId("term-evidence").replaceChildren(...parts);
  if (!byId("term").open) byId("term").showModal();
  byId("term").scrollTop = 0;
}

// Long lists, which are whole without JavaScript

function fold(list) {
  const shown = Number(list.dataset.fold);
  [...list.children].forEach((item, position) => (item.hidden = position >= shown));
}

function setUpFold(list) {
  if (list.children.length <= Number(list.dataset.fold)) return;
  const button = element("button", "more", `Show all ${list.children.length}`);
  button.addEventListener("click", () => {
    list.dataset.fold = list.children.length;
    fold(list);
    button.remove();
  });
  (list.closest("table") ?? list).after(button);
  fold(list);
}

function sortFeatures(button) {
  const { order } = button.dataset;
  const list = byId("feature-list");
  list.append(...[...list.children].sort((a, b) => b.dataset[order] - a.dataset[order]));
  fold(list);
  for (const other of button.parentElement.children) other.setAttribute("aria-pressed", other === button);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-term]")) showTerm(target.dataset.term);
  else if (target.matches("[data-order]")) sortFeatures(target);
});
document.querySelectorAll("[data-fold]").forEach(setUpFold);
setUpTable();
