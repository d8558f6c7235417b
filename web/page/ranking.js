// "Which rule does what I want?": every rule of the catalogue, tried on the edited ruleset and put in order.
/** @import { Part } from "./dom.js" */
import { changed, edited, insertCopy, labelOf, setRule } from "./bench.js";
import { change } from "./cards.js";
import { closeDialog, Inquiry, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { page } from "./page.js";
import { button, cell, figure, labelled, menu, softLine, table } from "./widgets.js";

export function openRanking() {
  const ranking = new Inquiry("rank");
  const measures = page.numbers?.Measures ?? [];
  const likeliest = page.bench.Play === "day" ? "repeat_falls" : "any_death";
  const choice = {
    measure: measures.find(({ Name }) => Name === likeliest)?.Name ?? measures[0].Name,
    way: "less",
  };
  const ways = [
    { Name: "less", Label: "less" },
    { Name: "more", Label: "more" },
  ];

  /** @param {Partial<typeof choice>} news */
  async function choose(news) {
    Object.assign(choice, news);
    let answer = await ranking.ask(choice);
    while (answer?.NextRuns) answer = await ranking.ask({ ...choice, runs: answer.NextRuns }, { keep: true });
  }
  /** @type {(rule: Live.RankedRule) => [string, ...Part[]]} */
  function row({ Name, Title, Values }) {
    function tryIt() {
      closeDialog();
      const own = insertCopy(edited());
      if (own) setRule(own, Name, true);
      changed();
    }
    const [value, cost] = Values ?? [];
    const scores = [cell(figure(value), change(value)), cell(change(cost) || (Name && el("small", {}, "none")))];
    return [Title, scores, cell(Name && button("Try", tryIt, { "aria-label": `Try ${Title}` }))];
  }
  /** @param {Live.RankedRules} answer */
  const told = ({ Head, Rules, Method, NextRuns, Notes }) => [
    el("p", { class: "method" }, Method, el("span", { class: NextRuns ? "" : "unseen" }, " Sharpening…")),
    el(
      "div",
      { class: "ranking" },
      table(
        [...(Head ?? []), ""],
        Rules?.map(row) ?? [],
        Rules?.map((rule) => rule.Sentence),
      ),
    ),
    Notes?.map((note) => softLine(note)),
  ];
  openDialog(
    () => `Which rule, added to ${labelOf(edited())}?`,
    () => [
      el(
        "div",
        { class: "row" },
        labelled(
          "I want",
          menu(ways, choice.way, (way) => choose({ way })),
        ),
        menu(measures, choice.measure, (measure) => choose({ measure }), { "aria-label": "Of what", autofocus: true }),
      ),
      ranking.shown(told),
    ],
  );
  choose({});
}
