// The edited ruleset as a game master would give it to players.
import { edited, labelOf } from "./bench.js";
import { Inquiry, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { downloadButton } from "./downloads.js";
import { cell, softLine, table } from "./widgets.js";

export function openHandout() {
  const handout = new Inquiry("handout");
  const buttons = () => [
    downloadButton("Download to print", "sheet", {}, { class: "primary" }),
    downloadButton("Download the rules alone", "ruleset", {}, { title: "A ruleset file, without the situation" }),
  ];
  openDialog(
    () => `Players’ handout: ${labelOf(edited())}`,
    () => [el("div", { class: "row" }, buttons()), handout.shown(sheet)],
  );
  handout.ask({});
}

/** @param {(string[] | null)[]} rows */
function grid([head, ...rows]) {
  return table(
    head,
    rows.map((row) => [row?.[0] ?? "", row?.slice(1).map((text) => cell(text))]),
  );
}

/** @param {Live.Line} line */
function line({ Text, Changed, Dropped, Table }) {
  const text = Table ? "The wounds, by the roll:" : Text;
  if (Dropped) return el("li", {}, el("mark", {}, "◆ No longer so: ", el("del", {}, Text)));
  return el("li", {}, Changed ? el("mark", {}, `◆ ${text}`) : text, Table && grid([["Roll", "Wound"], ...Table]));
}

/** @param {Live.Sheet} sheet */
function sheet({ Summary, Legend, Passages, OddsHeading, Odds, Assumptions, Credit, Readings }) {
  const readings = Readings?.map((reading) => el("li", {}, `${reading.Question} ${reading.Answer}`));
  const heading = el("summary", {}, "For the game master: how we read what the source leaves open");
  return el(
    "div",
    { class: "handout" },
    el("p", {}, Summary, " ", Legend),
    Passages?.map(({ Heading, Lines }) => [el("h3", {}, Heading), el("ul", {}, Lines?.map(line))]),
    Odds && [el("h3", {}, OddsHeading), grid(Odds)],
    softLine(Assumptions, " ", Credit),
    readings && el("details", {}, heading, el("ul", {}, readings)),
  );
}
