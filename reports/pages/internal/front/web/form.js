// The form, built from the server's list of fields. Controls are made once and then updated in place,
// so that an answer never takes the focus or a slider from the user's hand.
import { $, el, spaced } from "./dom.js";

let rows = [];
let shape = "";

export function showForm(fields, state, change) {
  const next = JSON.stringify(fields.map((f) => [f.Name, f.Start]));
  if (next !== shape) build(fields, state, change);
  shape = next;
  fields.forEach((field, i) => update(rows[i], field, state));
  filter();
}

// wording returns a value as the form shows it.
export function wording(field, value) {
  if (field.Control === "switch") return { true: "on", false: "off" }[value] ?? value;
  return value.length > 24 ? "…" : spaced(value);
}

function build(fields, state, change) {
  const homes = [$("basics"), $("rule-fields"), $("situation-fields")];
  const wasOpen = new Set([...document.querySelectorAll("#controls details[open]")].map((d) => d.dataset.group));
  homes.forEach((home) => home.replaceChildren());
  const groups = new Map([["false Basics", $("basics")]]);
  rows = fields.map((field) => {
    const name = `${field.OfRuleset} ${field.Group}`;
    if (!groups.has(name)) {
      const home = homes[field.OfRuleset ? 1 : 2];
      const open = wasOpen.has(name) || (field.OfRuleset && !home.children.length);
      groups.set(name, home.appendChild(el("details", { open }, el("summary", {}, field.Group))));
      groups.get(name).dataset.group = name;
    }
    const row = makeRow(field, change);
    groups.get(name).append(row.node);
    if (state.has(field.Name)) groups.get(name).open = true;
    return row;
  });
}

function makeRow(field, change) {
  const id = `key-${field.Key}`;
  const input = {
    switch: () => el("input", { type: "checkbox", role: "switch" }),
    menu: () => el("select", {}, ...field.Stops.map((value) => el("option", { value }, spaced(value)))),
    lines: () => el("textarea", { rows: 4, spellcheck: false }),
  }[field.Control]?.() ?? el("input", { autocomplete: "off", spellcheck: false });
  Object.assign(input, { id, name: field.Name });
  const row = { input, note: el("p", { className: "note", id: `${id}-note` }), problem: el("p", { className: "problem", id: `${id}-problem`, role: "alert" }) };
  const set = (value) => change(field.Name, value === field.Start ? null : value);
  input.addEventListener("input", () => set(field.Control === "switch" ? String(input.checked) : input.value));
  row.node = el("div", { className: "field" }, el("label", { htmlFor: id, title: field.Key }, field.Label), input);
  if (field.Control === "slider") {
    row.slider = el("input", { type: "range", id: `${id}-slider`, max: field.Stops.length - 1, ariaLabel: field.Label });
    row.slider.addEventListener("input", () => set(input.value = row.slider.ariaValueText = field.Stops[row.slider.value]));
    row.node.append(row.slider);
  }
  row.node.append(row.problem, el("p", { id: `${id}-help` }, field.Help), row.note);
  for (const control of [input, row.slider]) control?.setAttribute("aria-describedby", `${id}-problem ${id}-help ${id}-note`);
  return row;
}

// nearest returns the stop for a value, which may have been typed and lie between or beyond them.
function nearest(stops, value) {
  if (stops.includes(value)) return stops.indexOf(value);
  const distances = stops.map((stop) => Math.abs(parseFloat(stop) - parseFloat(value))).map((d) => (Number.isNaN(d) ? Infinity : d));
  return distances.indexOf(Math.min(...distances));
}

function update(row, field, state) {
  // The state may be newer than the answer.
  const value = state.get(field.Name) ?? field.Start;
  const tidied = field.Problem || !state.has(field.Name) || field.Stops?.includes(value) ? value : field.Value;
  row.field = field;
  row.changed = state.has(field.Name);
  if (field.Control === "switch") row.input.checked = tidied === "true";
  else if (field.Control === "menu") row.input.value = tidied;
  else if (row.input.value !== value) row.input.value = value;
  if (row.slider) {
    row.slider.value = nearest(field.Stops, tidied);
    row.slider.ariaValueText = tidied;
  }
  if (row.problem.textContent !== field.Problem) row.problem.textContent = field.Problem;
  row.input.ariaInvalid = String(Boolean(field.Problem));
  row.note.textContent = field.Idle ? `Cannot matter now: ${field.Idle}.` : field.Note;
  row.node.classList.toggle("changed", row.changed);
  row.node.classList.toggle("idle", Boolean(field.Idle));
  if (field.Problem) row.node.closest("details")?.setAttribute("open", "");
}

// filter hides what cannot matter, unless it was asked for, changed, or is in the user's hand.
function filter() {
  const words = $("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const { node, field, changed } of rows) {
    const text = `${field.Label} ${field.Key} ${field.Group} ${field.Help}`.toLowerCase();
    const wanted = words.length
      ? words.every((word) => text.includes(word))
      : !field.Idle || changed || $("show-idle").checked;
    node.hidden = !wanted && field.Group !== "Basics" && !field.Problem && !node.contains(document.activeElement);
  }
  for (const group of document.querySelectorAll("#controls details")) {
    group.hidden = !group.querySelector(".field:not([hidden])");
    if (words.length && !group.hidden) group.open = true;
  }
  $("no-match").hidden = !words.length || Boolean(document.querySelector("#controls details:not([hidden])"));
  $("idle-count").textContent = `Show settings that cannot matter now (${rows.filter((row) => row.field.Idle).length})`;
}

$("search").addEventListener("input", filter);
$("show-idle").addEventListener("input", filter);
