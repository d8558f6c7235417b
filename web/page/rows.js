// The editor of a setting that is a table, such as the wounds. It writes the rows as JSON, which is also YAML.
/** @import { Part } from "./dom.js" */
import { el } from "./dom.js";
import { button, checkBox, cross, focus, menu, problemLine, spaced, textBox } from "./widgets.js";

/**
 * Prefers the rows as typed here, which may be unfinished, to the last good ones.
 * @type {(field: Live.Field, typed: string) => Live.Settings[]}
 */
function rowsOf(field, typed) {
  try {
    /** @type {Live.Settings[]} */
    const rows = JSON.parse(typed);
    if (rows.every((row) => Object.values(row).every((value) => typeof value === "string"))) return rows;
  } catch {
    // They were written in a file's way, and the form has read them.
  }
  return structuredClone(field.Rows ?? []);
}

let lastEdited = -1; // the row beside which a mistake is explained

/** @type {(field: Live.Field, typed: string, change: (value: string) => void, id: string) => Part} */
export function rowsEditor(field, typed, change, id) {
  const columns = field.Columns ?? [];
  const rows = rowsOf(field, typed);
  const blamed = Math.min(lastEdited, rows.length - 1);
  const save = () => change(JSON.stringify(rows));

  /** @type {(row: Live.Settings, column: Live.Field, value: string) => void} */
  function setCell(row, column, value) {
    // Rows refer to one another by name.
    for (const other of rows) if (column.Key === "name" && other.lesser === row.name) other.lesser = value;
    row[column.Key] = value;
    lastEdited = rows.indexOf(row);
    save();
  }
  /** @param {Live.Settings} row */
  function removeRow(row) {
    rows.splice(rows.indexOf(row), 1);
    for (const other of rows) if (row.name && other.lesser === row.name) other.lesser = "none";
    focus(id);
    save();
  }
  function addRow() {
    const row = Object.fromEntries(columns.map((column) => [column.Key, column.Start || `new ${rows.length + 1}`]));
    rows.push({ ...row, up_to: String((parseInt(rows.at(-1)?.up_to ?? "", 10) || 0) + 1) });
    save();
    focus(`${id}-${rows.length - 1}-name`);
  }

  /** @type {(row: Live.Settings, i: number, column: Live.Field) => Part} */
  function input(row, i, column) {
    const properties = { id: `${id}-${i}-${column.Key}` };
    const value = row[column.Key] ?? column.Start;
    const setTo = (/** @type {string} */ text) => setCell(row, column, text);
    if (column.Control === "switch") return checkBox(value === "true", (on) => setTo(String(on)), properties);
    if (column.Key !== "lesser") return textBox(value, setTo, properties);
    const later = ["none", ...rows.slice(i + 1).map((other) => other.name)];
    const choices = later.map((name) => ({ Name: name, Label: spaced(name) }));
    return menu(choices, value, setTo, properties);
  }

  /** @type {(row: Live.Settings, i: number) => Part} */
  const rowEditor = (row, i) =>
    el(
      "div",
      { key: i, role: "group", "aria-label": `Row ${i + 1}` },
      columns.map((column) =>
        el(
          "label",
          { class: `cell ${column.Key}`, title: column.Help },
          el("span", {}, column.Label),
          input(row, i, column),
        ),
      ),
      cross(`Remove row ${i + 1}`, () => removeRow(row)),
      i === blamed && problemLine(field.Problem),
    );
  const adder = button("Add a row", addRow, { id, "aria-label": `Add a row: ${field.Label}` });
  return el("div", { class: "table" }, rows.map(rowEditor), blamed < 0 && problemLine(field.Problem), adder);
}
