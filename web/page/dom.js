// Drawing. Each part of the page describes itself with el, and render brings the document into line with
// that. Nodes are kept wherever they can be, so a new answer never takes the focus or a slider from the
// user's hand. Text goes in as text nodes and never as markup, since it may come from someone else's link.

// el describes an element. A `key` tells it from its neighbours, and a name with a hyphen is an attribute.
// Children that are false, null or "" are left out.
export function el(tag, properties = {}, ...children) {
  return { tag, properties, children };
}

const drawnAs = new WeakMap();

export function render(parent, children) {
  const wanted = children.flat(Infinity).filter(Boolean);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const at = spare.findIndex((node) => fits(node, child));
    return at < 0 ? create(child) : spare.splice(at, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
    update(node, wanted[i]);
  });
}

const isText = (child) => typeof child === "string";
const identity = ({ tag, properties }) => `${tag} ${properties.key ?? properties.id ?? properties.className}`;
const create = (child) => (isText(child) ? new Text() : document.createElement(child.tag));

function fits(node, child) {
  if (node instanceof Text) return isText(child);
  return !isText(child) && identity(drawnAs.get(node)) === identity(child);
}

function update(node, child) {
  if (isText(child)) {
    if (node.data !== child) node.data = child;
    return;
  }
  const before = drawnAs.get(node)?.properties ?? {};
  drawnAs.set(node, child);
  render(node, child.children); // first, since a menu's value must be one of its options
  for (const [name, value] of Object.entries(child.properties)) {
    // The user changes these two as well, so only the node knows what they are now.
    const current = name === "value" || name === "checked" ? node[name] : before[name];
    if (name === "key" || value === current) continue;
    if (name.includes("-")) node.setAttribute(name, value);
    else node[name] = value;
  }
}

export const focus = (id) => document.getElementById(id)?.focus();

export const spaced = (word) => word.replaceAll("_", " ");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const button = (text, onclick, properties = {}) =>
  el("button", { type: "button", onclick, ...properties }, text);

// cross is a small button that takes something away.
export const cross = (label, onclick, properties = {}) =>
  button("✕", onclick, { className: "icon", "aria-label": label, title: label, ...properties });

// menu takes its choices as {Name, Label}.
export function menu(choices, value, choose, properties = {}) {
  return el(
    "select",
    { ...properties, value, onchange: (event) => choose(event.target.value) },
    choices.map((choice) => el("option", { key: choice.Name, value: choice.Name }, choice.Label)),
  );
}

export function textBox(value, type, properties = {}) {
  const oninput = (event) => type(event.target.value);
  return el("input", { type: "text", autocomplete: "off", spellcheck: false, ...properties, value, oninput });
}

// nameBox holds a name, which is taken only when the user has finished it.
export function nameBox(name, rename, properties) {
  function onchange({ target }) {
    target.value = rename(target.value);
  }
  return el("input", { type: "text", autocomplete: "off", maxLength: 60, ...properties, defaultValue: name, onchange });
}

export const labelled = (text, ...controls) => el("label", { className: "labelled" }, el("span", {}, text), controls);

export const problemLine = (text) => text && el("p", { className: "problem", role: "alert" }, capital(text));

// table takes each row as its heading and then its cells.
export function table(head, rows) {
  return el(
    "div",
    { className: "scroll", tabIndex: 0 },
    el(
      "table",
      {},
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          head.map((text) => el("th", { scope: "col" }, text)),
        ),
      ),
      el(
        "tbody",
        {},
        rows.map(([name, ...cells]) => el("tr", {}, el("th", { scope: "row" }, name), cells)),
      ),
    ),
  );
}
