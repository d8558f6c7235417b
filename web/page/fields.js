// One setting as a control, with its help and anything that is wrong with it; and settings in groups.
/** @import { Part, Properties } from "./dom.js" */
import { edited, problemOf, set, settingsOf } from "./bench.js";
import { el } from "./dom.js";
import { page } from "./page.js";
import { rowsEditor } from "./rows.js";
import { button, checkBox, focus, fold, menu, problemLine, spaced, textArea, textBox } from "./widgets.js";

/**
 * @typedef {(field: Live.Field, typed: string, change: (value: string) => void, properties: Properties) => Part}
 * Control
 */

export const allFields = () => [...(page.form.Rules ?? []), ...(page.form.Situation ?? [])];

/**
 * Returns a field's value. The bench may be newer than the form, so it has the last word.
 * @type {(settings: Live.Settings, field: Live.Field) => string}
 */
export const typedIn = (settings, field) => settings[field.Key] ?? field.Start;

/**
 * Says why the edited ruleset has no numbers, if this is the control that was last changed.
 * @param {string} control
 */
export const problemAt = (control) =>
  control === page.touched && !page.busy ? problemOf(edited()) || page.problem : "";

/** @param {Live.Field} field */
export const benchField = (field) => fieldRow(field, settingsOf(field), (value) => set(field, value));

/**
 * Tells `change` each new value, or null to go back to the usual one.
 * @type {(field: Live.Field, settings: Live.Settings, change: (value: string | null) => void, id?: string) => Part}
 */
export function fieldRow(field, settings, change, id = `key-${field.Key}`) {
  const typed = typedIn(settings, field);
  const changed = field.Key in settings;
  const problem = field.Problem || problemAt(field.Key);
  const about = { "aria-describedby": `${id}-about`, "aria-invalid": Boolean(problem) };
  function reset() {
    focus(id); // the button is about to go
    change(null);
  }
  return el(
    "div",
    { key: id, class: `field ${field.Control} ${changed ? "changed" : ""} ${field.Idle ? "idle" : ""}` },
    el("label", { for: id }, field.Label),
    changed && button("↺", reset, { class: "icon", "aria-label": `Reset ${field.Label}`, title: "Reset" }),
    control(field, typed, change, { id, ...about }),
    field.Control === "slider" && slider(field, typed, change, { id: `${id}-slider`, ...about }),
    el(
      "div",
      { id: `${id}-about`, class: "help" },
      field.Control !== "rows" && problemLine(problem),
      el("p", {}, field.Help),
      field.Idle && el("p", { class: changed ? "note" : "waiting" }, `No effect yet: ${field.Idle}.`),
      field.Note && el("p", { class: "note" }, field.Note),
    ),
  );
}

/** @type {Control} */
export function control(field, typed, change, properties) {
  // A link may spell a value its own way, such as "yes". The form has the one spelling.
  const value = field.Stops?.includes(typed) ? typed : field.Value;
  switch (field.Control) {
    case "switch":
      return checkBox(value === "true", (on) => change(String(on)), { ...properties, role: "switch" });
    case "menu":
      return menu(field.Stops?.map((word) => ({ Name: word, Label: spaced(word) })) ?? [], value, change, properties);
    case "rows":
      return rowsEditor(
        { ...field, Problem: field.Problem || problemAt(field.Key) },
        typed,
        change,
        String(properties.id),
      );
    case "lines":
      return textArea(typed, change, { ...properties, rows: 3 });
    default:
      return textBox(typed === value ? spaced(typed) : typed, change, {
        ...properties,
        title: field.Help,
        placeholder: "as usual",
      });
  }
}

/** @type {Control} */
export function slider(field, typed, change, properties) {
  const stops = field.Stops ?? [];
  return el("input", {
    ...properties,
    type: "range",
    max: stops.length - 1,
    value: String(nearest(stops, typed)),
    "aria-label": field.Label,
    "aria-valuetext": typed,
    oninput: ({ target }) => change(stops[target.valueAsNumber]),
  });
}

/**
 * Returns the stop for a value, which may have been typed and lie between or beyond them.
 * @type {(stops: string[], value: string) => number}
 */
function nearest(stops, value) {
  if (stops.includes(value)) return stops.indexOf(value);
  const distances = stops
    .map((stop) => Math.abs(parseFloat(stop) - parseFloat(value)))
    .map((distance) => (Number.isNaN(distance) ? Infinity : distance));
  return distances.indexOf(Math.min(...distances));
}

/** @param {Live.Field[]} fields */
export function groups(fields, open = false) {
  const isOther = (/** @type {string} */ title) => Number(title.startsWith("Other"));
  const titles = [...new Set(fields.map((field) => field.Group))].sort((a, b) => isOther(a) - isOther(b));
  return titles.map((title) => {
    const members = fields.filter((field) => field.Group === title);
    const changed = members.filter((field) => field.Key in settingsOf(field)).length;
    return fold(title, open, changed > 0 && `${changed} changed`, members.map(benchField));
  });
}
