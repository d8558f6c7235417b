// The party: a card for each member, with a role and any numbers of their own.
import { changed, freeName } from "./bench.js";
import { button, capital, cross, el, focus, menu, nameBox } from "./dom.js";
import { fieldRow } from "./fields.js";
import { page } from "./page.js";

// The bench lists no members until the usual party is changed.
const members = () => (page.bench.Members.length ? page.bench.Members : structuredClone(page.form.UsualMembers));

function changeParty(change, control) {
  page.bench.Members = members();
  const result = change(page.bench.Members);
  changed(control);
  return result;
}

const names = (party) => party.map((member) => member.Name);

export function party() {
  const all = members();
  const add = () =>
    changeParty((party) => party.push({ Name: freeName("fighter", names(party)), Set: { role: "fighter" } }));
  return [
    all.map((member, i) => card(member, i, all.length)),
    all.length < page.form.MostMembers && button("Add a member", add, { id: "add-member" }),
  ];
}

// A member's number stays as typed even where it is the role's, since the role's follows level and CON.
function memberField(field, i, label = field.Label) {
  const id = `member-${i}-${field.Key}`;
  function put({ Set: settings }, value) {
    if (value === null) delete settings[field.Key];
    else settings[field.Key] = value;
  }
  const change = (value) => changeParty((party) => put(party[i], value), id);
  return fieldRow({ ...field, Label: label }, members()[i].Set, change, id);
}

// numbers has those of a character sheet in a grid, and folds the rarer ones away.
function numbers(form, i) {
  const fields = (basic) => form.Fields.filter((field) => field.Basic === basic).map((field) => memberField(field, i));
  return el(
    "details",
    {},
    el("summary", {}, form.Summary),
    el("div", { className: "sheet" }, fields(true)),
    el("details", {}, el("summary", {}, "Potions, bonuses and more"), fields(false)),
  );
}

function card(member, i, count) {
  const form = page.form.Members?.[i];
  const rename = (typed) =>
    changeParty((party) => {
      party[i].Name = freeName(typed.trim() || member.Name, names(party.filter((_, j) => j !== i)));
      return party[i].Name;
    });
  const setRole = (role) =>
    changeParty((party) => {
      // Someone who is named for their role goes on being so.
      if (member.Name.replace(/ \d+$/, "") === member.Set.role) party[i].Name = freeName(role, names(party));
      party[i].Set.role = role;
    });
  function remove() {
    changeParty((party) => party.splice(i, 1));
    focus("add-member");
  }
  const roles = page.form.Roles.map((role) => ({ Name: role, Label: capital(role) }));
  return el(
    "div",
    { className: "member", role: "group", "aria-label": member.Name },
    el(
      "div",
      { className: "row" },
      nameBox(member.Name, rename, { className: "name", "aria-label": `Name of member ${i + 1}` }),
      menu(roles, member.Set.role, setRole, { "aria-label": `Role of ${member.Name}` }),
      count > 1 && cross(`Remove ${member.Name}`, remove),
    ),
    form && numbers(form, i),
  );
}

// foundForMembers returns each member's settings that the search matches, with their ranks.
export function foundForMembers() {
  if (!page.bench.Campaign) return [];
  return members().flatMap((member, i) =>
    (page.form.Members?.[i]?.Fields ?? [])
      .filter((field) => field.Rank)
      .map((field) => ({ rank: field.Rank, part: memberField(field, i, `${member.Name}: ${field.Label}`) })),
  );
}
