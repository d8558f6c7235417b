// The catalogue of house rules, as a list to tick.
import { changeRules, edited } from "./bench.js";
import { button, el } from "./dom.js";
import { fold } from "./fields.js";
import { page, show } from "./page.js";

const shownAtFirst = 5; // the commonest come first
let showAll = false;

export function catalogue() {
  const rules = page.form.Catalogue;
  if (!rules) return null;
  const { With: ticked } = edited();
  function toggle() {
    showAll = !showAll;
    show();
  }
  return fold(
    "Popular house rules",
    true,
    ticked.length > 0 && `${ticked.length} ticked`,
    rules.filter((rule, i) => showAll || i < shownAtFirst || ticked.includes(rule.Name)).map(tick),
    button(showAll ? "Show fewer" : `Show all ${rules.length}`, toggle, { className: "quiet" }),
  );
}

export function tick(rule) {
  const checked = edited().With.includes(rule.Name);
  const onchange = () =>
    changeRules(edited(), (own) => {
      own.With = checked ? own.With.filter((name) => name !== rule.Name) : [...own.With, rule.Name];
      // A ruleset's own settings come last, and would hide the rule.
      if (!checked) for (const key of rule.Keys) delete own.Set[key];
    });
  const disabled = !checked && Boolean(rule.Blocked);
  return el(
    "label",
    { key: rule.Name, className: "tick" },
    el("input", { id: `rule-${rule.Name}`, type: "checkbox", checked, disabled, onchange }),
    el(
      "span",
      {},
      el("strong", {}, rule.Title),
      el("small", {}, rule.Sentence),
      disabled && el("small", { className: "waiting" }, rule.Blocked),
      checked && rule.Idle && el("small", { className: "note" }, rule.Idle),
    ),
  );
}
