// The ways in which the user can change the bench: the rulesets, the situation and the table.
import { announce, clearResults, idOf, page } from "./page.js";

export const edited = () => page.bench.Rulesets.find((r) => r.Name === page.bench.Edited) ?? page.bench.Rulesets[0];

/** @param {Live.Ruleset} ruleset */
export const isBuiltIn = (ruleset) => ruleset.Name === ruleset.Base;

/**
 * Returns what the page calls a ruleset. One that the user has not named is called after its rules.
 * @param {Live.Ruleset} ruleset
 */
export function labelOf(ruleset) {
  const card = page.cards.get(idOf(ruleset));
  const offer = page.stock.Offered?.find((other) => other.Ruleset.Name === ruleset.Name);
  return card?.Name === ruleset.Name ? card.Label : (offer?.Label ?? ruleset.Name);
}

/**
 * Says why a ruleset has no numbers, or returns "".
 * @param {Live.Ruleset} ruleset
 */
export const problemOf = (ruleset) => page.cards.get(idOf(ruleset))?.Problem || page.failures.get(idOf(ruleset)) || "";

/** Reports a change. Changes in quick succession to one control are one step of the history. */
export function changed(control = "") {
  page.touched = control;
  announce("changed");
}

/**
 * Names that differ only in case, hyphens and spaces are one name to the engine.
 * @param {string} name
 */
const plain = (name) =>
  name
    .toLowerCase()
    .replace(/[\s_‐‑–—-]+/g, " ")
    .trim();

/** @type {(wanted: string, taken: {Name: string}[]) => string} */
export function freeName(wanted, taken) {
  let name = wanted;
  for (let n = 2; taken.some((other) => plain(other.Name) === plain(name)); n++) name = `${wanted} ${n}`;
  return name;
}

/** @type {(wanted: string, except?: Live.Ruleset) => string} */
function freeRulesetName(wanted, except) {
  const builtIns = page.stock.Offered?.map((offer) => offer.Ruleset).filter(isBuiltIn) ?? [];
  return freeName(wanted, [...page.bench.Rulesets.filter((r) => r !== except), ...builtIns]);
}

/**
 * Puts a copy of a ruleset on the bench, and has it edited. It returns null if there is no room.
 * @type {(ruleset: Live.Ruleset, at: number) => Live.Ruleset | null}
 */
function insert(ruleset, at) {
  if (page.bench.Rulesets.length >= page.stock.MostRulesets) {
    page.notices = [`The page shows at most ${page.stock.MostRulesets} rulesets. Remove one to make room.`];
    return null;
  }
  const own = { ...structuredClone(ruleset), id: undefined };
  page.bench.Rulesets.splice(at, 0, own);
  page.bench.Edited = own.Name;
  return own;
}

/** @param {Live.Ruleset} ruleset */
export function insertCopy(ruleset) {
  const name = freeRulesetName(isBuiltIn(ruleset) ? page.stock.Unnamed : ruleset.Name.replace(/ \d+$/, ""));
  return insert({ ...ruleset, Name: name, Title: "", Summary: "" }, page.bench.Rulesets.indexOf(ruleset) + 1);
}

/** @param {Live.Ruleset} ruleset */
export function add(ruleset) {
  const name = isBuiltIn(ruleset) ? ruleset.Name : freeRulesetName(ruleset.Name);
  if (page.bench.Rulesets.some((r) => r.Name === name)) page.bench.Edited = name;
  else insert({ ...ruleset, Name: name }, page.bench.Rulesets.length);
  changed();
}

/** @param {Live.Ruleset} ruleset */
export function copy(ruleset) {
  insertCopy(ruleset);
  changed();
}

/** @param {Live.Ruleset} ruleset */
export function remove(ruleset) {
  const left = page.bench.Rulesets.filter((r) => r !== ruleset);
  if (ruleset === edited()) page.bench.Edited = left[left.length - 1].Name;
  page.bench.Rulesets = left;
  changed();
}

/**
 * Returns the name that the ruleset ends up with.
 * @type {(ruleset: Live.Ruleset, typed: string) => string}
 */
export function rename(ruleset, typed) {
  const name = freeRulesetName(typed.trim().replace(/\s+/g, " ") || ruleset.Name, ruleset);
  if (ruleset === edited()) page.bench.Edited = name;
  ruleset.Name = name;
  changed();
  return labelOf(ruleset);
}

/** @param {Live.Ruleset} ruleset */
export function putFirst(ruleset) {
  page.bench.Rulesets = [ruleset, ...page.bench.Rulesets.filter((r) => r !== ruleset)];
  changed();
}

/** @param {string} name */
export function edit(name) {
  page.bench.Edited = name;
  changed("edit");
}

/**
 * Changes a ruleset. A built-in stays as it is, and gets a house rule beside it.
 * @type {(ruleset: Live.Ruleset, change: (own: Live.Ruleset) => void, control?: string) => void}
 */
export function changeRules(ruleset, change, control) {
  const own = isBuiltIn(ruleset) ? insertCopy(ruleset) : ruleset;
  if (own) change(own);
  changed(control);
}

/**
 * Ticks or unticks a rule of the catalogue. A ruleset's own settings would hide the rule's, so they are
 * shelved for as long as it is ticked.
 * @type {(own: Live.Ruleset, name: string, ticked: boolean) => void}
 */
export function setRule(own, name, ticked) {
  own.With = own.With.filter((other) => other !== name).concat(ticked ? [name] : []);
  const [from, to] = ticked ? [own.Set, own.Shelved] : [own.Shelved, own.Set];
  for (const key of page.stock.RuleKeys?.[name] ?? []) {
    if (key in from) to[key] ??= from[key];
    delete from[key];
  }
}

/** Returns the settings of the lone character or of the table, whichever is shown. */
const situation = () => (page.bench.Campaign ? page.bench.Table : page.bench.Situation);

/**
 * Returns where the bench keeps a field's value.
 * @param {Live.Field} field
 */
export const settingsOf = (field) => (field.OfRuleset ? edited().Set : situation());

/**
 * Gives a setting a value, or with null, takes it away.
 * @type {(settings: Live.Settings, key: string, value: string | null) => void}
 */
export function put(settings, key, value) {
  if (value === null) delete settings[key];
  else settings[key] = value;
}

/** @type {(field: Live.Field, value: string | null) => void} */
export function set(field, value) {
  const own = value === field.Start && !field.Follows ? null : value;
  if (field.OfRuleset) {
    changeRules(edited(), (ruleset) => put(ruleset.Set, field.Key, own), field.Key);
  } else {
    put(situation(), field.Key, own);
    changed(field.Key);
  }
}

/**
 * Makes several settings, of the edited ruleset and of the situation, in one step. "" takes one away.
 * @param {Live.Settings} settings
 */
export function setAll(settings) {
  for (const [key, value] of Object.entries(settings)) {
    const ofRuleset = key.startsWith("rules.");
    if (ofRuleset && isBuiltIn(edited()) && !insertCopy(edited())) break;
    put(ofRuleset ? edited().Set : situation(), key, value || null);
  }
  changed();
}

/** Shows the lone character or the table, and for a table, one fight, an adventure or a repeated day. */
export function showTable(/** @type {boolean} */ campaign, play = page.bench.Play) {
  if (campaign === page.bench.Campaign && play === page.bench.Play) return;
  Object.assign(page.bench, { Campaign: campaign, Play: play });
  clearResults();
  if (campaign) page.tab = "situation";
  changed();
}

// The bench lists no members or fights until the usual ones are changed, which keeps its address short.
export const members = () => (page.bench.Members.length ? page.bench.Members : page.stock.Usual.Members);

export const entries = () => page.bench.Entries[page.bench.Play] ?? page.stock.Usual.Entries[page.bench.Play];

/** @type {(change: (party: Live.Member[]) => void, control?: string) => void} */
export function changeParty(change, control) {
  page.bench.Members = structuredClone(members());
  change(page.bench.Members);
  changed(control);
}

/** @type {(change: (list: Live.Entry[]) => void, control?: string) => void} */
export function changeEntries(change, control) {
  page.bench.Entries[page.bench.Play] = structuredClone(entries());
  change(entries());
  changed(control);
}

/**
 * Shows another bench.
 * @param {Live.Bench} bench
 */
export function replace(bench) {
  if (bench.Campaign !== page.bench.Campaign || bench.Play !== page.bench.Play) clearResults();
  page.bench = bench;
}
