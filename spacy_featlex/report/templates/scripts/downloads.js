// Saving a table as CSV, and a chart as an image.
import { element } from "./elements.js";

function save(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// A spreadsheet would run text that starts as a formula does.
const csvCell = (value) =>
  typeof value === "number" ? +value.toFixed(4) : `"${String(value ?? "").replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

export function csvButton(name, rows) {
  const text = () => "\ufeff" + rows().map((row) => row.map(csvCell).join(",") + "\r\n").join("");
  return element("button", { onclick: () => save(`${name}.csv`, new Blob([text()], { type: "text/csv" })) }, "Download CSV");
}

export function imageButton(name, chart) {
  async function onclick() {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(chart))}`;
    await image.decode();
    const canvas = element("canvas", { width: 2 * image.width, height: 2 * image.height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    canvas.toBlob((blob) => save(`${name}.png`, blob));
  }
  return element("button", { onclick }, "Download image");
}
