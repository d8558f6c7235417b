// The ways in which the user can change the bench: the rulesets, the situation and the table.
import { announce, page } from "./page.js";

export const edited = () => page.bench.Rulesets.find((r) => r.Name === page.bench.Edited);

export const isBuiltIn = (ruleset) => ruleset.Name === ruleset.Base;

export const labelOf = (name) => page.form?.Offered.find((offer) => offer.Ruleset.Name === name)?.Label ?? name;

// changed reports a change. Changes in quick succession to one control are one step of the history.
export const changed = (control = "") => announce("changed", control);

// Names that differ only in case, hyphens and spaces are one name to the engine.
const plain = (name) =>
  name
    .toLowerCase()
    .replace(/[\s_‐‑–—-]+/g, " ")
    .trim();

export function freeName(wanted, taken) {
  let name = wanted;
  for (let n = 2; taken.some((other) => plain(other) === plain(name)); n++) name = `${wanted} ${n}`;
  return name;
}

function freeRulesetName(wanted, except) {
  const others = page.bench.Rulesets.filter((r) => r !== except);
  const builtIns = page.form.Offered.map((offer) => offer.Ruleset).filter(isBuiltIn);
  return freeName(
    wanted,
    [...others, ...builtIns].map((r) => r.Name),
  );
}

// insert puts a ruleset on the bench, and has it edited. It returns null if there is no room.
function insert(ruleset, at) {
  if (page.bench.Rulesets.length >= page.form.MostRulesets) {
    page.notices = [`The page shows at most ${page.form.MostRulesets} rulesets. Remove one to make room.`];
    return null;
  }
  page.bench.Rulesets.splice(at, 0, ruleset);
  page.bench.Edited = ruleset.Name;
  return ruleset;
}

function insertCopy(ruleset) {
  const name = freeRulesetName(isBuiltIn(ruleset) ? "House rule" : ruleset.Name.replace(/ \d+$/, ""));
  return insert(
    { ...structuredClone(ruleset), Name: name, Title: "", Summary: "" },
    page.bench.Rulesets.indexOf(ruleset) + 1,
  );
}

export function add(ruleset) {
  const name = isBuiltIn(ruleset) ? ruleset.Name : freeRulesetName(ruleset.Name);
  if (page.bench.Rulesets.some((r) => r.Name === name)) page.bench.Edited = name;
  else insert({ ...structuredClone(ruleset), Name: name }, page.bench.Rulesets.length);
  changed();
}

export function copy(ruleset) {
  insertCopy(ruleset);
  changed();
}

export function remove(ruleset) {
  page.bench.Rulesets = page.bench.Rulesets.filter((r) => r !== ruleset);
  if (!edited()) page.bench.Edited = page.bench.Rulesets.at(-1).Name;
  changed();
}

// rename returns the name that the ruleset ends up with.
export function rename(ruleset, typed) {
  const name = freeRulesetName(typed.trim().replace(/\s+/g, " ") || ruleset.Name, ruleset);
  if (ruleset === edited()) page.bench.Edited = name;
  ruleset.Name = name;
  changed();
  return name;
}

export function putFirst(ruleset) {
  page.bench.Rulesets = [ruleset, ...page.bench.Rulesets.filter((r) => r !== ruleset)];
  changed();
}

export function edit(name) {
  page.bench.Edited = name;
  changed("edit");
}

// changeRules changes a ruleset. A built-in stays as it is, and gets a house rule beside it.
export function changeRules(ruleset, change, control) {
  const own = isBuiltIn(ruleset) ? insertCopy(ruleset) : ruleset;
  if (own) change(own);
  changed(control);
}

// settingsOf returns where the bench keeps a field's value.
export function settingsOf(field) {
  if (field.OfRuleset) return edited().Set;
  return page.bench.Campaign ? page.bench.Table : page.bench.Situation;
}

function put(settings, field, value) {
  if (value === null || value === field.Start) delete settings[field.Key];
  else settings[field.Key] = value;
}

export function set(field, value) {
  if (field.OfRuleset) {
    changeRules(edited(), (own) => put(own.Set, field, value), field.Key);
  } else {
    put(settingsOf(field), field, value);
    changed(field.Key);
  }
}

export function showTable(campaign) {
  page.bench.Campaign = campaign;
  Object.assign(page, { numbers: null, charts: null });
  if (campaign) page.tab = "situation";
  changed();
}
