// All that the page knows at this moment. Every part of it is drawn from here.

export const page = {
  // These three are set before anything but the loading screen is drawn.
  /** What the user has set up, which the address holds. */
  bench: /** @type {Live.Bench} */ ({}),
  /** The choices and limits, which never change. */
  stock: /** @type {Live.Stock} */ ({}),
  /** The settings and the rulesets in words, as last answered. */
  form: /** @type {Live.Form} */ ({}),
  started: false,

  // An answer may be older than the bench, so its parts are kept by the id of what they are about.
  /** @type {Map<number, Live.Card>} */
  cards: new Map(),
  /** @type {Map<number, Live.MemberForm>} */
  members: new Map(),
  /** @type {Map<number, Live.EntryForm>} */
  entries: new Map(),
  /** @type {Map<number, Live.ScoreRow>} */
  scores: new Map(),
  /** @type {Map<number, string>} Why a ruleset that could be read has no numbers. */
  failures: new Map(),

  /** @type {Live.Numbers | null} */
  numbers: null,
  /** @type {Live.ChartSet | null} These come after the numbers, and stay while newer ones are drawn. */
  charts: null,
  /** @type {Live.ChartSet | null} The charts of many situations, which come last. */
  grids: null,
  /** Why there are no numbers. */
  problem: "",
  /** Why the work ended after the first numbers. */
  stopped: "",
  /** @type {string[]} About the address or the file that was opened. */
  notices: [],
  /** The numbers are older than the bench. */
  busy: true,
  /** More is on its way: charts, or sharper numbers. */
  working: true,
  /** The share of the engine that has arrived, where it must be downloaded. */
  loaded: 0,
  /** The control that was last changed. */
  touched: "",
  search: "",
  tab: "rules",
  /** A file is being dragged over the page. */
  dragging: false,
  /** @type {{title: () => string, content: () => import("./dom.js").Part} | null} */
  dialog: null,
};

/** Forgets the results, when they are of something else than what is now shown. */
export function clearResults() {
  Object.assign(page, { numbers: null, charts: null, grids: null, scores: new Map(), failures: new Map() });
}

/**
 * Tells a ruleset, a member or a fight from the others, whatever its name and place become. Copies share it.
 * @param {object & {id?: number}} item
 */
export function idOf(item) {
  item.id ??= ++lastId;
  return item.id;
}

let lastId = 0;

/**
 * The three things that can happen: "shown" asks only for a redraw, "searched" also for a new form, and
 * "changed" for new numbers and a new address.
 * @typedef {"shown" | "searched" | "changed"} Happening
 */
const events = new EventTarget();

/** @type {(name: Happening, listener: () => void) => void} */
export const on = (name, listener) => events.addEventListener(name, listener);

/** @param {Happening} name */
export const announce = (name) => events.dispatchEvent(new Event(name));

/** @param {Partial<typeof page>} news */
export function show(news = {}) {
  Object.assign(page, news);
  announce("shown");
}
