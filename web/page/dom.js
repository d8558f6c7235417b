// Drawing. Each part of the page describes itself with el, and render brings the document into line with
// that. Nodes are kept wherever they can be, so a new answer never takes the focus or a slider from the
// user's hand. Text goes in as text nodes and never as markup, since it may come from someone else's link.

/**
 * An element's attributes and handlers. An attribute that is false or undefined is left out, unless it is one
 * of ARIA's. A `key` tells an element from its neighbours, and every item of a list that can change needs one.
 * @typedef {{
 *   key?: string | number, value?: string, checked?: boolean, style?: string,
 *   onclick?: (event: MouseEvent) => void, onsubmit?: (event: Event) => void,
 *   oninput?: (event: {target: HTMLInputElement}) => void, onchange?: (event: {target: HTMLInputElement}) => void,
 *   [attribute: string]: unknown,
 * }} Properties
 */
/** @typedef {{tag: string, properties: Properties, children: Part[]}} Described */
/** @typedef {Described | string | false | null | undefined | Parts} Part */
/** @typedef {Part[]} Parts */

/**
 * Describes an element. Children that are false, null or "" are left out.
 * @type {(tag: string, properties?: Properties, ...children: Part[]) => Described}
 */
export const el = (tag, properties = {}, ...children) => ({ tag, properties, children });

/** @type {WeakMap<Node, Described>} */
const drawnAs = new WeakMap();

/** @type {(part: Part) => (Described | string)[]} */
const flatten = (part) => (Array.isArray(part) ? part.flatMap(flatten) : part ? [part] : []);

/** @param {Described | string} child */
function identity(child) {
  if (typeof child === "string") return "";
  return `${child.tag} ${child.properties.key ?? child.properties.id ?? child.properties.class}`;
}

/**
 * Makes an element's children as described.
 * @param {Element} parent
 * @param {Part} part
 */
export function render(parent, part) {
  const focused = document.activeElement;
  renderChildren(parent, part);
  // A node that is moved loses the focus.
  if (focused instanceof HTMLElement && document.activeElement === document.body) {
    focused.focus({ preventScroll: true });
  }
}

/** @type {(parent: Element, part: Part) => void} */
function renderChildren(parent, part) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map(); // by identity, last first
  for (const node of [...parent.childNodes].reverse()) {
    const name = identity(drawnAs.get(node) ?? "");
    if (!spare.get(name)?.push(node)) spare.set(name, [node]);
  }
  const wanted = flatten(part);
  const nodes = wanted.map((child) => spare.get(identity(child))?.pop() ?? create(child));
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, i) => {
    if (node !== next) parent.insertBefore(node, next);
    next = node.nextSibling;
    update(node, wanted[i]);
  });
}

/** @param {Described | string} child */
const create = (child) => (typeof child === "string" ? new Text() : document.createElement(child.tag));

/** @type {(node: ChildNode, child: Described | string) => void} */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLInputElement} */ (node);
  const before = drawnAs.get(node)?.properties ?? {};
  drawnAs.set(node, child);
  renderChildren(element, child.children);
  const { key, value, checked, ...others } = child.properties;
  for (const name of Object.keys({ ...before, ...others })) {
    if (others[name] !== before[name] && !["key", "value", "checked"].includes(name)) put(element, name, others[name]);
  }
  // These come last, since a menu's value must be among its options and a slider's within its range.
  if (value !== undefined || before.value !== undefined) putValue(element, value ?? "", before.value);
  if (checked !== undefined || before.checked !== undefined) element.checked = checked ?? false;
}

/** @type {(element: HTMLElement, name: string, value: unknown) => void} */
function put(element, name, value) {
  if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
  // The page's security policy refuses a style that is given as an attribute.
  else if (name === "style") element.style.cssText = String(value ?? "");
  else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
}

/**
 * Gives a control its value, without disturbing a box that the user is typing in or has selected.
 * @type {(control: HTMLInputElement, value: string, before: string | undefined) => void}
 */
function putValue(control, value, before) {
  if (control.value === value && before !== undefined) return;
  const inHand = control === document.activeElement && typeof control.selectionStart === "number";
  if (inHand && control.value !== before) return;
  const selected = inHand && control.selectionStart !== control.selectionEnd;
  control.value = value;
  if (selected) control.select();
}
