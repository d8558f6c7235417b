// "When … then …" rules, built from menus. Each is one setting, named by its event and its effect.
import { edited, set } from "./bench.js";
import { el } from "./dom.js";
import { control, problemAt, typedIn } from "./fields.js";
import { page, show } from "./page.js";
import { button, capital, cross, focus, fold, labelled, menu, problemLine, softLine } from "./widgets.js";

/** @typedef {Live.Field & {When: Live.When}} Rule */

/** @param {Live.Field[]} fields */
export function whenRules(fields) {
  const rules = /** @type {Rule[]} */ (fields.filter((field) => field.When));
  if (!rules.length) return null;
  const inUse = rules.filter((field) => typedIn(edited().Set, field) !== field.When.Off);
  // The rule in the user's hand stays, even while its value says "nothing".
  const inHand = (/** @type {Rule} */ field) =>
    field.Key === page.touched && document.activeElement?.id === `key-${field.Key}`;
  const shown = rules.filter((field) => inUse.includes(field) || inHand(field));
  return fold(
    "When … then …",
    false,
    inUse.length > 0 && `${inUse.length} in use`,
    shown.map(rule),
    builder(rules.filter((field) => !shown.includes(field))),
  );
}

/** @param {Rule} field */
function rule(field) {
  const id = `key-${field.Key}`;
  function remove() {
    focus("when-event");
    set(field, field.When.Off);
  }
  return el(
    "div",
    { key: id, class: "when" },
    el("label", { for: id }, el("strong", {}, `${capital(field.When.Event)}:`), ` ${field.When.Effect}`),
    field.Control !== "switch" && control(field, typedIn(edited().Set, field), (value) => set(field, value), { id }),
    cross(`Remove: ${field.Label}`, remove),
    el(
      "div",
      { class: "help" },
      problemLine(field.Problem || problemAt(field.Key)),
      field.Idle && el("p", { class: "note" }, `No effect yet: ${field.Idle}.`),
    ),
  );
}

const draft = { Event: "", Effect: "" };

/** @param {Rule[]} unused */
function builder(unused) {
  const event = (unused.find((field) => field.When.Event === draft.Event) ?? unused[0])?.When.Event;
  const effects = unused.filter((field) => field.When.Event === event);
  const chosen = effects.find((field) => field.When.Effect === draft.Effect) ?? effects[0];
  if (!chosen) return null;
  /** @type {(part: keyof typeof draft, among: Rule[], id: string) => ReturnType<typeof menu>} */
  function chooser(part, among, id) {
    const choices = [...new Set(among.map((field) => field.When[part]))].map((text) => ({
      Name: text,
      Label: text.replace(/^./, (first) => first.toLowerCase()).replace(/^when /, ""),
    }));
    /** @param {string} text */
    function choose(text) {
      draft[part] = text;
      show();
    }
    return menu(choices, chosen.When[part], choose, { id });
  }
  function add() {
    set(chosen, chosen.When.On);
    focus(`key-${chosen.Key}`);
  }
  return el(
    "div",
    { class: "builder" },
    labelled("When", chooser("Event", unused, "when-event")),
    labelled("then", chooser("Effect", effects, "when-effect")),
    softLine(chosen.Help),
    button("Add this rule", add),
  );
}
