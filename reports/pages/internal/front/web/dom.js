// Small helpers. All text goes in as text nodes, never as markup, since names come from users' files.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const spaced = (word) => word.replaceAll("_", " ");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// fill gives a menu its [value, label] pairs, and keeps the user's choice if it is still there.
export function fill(menu, pairs) {
  if (menu.dataset.pairs === JSON.stringify(pairs)) return;
  menu.dataset.pairs = JSON.stringify(pairs);
  const chosen = menu.value;
  menu.replaceChildren(...pairs.map(([value, label]) => el("option", { value }, label)));
  if (pairs.some(([value]) => value === chosen)) menu.value = chosen;
}

export function table(head, rows) {
  return el("table", {},
    el("thead", {}, el("tr", {}, ...head.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...rows.map(([name, ...cells]) => el("tr", {}, el("th", { scope: "row" }, name), ...cells))));
}

// route returns the address of one of the server's answers for a state.
export function route(path, state, more = {}) {
  return `${path}?${new URLSearchParams([...Object.entries(more), ...state])}`;
}

export async function ask(address, signal) {
  const response = await fetch(address, { signal }).catch((error) => {
    throw signal.aborted ? error : new Error("The page cannot reach simulate. Is `simulate serve` still running?");
  });
  if (!response.ok) throw new Error(capital((await response.text()).trim()));
  return response.json();
}
