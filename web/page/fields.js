// One setting as a control, with its help and anything that is wrong with it; and settings in groups.
import { set, settingsOf } from "./bench.js";
import { button, el, focus, menu, problemLine, spaced, textBox } from "./dom.js";
import { rowsEditor } from "./rows.js";

// typedIn returns a field's value. The bench may be newer than the form, so it has the last word.
export const typedIn = (settings, field) => settings[field.Key] ?? field.Start;

export const benchField = (field) => fieldRow(field, settingsOf(field), (value) => set(field, value));

// fieldRow tells change each new value, or null to go back to the usual one.
export function fieldRow(field, settings, change, id = `key-${field.Key}`) {
  const typed = typedIn(settings, field);
  const changed = field.Key in settings;
  const about = { "aria-describedby": `${id}-about`, "aria-invalid": Boolean(field.Problem) };
  function reset() {
    focus(id); // the button is about to go
    change(null);
  }
  const className = `field ${field.Control} ${changed ? "changed" : ""} ${field.Idle ? "idle" : ""}`;
  return el(
    "div",
    { key: id, className },
    el("label", { htmlFor: id }, field.Label),
    changed && button("↺", reset, { className: "icon", "aria-label": `Reset ${field.Label}`, title: "Reset" }),
    control(field, typed, change, { id, ...about }),
    field.Control === "slider" && slider(field, typed, change, { id: `${id}-slider`, ...about }),
    el(
      "div",
      { id: `${id}-about`, className: "help" },
      problemLine(field.Problem),
      el("p", {}, field.Help),
      field.Idle && el("p", { className: changed ? "note" : "waiting" }, `No effect yet: ${field.Idle}.`),
      field.Note && el("p", { className: "note" }, field.Note),
    ),
  );
}

export function control(field, typed, change, properties) {
  // A link may spell a value its own way, such as "yes". The form has the one spelling.
  const value = field.Stops?.includes(typed) ? typed : field.Value;
  switch (field.Control) {
    case "switch":
      return el("input", {
        ...properties,
        type: "checkbox",
        role: "switch",
        checked: value === "true",
        onchange: (event) => change(String(event.target.checked)),
      });
    case "menu":
      return menu(
        field.Stops.map((word) => ({ Name: word, Label: spaced(word) })),
        value,
        change,
        properties,
      );
    case "rows":
      return rowsEditor(field, typed, change, properties.id);
    case "lines":
      return el("textarea", { ...properties, rows: 3, value: typed, oninput: (event) => change(event.target.value) });
    default:
      return textBox(typed === value ? spaced(typed) : typed, change, { ...properties, title: field.Help });
  }
}

export function slider(field, typed, change, properties) {
  return el("input", {
    ...properties,
    type: "range",
    max: field.Stops.length - 1,
    value: String(nearest(field.Stops, typed)),
    "aria-label": field.Label,
    "aria-valuetext": typed,
    oninput: (event) => change(field.Stops[event.target.value]),
  });
}

// nearest returns the stop for a value, which may have been typed and lie between or beyond them.
function nearest(stops, value) {
  if (stops.includes(value)) return stops.indexOf(value);
  const distances = stops
    .map((stop) => Math.abs(parseFloat(stop) - parseFloat(value)))
    .map((distance) => (Number.isNaN(distance) ? Infinity : distance));
  return distances.indexOf(Math.min(...distances));
}

// fold is a part of the settings that opens and shuts.
export function fold(title, open, badge, ...content) {
  return el(
    "details",
    { key: title, className: "fold", open },
    el("summary", {}, title, badge && el("span", { className: "badge" }, badge)),
    content,
  );
}

export function groups(fields, open = false) {
  const isOther = (title) => title.startsWith("Other");
  const titles = [...new Set(fields.map((field) => field.Group))].sort((a, b) => isOther(a) - isOther(b));
  return titles.map((title) => {
    const members = fields.filter((field) => field.Group === title);
    const changed = members.filter((field) => field.Key in settingsOf(field)).length;
    return fold(title, open, changed > 0 && `${changed} changed`, members.map(benchField));
  });
}
