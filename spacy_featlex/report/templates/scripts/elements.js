// Making elements and writing numbers. Text reaches the page only as text nodes, so it stays text.

const filled = (node, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
};

// The tag may have classes: "p.note".
export function element(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return filled(document.createElement(name), { class: classes.join(" ") || null, ...attributes }, children);
}

export const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const note = (...parts) => element("p.note", {}, parts);
export const aside = (...parts) => element("span.note", {}, parts);
export const section = (heading, ...parts) => element("section", {}, element("h2", { tabindex: -1 }, heading), parts);
export const joined = (parts, joint = " · ") => parts.filter(Boolean).map((part, n) => [n > 0 && joint, part]);

export const number = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (share) => `${(100 * share).toFixed(share > 0 && share < 0.02 ? 1 : 0)}%`;
export const signed = (value, digits) => (value > 0 ? "+" : value < 0 ? "−" : "") + Math.abs(value).toFixed(digits);
export const starred = (mean) => (mean ? `${mean.toFixed(1)} ★` : "");
export const capital = (text) => text.replace(/^./u, (letter) => letter.toUpperCase());

export function dateName(iso) {
  const day = iso.length > 7 ? "numeric" : undefined;
  return new Date(iso).toLocaleDateString("en-GB", { day, month: "short", year: "numeric", timeZone: "UTC" });
}
