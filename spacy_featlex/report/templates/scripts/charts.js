// Trends, and the small bars in tables. A chart carries its own colours, so that it saves whole.
import { address, state } from "./address.js";
import { NOUN, about, byPeriod, periodName } from "./data.js";
import { imageButton } from "./downloads.js";
import { capital, counted, dateName, element, number, percent, shape } from "./elements.js";
import { table } from "./tables.js";

const HUES = { complaint: "#d9741a", request: "#7a54b3", praise: "#2a6bb0", plain: "#6b7785", flagged: "#8c1d18" };
const FEW = 20; // A share of fewer reviews is drawn pale, and does not set the scale.

export const bar = (share, kind) =>
  element("span.track", {}, element("span.bar", { style: `width:${100 * share}%;background:${HUES[kind] ?? HUES.plain}` }));

// Wilson's 95% interval, which holds for small samples and for 0 of n.
export function interval(count, total) {
  const [z2, middle] = [1.96 ** 2, count + 1.96 ** 2 / 2];
  const margin = 1.96 * Math.sqrt((count * (total - count)) / total + z2 / 4);
  return [Math.max(middle - margin, 0) / (total + z2), (middle + margin) / (total + z2)];
}

// A point for each period from the first to the last that has reviews, with some of them in `own`.
export function series(periods, reviews, theme) {
  const own = byPeriod(reviews);
  const flagged = new Set(about.changes.filter((change) => change.theme === theme).map(({ period }) => period));
  const points = periods.map(({ length: total }, n) => {
    const name = about.periods[n];
    return { name, total, own: own[n], value: own[n].length / total || 0, isFlagged: flagged.has(name), isPale: total < FEW };
  });
  return points.slice(points.findIndex(({ total }) => total), points.findLastIndex(({ total }) => total) + 1);
}

function highest(points) {
  const sure = points.filter(({ isPale, isFlagged }) => !isPale || isFlagged);
  return Math.max(...sure.map(({ value }) => value), 0) || Math.max(...points.map(({ value }) => value), 0) || 1;
}

function column(point, kind, x, width, floor, height) {
  const fill = point.isFlagged ? HUES.flagged : (HUES[kind] ?? HUES.plain);
  const opacity = point.isPale && !point.isFlagged ? 0.4 : 1;
  return shape("rect", { x, y: floor - height, width: width * (width > 3 ? 0.85 : 1), height, fill, opacity });
}

export function sparkline(points, kind) {
  const [top, width] = [highest(points), 120 / points.length];
  const columns = points.map((point, n) => column(point, kind, n * width, width, 26, 26 * Math.min(point.value / top, 1)));
  const floor = shape("rect", { y: 26, width: 120, height: 1, fill: "#c5cbd3" });
  return shape("svg", { width: 120, height: 27, role: "img", "aria-label": `Share of ${NOUN}s by ${about.unit}` }, columns, floor);
}

// Each column opens on its reviews, chosen by `values`. The table under it does that by keyboard.
export function trend(name, title, points, { kind, values, format = percent, top, share = 1 }) {
  const room = document.querySelector("main").clientWidth;
  const width = Math.max(room > 760 ? (room - 84) * share - (share < 1 ? 14 : 0) : room - 44, 240);
  const [left, floor, height] = [44, 170, 128];
  const unit = 10 ** Math.floor(Math.log10(highest(points))) / 5;
  top ??= Math.ceil(highest(points) / unit) * unit;
  const step = (width - left) / points.length;
  const label = (x, y, text, more) => shape("text", { x, y, fill: "#5b6572", ...more }, text);
  const grid = [0, 0.5, 1].map((part) => [
    shape("rect", { x: left, y: floor - part * height, width: width - left, height: 1, fill: "#e1e5ea" }),
    label(left - 6, floor - part * height + 4, format(part * top), { "text-anchor": "end" }),
  ]);
  const every = Math.ceil(95 / step);
  const at = (point) => address("reviews", { ...values, from: point.name, to: point.name });
  const columns = points.map((point, n) => {
    const [x, rise] = [left + n * step, height * Math.min(point.value / top, 1)];
    const said = `${capital(periodName(point.name))}: ${format(point.value)}, ${counted(point.own.length, NOUN)}`;
    return [
      shape("a", { href: at(point), tabindex: -1 }, shape("title", {}, said),
        shape("rect", { x, y: floor - height, width: step, height, opacity: 0 }), column(point, kind, x, step, floor, rise)),
      point.isFlagged && label(x + step * 0.42, floor - rise - 3, "▲", { "text-anchor": "middle", fill: HUES.flagged, "font-size": 10 }),
      n % every === 0 && x < width - 66 && label(x, floor + 18, dateName(point.name)),
    ];
  });
  const heading = title.length > width / 7.5 ? `${title.slice(0, width / 7.5 - 1).toWellFormed()}…` : title;
  const chart = shape("svg", { width, height: 196, viewBox: `0 0 ${width} 196`, role: "img", "aria-label": title, "font-family": "sans-serif", "font-size": 12 },
    shape("rect", { width, height: 196, fill: "#fff" }), label(0, 16, heading, { fill: "#1c2430", "font-weight": 600, "font-size": 13 }), grid, columns);
  const numbers = table(name, [
    { heading: capital(about.unit), value: (point) => point.name },
    { heading: `${capital(NOUN)}s`, value: (point) => point.own.length, cell: (point) => element("a", { href: at(point) }, number(point.own.length)) },
    { heading: "Out of", value: (point) => point.total, isHidden: format !== percent },
    format !== number && { heading: format === percent ? "Share" : "Mean stars", value: (point) => point.value, cell: (point) => format(point.value) },
  ], points.filter(({ total }) => total), { first: 600 });
  const details = element("details", { open: `${name}-sort` in state }, element("summary", {}, "The numbers"), numbers);
  return element("figure", {}, chart, element("div.tools", {}, imageButton(name, chart), details));
}
