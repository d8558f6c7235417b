// The charts, and the table of who gains and who loses.
import { el } from "./dom.js";
import { downloadButton } from "./downloads.js";
import { page } from "./page.js";
import { softLine, table } from "./widgets.js";

/** @param {Live.Picture} picture */
export const image = (picture) => el("img", { src: picture.Image, alt: picture.Alt });

export const pictures = () => [...(page.charts?.Pictures ?? []), ...(page.grids?.Pictures ?? [])];

export function charts() {
  const [first, ...others] = pictures().map(figure);
  const behind = page.working && (page.busy || !page.numbers?.Charts);
  return el(
    "section",
    { id: "charts", tabindex: -1, "aria-label": "Charts", "aria-busy": behind },
    el("div", { id: "chart-room" }, first),
    page.grids?.Difference?.Moved && difference(page.grids.Difference),
    others,
  );
}

/** @param {Live.Picture} picture */
function figure(picture) {
  const query = { chart: picture.Name, runs: page.numbers?.Runs ?? 0 };
  const buttons = ["PNG", "SVG"].map((format) =>
    downloadButton(format, "chart", query, {
      key: format + picture.Name,
      class: "quiet",
      "aria-label": `Download as ${format}: ${picture.Title}`,
    }),
  );
  return el("figure", { key: picture.Name }, image(picture), el("figcaption", {}, "Download", buttons));
}

/** @param {Live.Difference} grid */
function difference(grid) {
  return el(
    "div",
    { class: "difference" },
    el("h2", {}, "Who gains, and who loses?"),
    softLine(
      `Survival under ${grid.Name}, in points above or below ${grid.Against}. The outline marks your CON and medic.`,
    ),
    table(grid.Head, grid.Rows?.map((row) => [row.Name, row.Values?.map(differenceCell)]) ?? []),
  );
}

/** @param {Live.Score} score */
function differenceCell(score) {
  // A fixed scale, full at 25 points, so that a deeper colour always means a bigger change.
  const depth = 0.5 * Math.sqrt(Math.min(1, Math.abs(score.Shift) / 0.25));
  const style = `background: rgb(${score.Shift > 0 ? "40 130 210" : "230 115 30"} / ${depth})`;
  const points = score.Change.replace("pp", "") || "0";
  return el("td", { class: score.Here && "here", style }, points, el("small", {}, score.Text));
}
