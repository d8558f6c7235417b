// The editor of a setting that is a table, such as the wounds. It writes the rows as JSON, which is also YAML.
import { button, cross, el, focus, menu, spaced, textBox } from "./dom.js";

// rowsOf prefers the rows as typed here, which may be unfinished, to the last good ones.
function rowsOf(field, typed) {
  try {
    const rows = JSON.parse(typed);
    if (rows.every((row) => field.Columns.every((column) => typeof row[column.Key] === "string"))) return rows;
  } catch {
    // They were written in a file's way, and the form has read them.
  }
  return structuredClone(field.Rows ?? []);
}

export function rowsEditor(field, typed, change, id) {
  const rows = rowsOf(field, typed);
  const save = () => change(JSON.stringify(rows));

  function setCell(row, column, value) {
    // Rows refer to one another by name.
    for (const other of rows) if (column.Key === "name" && other.lesser === row.name) other.lesser = value;
    row[column.Key] = value;
    save();
  }
  function removeRow(row) {
    rows.splice(rows.indexOf(row), 1);
    for (const other of rows) if (row.name && other.lesser === row.name) other.lesser = "none";
    focus(id);
    save();
  }
  function addRow() {
    const row = Object.fromEntries(
      field.Columns.map((column) => [column.Key, column.Start || `new ${rows.length + 1}`]),
    );
    rows.push({ ...row, up_to: String((parseInt(rows.at(-1)?.up_to, 10) || 0) + 1) });
    save();
    focus(`${id}-${rows.length - 1}-${field.Columns[1].Key}`);
  }

  function cell(row, i, column) {
    const properties = { id: `${id}-${i}-${column.Key}` };
    const setTo = (value) => setCell(row, column, value);
    let input = textBox(row[column.Key], setTo, properties);
    if (column.Control === "switch") {
      const onchange = (event) => setTo(String(event.target.checked));
      input = el("input", { ...properties, type: "checkbox", checked: row[column.Key] === "true", onchange });
    } else if (column.Key === "lesser") {
      const later = ["none", ...rows.slice(i + 1).map((other) => other.name)];
      input = menu(
        later.map((name) => ({ Name: name, Label: spaced(name) })),
        row.lesser,
        setTo,
        properties,
      );
    }
    return el("label", { className: `cell ${column.Key}`, title: column.Help }, el("span", {}, column.Label), input);
  }

  return el(
    "div",
    { className: "table" },
    rows.map((row, i) =>
      el(
        "div",
        { role: "group", "aria-label": `Row ${i + 1}` },
        field.Columns.map((column) => cell(row, i, column)),
        cross(`Remove row ${i + 1}`, () => removeRow(row)),
      ),
    ),
    button("Add a row", addRow, { id, "aria-label": `Add a row: ${field.Label}` }),
  );
}
