// The charts, and the table of who gains and who loses.
import { labelOf } from "./bench.js";
import { button, el, table } from "./dom.js";
import { download } from "./files.js";
import { page } from "./page.js";

export const image = (picture) => el("img", { src: picture.Image, alt: picture.Alt });

export function charts() {
  const pictures = page.charts?.Pictures ?? [];
  const behind = page.busy || !page.numbers?.Charts;
  return el(
    "section",
    { className: "charts", "aria-label": "Charts", "aria-busy": behind },
    el("div", { id: "chart-room" }, pictures.slice(0, 1).map(figure)),
    difference(page.charts?.Difference),
    pictures.slice(1).map(figure),
  );
}

function figure(picture) {
  const save = (format) =>
    button(format, () => download("chart", { chart: picture.Name, format: format.toLowerCase() }), {
      className: "quiet",
      "aria-label": `Download as ${format}: ${picture.Title}`,
    });
  return el(
    "figure",
    { key: picture.Name },
    image(picture),
    el("figcaption", {}, "Download", save("PNG"), save("SVG")),
  );
}

function difference(grid) {
  if (!grid?.Moved) return null;
  return el(
    "div",
    { className: "difference" },
    el("h2", {}, "Who gains, and who loses?"),
    el(
      "p",
      { className: "soft" },
      `Survival under ${labelOf(grid.Name)}, in points above or below ${labelOf(grid.Against)}. ` +
        "The outline marks your CON and medic.",
    ),
    table(
      grid.Head,
      grid.Rows.map((row) => [row.Name, ...row.Values.map(differenceCell)]),
    ),
  );
}

function differenceCell(score) {
  // A fixed scale, full at 25 points, so that a deeper colour always means a bigger change.
  const depth = 0.5 * Math.sqrt(Math.min(1, Math.abs(score.Shift) / 0.25));
  const style = `background: rgb(${score.Shift > 0 ? "40 130 210" : "230 115 30"} / ${depth})`;
  const points = score.Change.replace("pp", "") || "0";
  return el("td", { className: score.Here ? "here" : "", style }, points, el("small", {}, score.Text));
}
