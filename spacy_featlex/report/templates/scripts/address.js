// All that a view shows is in the address, as #view?name=value.
import { element } from "./elements.js";

export const FILTERS = ["group", "from", "to", "stars"];
export const state = {};

export function readAddress() {
  const [view, ...query] = location.hash.slice(1).split("?");
  for (const name of Object.keys(state)) delete state[name];
  Object.assign(state, Object.fromEntries(new URLSearchParams(query.join("?"))), { view });
}

function written({ view, ...values }) {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && value !== ""));
  return `#${view}${query.size ? "?" : ""}${query}`;
}

// Another view keeps the filters.
export const address = (view, values = {}) =>
  written({ view, ...Object.fromEntries(FILTERS.map((name) => [name, state[name]])), ...values });

export const changed = (values) => written({ ...state, ...values });
export const link = (href, ...children) => element("a", { href }, children);

// Sorting and unfolding change the address, but are no step for Back to undo.
export function amend(values) {
  history.replaceState(history.state, "", changed(values));
  readAddress();
}
