// The rulesets side by side, each on a card with its numbers and what was changed in it.
/** @import { Part, Properties } from "./dom.js" */
import {
  add,
  changeRules,
  copy,
  edit,
  edited,
  isBuiltIn,
  labelOf,
  problemOf,
  putFirst,
  remove,
  rename,
  setAll,
  setRule,
  showTable,
} from "./bench.js";
import { el } from "./dom.js";
import { idOf, page, show } from "./page.js";
import { button, capital, cross, figure, focus, goTo, menu, nameBox, problemLine, softLine } from "./widgets.js";

export function cards() {
  const alone = page.bench.Rulesets.length === 1;
  const all = [page.bench.Rulesets.map(card), alone && invitation()];
  return [
    el("section", { class: "cards", "aria-label": "Rulesets side by side" }, all),
    !alone && adder("Compare with"),
  ];
}

/** @type {(ruleset: Live.Ruleset, place: number) => Part} */
function card(ruleset, place) {
  const id = idOf(ruleset);
  const words = page.cards.get(id);
  const row = page.scores.get(id);
  const label = labelOf(ruleset);
  const name = isBuiltIn(ruleset)
    ? el("h2", {}, label)
    : nameBox(label, (typed) => rename(ruleset, typed), `Rename ${label}`);
  const notes = words?.Notes?.filter(({ IfSame }) => !IfSame || row?.Values?.[0].Verdict === "same");
  const late = page.failures.get(id) === "" && softLine("Still working this one out…");
  return el(
    "article",
    { key: id, class: ruleset === edited() ? "card edited" : "card", "aria-label": label },
    el("div", { class: "about" }, name, el("p", {}, words?.Summary, " ", words?.Assumes)),
    el("div", { class: "scores" }, problemLine(problemOf(ruleset)) || late || (row && scores(row))),
    el("div", { class: "remarks" }, changes(ruleset, words?.Changes ?? []), notes?.map(note)),
    actions(ruleset, label, place),
  );
}

/** @param {Live.ScoreRow} row */
function scores(row) {
  const head = page.numbers?.Head ?? [];
  const [lead, second, ...rest] = row.Values ?? [];
  /** @type {(score: Live.Score, label: string) => Part} */
  const big = (score, label) => el("p", {}, el("strong", {}, figure(score)), el("span", {}, label));
  /** @type {(score: Live.Score, i: number) => Part} */
  const line = (score, i) =>
    el("div", {}, el("dt", {}, capital(head[i + 2])), el("dd", {}, figure(score), change(score)));
  return [
    el("div", { class: "lead" }, big(lead, head[0]), big(second, head[1])),
    !page.bench.Campaign && el("div", { class: "bar" }, el("span", { style: `width: ${100 * lead.Bar}%` })),
    el("p", { class: `verdict ${lead.Verdict}`, key: "verdict" }, verdict(lead, row.Against)),
    el("dl", { class: page.bench.Campaign && "still" }, rest.map(line)),
  ];
}

/**
 * How far a number lies from the one that it is compared with.
 * @param {Live.Score} score
 */
export function change(score) {
  if (score.Verdict === "unclear") return el("small", { class: "change", title: score.Change }, "no clear change");
  return score.Shift !== 0 && el("small", { class: `change ${score.Verdict}` }, score.Change);
}

/** @type {(lead: Live.Score, against: string) => string} */
function verdict(lead, against) {
  const by = lead.Change.replace("pp", " points");
  /** @type {Record<string, string>} */
  const verdicts = {
    worse: `Deadlier than ${against}: ${by}`,
    better: `Safer than ${against}: ${by}`,
    same: `As deadly as ${against}`,
    unclear: `Cannot tell apart from ${against}: ${by}`,
  };
  return verdicts[lead.Verdict] ?? (page.scores.size > 1 ? "The others are compared with this" : "");
}

/**
 * Says what has no effect, and offers the situation in which it would have one.
 * @param {Live.Note} note
 */
function note({ Text, SetUp, Campaign }) {
  function showEffect() {
    focus("results"); // the button is about to go
    if (Campaign) showTable(true, "day");
    else if (SetUp) setAll(SetUp);
  }
  return el("p", { key: Text, class: "note" }, Text, (SetUp || Campaign) && button("Show me", showEffect));
}

/** @type {(ruleset: Live.Ruleset, list: Live.Change[]) => Part} */
function changes(ruleset, list) {
  /** @param {Live.Change} change */
  function item({ Text, Rule, Key }) {
    function takeBack() {
      focus("results"); // the button is about to go
      changeRules(ruleset, (own) =>
        Rule ? setRule(own, Rule, false) : delete (Key in own.Own ? own.Own : own.Set)[Key],
      );
    }
    return el("li", { key: Rule || Key }, el("span", {}, Text), cross(`Take back: ${Text}`, takeBack));
  }
  return list.length > 0 && el("ul", { class: "changes" }, list.map(item));
}

/** @type {(ruleset: Live.Ruleset, label: string, place: number) => Part} */
function actions(ruleset, label, place) {
  /** @type {(text: string, title: string, act: () => void, properties?: Properties) => Part} */
  const action = (text, title, act, properties) =>
    button(text, act, { key: title, "aria-label": `${text}: ${label}`, title, ...properties });
  const leaving = (/** @type {typeof remove} */ act) => () => {
    focus("results");
    act(ruleset);
  };
  function startEditing() {
    page.tab = "rules";
    edit(ruleset.Name);
    goTo("editor");
  }
  const editing = ruleset === edited();
  return el(
    "div",
    { class: "actions" },
    action(editing ? "Editing" : "Edit", "Show its rules in the settings", startEditing, { "aria-pressed": editing }),
    action("Copy", "Make a house rule from it", () => copy(ruleset)),
    place > 0 && action("Put first", "Compare the others with it", leaving(putFirst)),
    page.bench.Rulesets.length > 1 && action("Remove", "Take it off the page", leaving(remove)),
  );
}

/** Stands beside a ruleset that has nothing to be compared with. */
function invitation() {
  const text =
    `Tick a house rule or move a slider under “Rules”. It appears beside ${labelOf(edited())}, ` +
    "in the same situation, so the difference is the rule’s alone.";
  const content = [el("h2", {}, "Your house rule goes here"), el("p", {}, text), adder("Or compare with")];
  return el("div", { class: "invitation" }, content);
}

let offered = ""; // the choice in the menu of rulesets to add

/** @param {string} text */
function adder(text) {
  const shown = page.bench.Rulesets.map((ruleset) => ruleset.Name);
  const offers = page.stock.Offered?.filter((offer) => !shown.includes(offer.Ruleset.Name));
  if (!offers?.length || shown.length >= page.stock.MostRulesets) return null;
  const chosen = offers.find((offer) => offer.Ruleset.Name === offered) ?? offers[0];
  const choices = offers.map((offer) => ({ Name: offer.Ruleset.Name, Label: offer.Label }));
  /** @param {string} name */
  function choose(name) {
    offered = name;
    show();
  }
  function addChosen() {
    focus("results"); // the menu may be about to move
    add(chosen.Ruleset);
  }
  return el(
    "div",
    { class: "adder row" },
    el("label", { for: "offers" }, text),
    menu(choices, chosen.Ruleset.Name, choose, { id: "offers" }),
    button("Add", addChosen, { "aria-label": `Add ${chosen.Label}` }),
    el("small", {}, chosen.Summary),
  );
}
