// The catalogue of house rules, as a list to tick.
import { changeRules, edited, setRule } from "./bench.js";
import { el } from "./dom.js";
import { problemAt } from "./fields.js";
import { page, show } from "./page.js";
import { button, checkBox, fold, problemLine } from "./widgets.js";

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
    button(showAll ? "Show fewer" : `Show all ${rules.length}`, toggle, { class: "quiet" }),
  );
}

/** @param {Live.Tick} rule */
export function tick(rule) {
  const checked = edited().With.includes(rule.Name);
  const disabled = !checked && Boolean(rule.Blocked);
  const id = `rule-${rule.Name}`;
  /** @param {boolean} ticked */
  const change = (ticked) => changeRules(edited(), (own) => setRule(own, rule.Name, ticked), id);
  return el(
    "label",
    { key: id, class: "tick" },
    checkBox(checked, change, { id, disabled }),
    el(
      "span",
      {},
      el("strong", {}, rule.Title),
      el("small", {}, rule.Sentence),
      disabled && el("small", { class: "waiting" }, rule.Blocked),
      checked && rule.Idle && el("small", { class: "note" }, rule.Idle),
      problemLine(problemAt(id)),
    ),
  );
}
