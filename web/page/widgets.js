// The small controls and bits of text that the rest of the page is made of.
/** @import { Part, Properties } from "./dom.js" */
import { el } from "./dom.js";

/** @param {string} id */
export const focus = (id) => document.getElementById(id)?.focus({ preventScroll: true });

/**
 * Brings the top of a section to the top of the screen, and gives it the focus.
 * @param {string} id
 */
export function goTo(id) {
  focus(id);
  document.getElementById(id)?.scrollIntoView();
}

/** @param {string} word */
export const spaced = (word) => word.replaceAll("_", " ");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A button that is meant to be pressed again and again.
 * @type {(text: Part, act: () => void, properties?: Properties) => Part}
 */
export const repeater = (text, act, properties) =>
  el("button", { type: "button", onclick: () => act(), ...properties }, text);

/**
 * A button. It ignores the second half of a double click, which may have been meant for what stood in its place.
 * @type {(text: Part, act: () => void, properties?: Properties) => Part}
 */
export const button = (text, act, properties) =>
  repeater(text, act, { onclick: (event) => event.detail < 2 && act(), ...properties });

/**
 * A small button that takes something away.
 * @type {(label: string, act: () => void) => Part}
 */
export const cross = (label, act) => button("✕", act, { key: "✕", class: "icon", "aria-label": label, title: label });

/** @typedef {{Name: string, Label: string}} Choice */

/** @type {(choices: Choice[], value: string, choose: (name: string) => void, properties?: Properties) => Part} */
export const menu = (choices, value, choose, properties) =>
  el(
    "select",
    { ...properties, value, onchange: ({ target }) => choose(target.value) },
    choices.map(({ Name, Label }) => el("option", { key: Name, value: Name }, Label)),
  );

/**
 * Buttons side by side, of which one is pressed.
 * @type {(label: string, choices: Choice[], value: string, choose: (name: string) => void) => Part}
 */
export const segments = (label, choices, value, choose) =>
  el(
    "div",
    { class: "segments", role: "group", "aria-label": label },
    choices.map(({ Name, Label }) => repeater(Label, () => choose(Name), { "aria-pressed": Name === value })),
  );

const plainText = { type: "text", autocomplete: "off", spellcheck: "false" };

/** @type {(value: string, type: (text: string) => void, properties?: Properties) => Part} */
export const textBox = (value, type, properties) =>
  el("input", { ...plainText, ...properties, value, oninput: ({ target }) => type(target.value) });

/** @type {(value: string, type: (text: string) => void, properties?: Properties) => Part} */
export const textArea = (value, type, properties) =>
  el("textarea", { spellcheck: "false", ...properties, value, oninput: ({ target }) => type(target.value) });

/**
 * Holds a name, which is taken only when the user has finished it. `rename` returns the name that was given.
 * @type {(name: string, rename: (typed: string) => string, label: string) => Part}
 */
export const nameBox = (name, rename, label) =>
  el("input", {
    ...plainText,
    class: "name",
    maxlength: 60,
    "aria-label": label,
    value: name,
    onchange({ target }) {
      target.value = rename(target.value);
    },
  });

/** @type {(checked: boolean, change: (checked: boolean) => void, properties?: Properties) => Part} */
export const checkBox = (checked, change, properties) =>
  el("input", { ...properties, type: "checkbox", checked, onchange: ({ target }) => change(target.checked) });

/** @type {(text: string, ...controls: Part[]) => Part} */
export const labelled = (text, ...controls) => el("label", { class: "labelled" }, el("span", {}, text), controls);

/** @param {string | false | undefined} text */
export const problemLine = (text) => text && el("p", { class: "problem", role: "alert" }, capital(text));

/** @param {...Part} parts */
export const softLine = (...parts) => el("p", { class: "soft" }, parts);

/** @param {string[] | null | undefined} texts */
export const paragraphs = (texts) => texts?.map((text) => el("p", {}, capital(text)));

/** @param {...Part} parts */
export const cell = (...parts) => el("td", {}, parts);

/**
 * A number with its interval.
 * @param {Live.Score} score
 */
export const figure = (score) => [score.Text, score.Interval && el("small", {}, ` ${score.Interval}`)];

/**
 * Takes each row as its heading and then its cells. A row's heading is also its key, and may have a note.
 * @type {(head: string[] | null, rows: [string, ...Part[]][], notes?: string[]) => Part}
 */
export function table(head, rows, notes) {
  const headings = head?.map((text) => el("th", { scope: "col" }, text));
  const body = rows.map(([name, ...cells], i) =>
    el("tr", { key: name }, el("th", { scope: "row" }, name, notes?.[i] && el("small", {}, notes[i])), cells),
  );
  const whole = el("table", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, body));
  return el("div", { class: "scroll", tabindex: 0 }, whole);
}

/**
 * A part of the settings that opens and shuts.
 * @type {(title: string, open: boolean, badge: string | false, ...content: Part[]) => Part}
 */
export const fold = (title, open, badge, ...content) =>
  el(
    "details",
    { key: title, class: "fold", open },
    el("summary", {}, title, badge && el("span", { class: "badge" }, badge)),
    content,
  );
