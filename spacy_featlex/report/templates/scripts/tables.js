// Lists that unfold, and tables that also sort and download.
import { amend, state } from "./address.js";
import { csvButton } from "./downloads.js";
import { element, number } from "./elements.js";

export const printing = { isOn: false };
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

// `draw` gives the nodes for a part of the items. Focus goes to the first one that is added.
export function unfolding(name, holder, items, draw, { first, step = Infinity }) {
  const key = `${name}-shown`;
  const more = element("button", { onclick: () => show(Math.min(holder.children.length + step, items().length), true) });
  function show(count, isAsked) {
    const added = items().slice(holder.children.length, count).map(draw);
    for (const node of added) holder.append(node);
    const left = items().length - holder.children.length;
    more.hidden = !left;
    more.textContent = left > step ? `Show ${number(step)} more of ${number(left)}` : `Show all ${number(items().length)}`;
    if (isAsked) {
      amend({ [key]: count });
      added[0].tabIndex = -1;
      added[0].focus();
    }
  }
  const redraw = () => (holder.replaceChildren(), show(printing.isOn ? Infinity : Number(state[key]) || first));
  redraw();
  return { more, redraw };
}

// A column has a `heading`, a `value` to sort and download, and maybe a `cell` to show in its place.
export function table(name, allColumns, given, { first = 25, step = 500, tools } = {}) {
  const columns = allColumns.filter(Boolean);
  const valued = columns.filter(({ value }) => value);
  let rows;
  const cell = (column, row) => element("td", { class: column.style, "data-label": column.heading }, (column.cell ?? column.value)(row));
  const shown = columns.filter(({ isHidden }) => !isHidden);
  const headings = shown.map((column) =>
    element("th", { class: column.style, scope: "col" }, column.value ? element("button", { onclick: () => choose(column) }, column.heading) : column.heading),
  );

  function sort() {
    const [, minus, heading] = (state[`${name}-sort`] ?? "").match(/(-?)(.*)/);
    const column = valued.find((each) => each.heading === heading);
    const compare = (a, b) => (typeof a === "string" ? inOrder(a, b) : (a ?? -Infinity) - (b ?? -Infinity) || 0);
    rows = column ? given.toSorted((a, b) => (minus ? -1 : 1) * compare(column.value(a), column.value(b))) : given;
    headings.forEach((node, n) => (node.ariaSort = shown[n] === column ? (minus ? "descending" : "ascending") : null));
  }

  function choose(column) {
    const order = (given.length && typeof column.value(given[0]) === "string" ? ["", "-"] : ["-", ""]).map((sign) => sign + column.heading);
    amend({ [`${name}-sort`]: order[order.indexOf(state[`${name}-sort`]) + 1] });
    sort();
    list.redraw();
  }

  sort();
  const body = element("tbody");
  const list = unfolding(name, body, () => rows, (row) => element("tr", {}, shown.map((column) => cell(column, row))), { first, step });
  const all = () => [valued.map(({ heading }) => heading), ...rows.map((row) => valued.map(({ value }) => value(row)))];
  return [
    element("table", { id: `${name}-table` }, element("thead", {}, element("tr", {}, headings)), body),
    element("div.tools", {}, list.more, csvButton(name, all), tools),
  ];
}
