// The edited ruleset as a game master would give it to players.
import { labelOf } from "./bench.js";
import { inquiry, openDialog, waitingLine } from "./dialog.js";
import { button, el, problemLine, table } from "./dom.js";
import { download } from "./files.js";
import { page } from "./page.js";

export function openHandout() {
  const handout = inquiry("handout");
  openDialog(`Players’ handout: ${labelOf(page.bench.Edited)}`, () => [
    el(
      "div",
      { className: "row" },
      button("Download to print", () => download("sheet"), { className: "primary" }),
      button("Download the rules alone", () => download("ruleset"), { title: "A ruleset file, without the situation" }),
    ),
    problemLine(handout.problem),
    waitingLine(handout),
    handout.answer && sheet(handout.answer),
  ]);
  handout.ask();
}

function sheet({ Summary, Legend, Passages, OddsHeading, Odds, Assumptions, Credit, Readings }) {
  const grid = ([head, ...rows]) =>
    table(
      head,
      rows.map(([first, ...rest]) => [first, rest.map((text) => el("td", {}, text))]),
    );
  function line({ Text, Changed, Dropped, Table }) {
    const text = Table ? "The wounds, by the roll:" : Text;
    if (Dropped) return el("li", {}, el("mark", {}, "◆ No longer so: ", el("del", {}, Text)));
    return el("li", {}, Changed ? el("mark", {}, `◆ ${text}`) : text, Table && grid([["Roll", "Wound"], ...Table]));
  }
  return el(
    "div",
    { className: "handout" },
    el("p", {}, Summary, " ", Legend),
    Passages.map(({ Heading, Lines }) => [el("h3", {}, Heading), el("ul", {}, Lines.map(line))]),
    el("h3", {}, OddsHeading),
    grid(Odds),
    el("p", { className: "soft" }, Assumptions, " ", Credit),
    Readings &&
      el(
        "details",
        {},
        el("summary", {}, "For the game master: how we read what the source leaves open"),
        el(
          "ul",
          {},
          Readings.map((reading) => el("li", {}, `${reading.Question} ${reading.Answer}`)),
        ),
      ),
  );
}
