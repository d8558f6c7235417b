// "When … then …" rules, built from menus. Each is one setting, named by its event and its effect.
import { edited, set } from "./bench.js";
import { button, capital, cross, el, focus, labelled, menu, problemLine } from "./dom.js";
import { control, fold, typedIn } from "./fields.js";
import { show } from "./page.js";

const draft = { event: "", effect: "" };

function choose(part, value) {
  draft[part] = value;
  show();
}

export function whenRules(fields) {
  if (!fields.length) return null;
  const inUse = fields.filter((field) => typedIn(edited().Set, field) !== field.Off || field.Key === editing);
  return fold(
    "When … then …",
    false,
    inUse.length > 0 && `${inUse.length} in use`,
    inUse.map(rule),
    builder(fields.filter((field) => !inUse.includes(field))),
  );
}

let editing = ""; // the rule in the user's hand, which stays even while its value says "nothing"

function rule(field) {
  const id = `key-${field.Key}`;
  function change(value) {
    editing = field.Key;
    set(field, value);
  }
  function remove() {
    editing = "";
    focus("when-event");
    set(field, field.Off);
  }
  const value = field.Control !== "switch" && control(field, typedIn(edited().Set, field), change, { id });
  return el(
    "div",
    { key: id, className: "when" },
    el("label", { htmlFor: id }, el("strong", {}, `${capital(field.Event)}:`), ` ${field.Effect}`),
    value,
    cross(`Remove: ${field.Label}`, remove),
    el(
      "div",
      { className: "help" },
      problemLine(field.Problem),
      field.Idle && el("p", { className: "note" }, `No effect yet: ${field.Idle}.`),
    ),
  );
}

function builder(unused) {
  const choices = (texts) =>
    [...new Set(texts)].map((text) => ({
      Name: text,
      Label: text.replace(/^./, (first) => first.toLowerCase()).replace(/^when /, ""),
    }));
  const event = (unused.find((field) => field.Event === draft.event) ?? unused[0])?.Event;
  const effects = unused.filter((field) => field.Event === event);
  const chosen = effects.find((field) => field.Effect === draft.effect) ?? effects[0];
  if (!chosen) return null;
  function add() {
    set(chosen, chosen.On);
    focus(`key-${chosen.Key}`);
  }
  return el(
    "div",
    { className: "builder" },
    labelled(
      "When",
      menu(choices(unused.map((f) => f.Event)), event, (v) => choose("event", v), { id: "when-event" }),
    ),
    labelled(
      "then",
      menu(choices(effects.map((f) => f.Effect)), chosen.Effect, (v) => choose("effect", v), { id: "when-effect" }),
    ),
    el("p", { className: "soft" }, chosen.Help),
    button("Add this rule", add),
  );
}
