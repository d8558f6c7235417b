// The rulesets side by side, each on a card with its numbers and what was changed in it.
import { add, changeRules, copy, edit, isBuiltIn, labelOf, putFirst, remove, rename, set, showTable } from "./bench.js";
import { button, capital, cross, el, focus, menu, nameBox } from "./dom.js";
import { page, show } from "./page.js";

export function cards() {
  const alone = page.bench.Rulesets.length === 1;
  return [
    el(
      "section",
      { className: "cards", "aria-label": "Rulesets side by side" },
      page.bench.Rulesets.map(card),
      alone && invitation(),
    ),
    !alone && adder("Compare with"),
  ];
}

function card(ruleset, i) {
  const words = page.form.Cards.find((c) => c.Name === ruleset.Name) ?? {};
  const values = page.numbers?.Rows.find((row) => row.Name === ruleset.Name)?.Values;
  const label = labelOf(ruleset.Name);
  const name = isBuiltIn(ruleset)
    ? el("h2", {}, label)
    : nameBox(ruleset.Name, (typed) => rename(ruleset, typed), { className: "name", "aria-label": `Rename ${label}` });
  const className = ruleset.Name === page.bench.Edited ? "card edited" : "card";
  return el(
    "article",
    { key: keyOf(ruleset), className, "aria-label": label },
    el("div", { className: "about" }, name, el("p", {}, words.Summary)),
    el("div", { className: "scores" }, values && scores(values)),
    el(
      "div",
      { className: "remarks" },
      words.Problem && el("p", { className: "problem" }, capital(words.Problem)),
      changes(ruleset, words.Changes ?? []),
      words.Notes?.map(note),
    ),
    actions(ruleset, label, i),
  );
}

// A card's key outlasts a new name, so that renaming does not take the focus away.
const keys = new WeakMap();
let lastKey = 0;

function keyOf(ruleset) {
  if (!keys.has(ruleset)) keys.set(ruleset, ++lastKey);
  return keys.get(ruleset);
}

function scores(values) {
  const { Head: head, Against: against } = page.numbers;
  const [lead, second, ...rest] = values;
  const big = (score, label) =>
    el(
      "p",
      {},
      el("strong", {}, score.Text, score.Interval && el("small", {}, ` ${score.Interval}`)),
      el("span", {}, label),
    );
  const line = (score, label) =>
    el(
      "div",
      {},
      el("dt", {}, capital(label)),
      el(
        "dd",
        {},
        score.Text,
        score.Interval && el("small", {}, ` ${score.Interval}`),
        score.Verdict === "unclear" && el("small", { className: "change", title: score.Change }, "no clear change"),
        score.Shift !== 0 && el("small", { className: `change ${score.Verdict}` }, score.Change),
      ),
    );
  return [
    el("div", { className: "lead" }, big(lead, head[0]), big(second, head[1])),
    !page.bench.Campaign && el("div", { className: "bar" }, el("span", { style: `width: ${100 * lead.Bar}%` })),
    el("p", { className: `verdict ${lead.Verdict}` }, verdict(lead, labelOf(against))),
    el(
      "dl",
      {},
      rest.map((score, i) => line(score, head[i + 2])),
    ),
  ];
}

function verdict(lead, against) {
  const change = lead.Change.replace("pp", " points");
  return (
    {
      worse: `Deadlier than ${against}: ${change}`,
      better: `Safer than ${against}: ${change}`,
      same: `As deadly as ${against}`,
      unclear: `Cannot tell apart from ${against}: ${change}`,
    }[lead.Verdict] ?? (page.numbers.Rows.length > 1 ? "The others are compared with this" : "")
  );
}

// note says what has no effect, and offers the situation in which it would have one.
function note({ Text, Key, Value, Campaign }) {
  function showEffect() {
    focus("results"); // the button is about to go
    if (Campaign) showTable(true);
    else
      set(
        page.form.Situation.find((field) => field.Key === Key),
        Value,
      );
  }
  return el("p", { className: "note" }, Text, (Key || Campaign) && button("Show me", showEffect));
}

function changes(ruleset, list) {
  function undo(change) {
    focus("results"); // the button is about to go
    changeRules(ruleset, (own) => {
      own.With = own.With.filter((rule) => rule !== change.Rule);
      delete own.Set[change.Key];
    });
  }
  return (
    list.length > 0 &&
    el(
      "ul",
      { className: "changes" },
      list.map((change) =>
        el(
          "li",
          {},
          el("span", {}, change.Text),
          cross(`Undo: ${change.Text}`, () => undo(change)),
        ),
      ),
    )
  );
}

function actions(ruleset, label, i) {
  const action = (text, describe, act, properties) =>
    button(text, act, { key: describe, "aria-label": `${text}: ${label}`, title: describe, ...properties });
  const leaving = (act) => () => {
    focus("results");
    act(ruleset);
  };
  function startEditing() {
    page.tab = "rules";
    edit(ruleset.Name);
    focus("editor");
  }
  const editing = ruleset.Name === page.bench.Edited;
  return el(
    "div",
    { className: "actions" },
    action(editing ? "Editing" : "Edit", "Show its rules in the settings", startEditing, { "aria-pressed": editing }),
    action("Copy", "Make a house rule from it", () => copy(ruleset)),
    i > 0 && action("Put first", "Compare the others with it", leaving(putFirst)),
    page.bench.Rulesets.length > 1 && action("Remove", "Take it off the page", leaving(remove)),
  );
}

// invitation stands beside a ruleset that has nothing to be compared with.
function invitation() {
  return el(
    "div",
    { className: "invitation" },
    el("h2", {}, "Your house rule goes here"),
    el(
      "p",
      {},
      `Tick a house rule or move a slider in the settings. It appears beside ${labelOf(page.bench.Edited)}, ` +
        "in the same situation, so the difference is the rule’s alone.",
    ),
    adder("Or compare with"),
  );
}

function adder(text) {
  const shown = page.bench.Rulesets.map((ruleset) => ruleset.Name);
  const offers = page.form.Offered.filter((offer) => !shown.includes(offer.Ruleset.Name));
  if (!offers.length || shown.length >= page.form.MostRulesets) return null;
  const chosen = offers.find((offer) => offer.Ruleset.Name === offered) ?? offers[0];
  const choices = offers.map((offer) => ({ Name: offer.Ruleset.Name, Label: offer.Label }));
  function addChosen() {
    focus("results"); // the menu may be about to move
    add(chosen.Ruleset);
  }
  return el(
    "div",
    { className: "adder row" },
    el("label", { htmlFor: "offers" }, text),
    menu(choices, chosen.Ruleset.Name, choose, { id: "offers" }),
    button("Add", addChosen, { "aria-label": `Add ${chosen.Label}` }),
    el("small", {}, chosen.Summary),
  );
}

let offered = ""; // the choice in the menu of rulesets to add

function choose(name) {
  offered = name;
  show();
}
