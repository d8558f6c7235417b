// The party: a card for each member, with a class or a sheet, and any numbers of their own.
/** @import { Part } from "./dom.js" */
import { changeParty, freeName, members, put } from "./bench.js";
import { el } from "./dom.js";
import { fieldRow } from "./fields.js";
import { pickFiles } from "./files.js";
import { idOf, page } from "./page.js";
import { button, capital, cross, focus, menu, nameBox, problemLine, softLine } from "./widgets.js";

export function party() {
  const disabled = members().length >= page.stock.MostMembers;
  const add = () => changeParty((all) => all.push({ Name: freeName("fighter", all), Set: { role: "fighter" } }));
  return [
    members().map(card),
    el(
      "div",
      { class: "row" },
      button("Add a member", add, { id: "add-member", disabled }),
      button("Open their sheets", pickFiles),
    ),
    softLine("Or drop Foundry VTT and D&D Beyond exports (.json) on the page. They never leave this computer."),
  ];
}

/**
 * A member's number stays as typed even where it is the class's, since the class's follows the level.
 * @type {(member: Live.Member, field: Live.Field, label?: string) => Part}
 */
function memberField(member, field, label = field.Label) {
  const id = `member-${idOf(member)}-${field.Key}`;
  const place = members().indexOf(member);
  /** @param {string | null} value */
  const change = (value) =>
    changeParty((all) => put(all[place].Set, field.Key, value === "" && !field.Start ? null : value), id);
  return fieldRow({ ...field, Label: label }, member.Set, change, id);
}

/**
 * Says what is played of a member or a monster, and what is not.
 * @param {Live.Played} played
 */
export const playedLines = ({ Played, LeftOut }) => [
  Played && softLine(el("strong", {}, "Played: "), Played),
  LeftOut && el("p", { class: "note" }, el("strong", {}, "Not played: "), LeftOut),
];

/** @type {(member: Live.Member, form: Live.MemberForm | undefined) => Part} */
function details(member, form) {
  const fields = (/** @type {boolean} */ basic) =>
    form?.Fields?.filter((field) => field.Basic === basic).map((field) => memberField(member, field));
  const gaps = form?.LeftOut && page.stock.SheetField in member.Set;
  return el(
    "details",
    {},
    el("summary", {}, form?.Summary || "…", gaps && el("span", { class: "note" }, " · some is not played")),
    el("div", { class: "sheet" }, fields(true)),
    form && playedLines(form),
    el("details", {}, el("summary", {}, "Potions, bonuses and more"), fields(false)),
  );
}

/** @type {(member: Live.Member, place: number) => Part} */
function card(member, place) {
  const form = page.members.get(idOf(member));
  const others = () => members().filter((_, i) => i !== place);
  /** @param {string} typed */
  function rename(typed) {
    const name = freeName(typed.trim() || member.Name, others());
    changeParty((all) => Object.assign(all[place], { Name: name }));
    return name;
  }
  /** @param {string} role */
  const setClass = (role) =>
    changeParty((all) => {
      // Someone who is named for their class goes on being so.
      if (member.Name.replace(/ \d+$/, "") === member.Set.role) all[place].Name = freeName(role, others());
      all[place].Set.role = role;
    });
  function remove() {
    focus("add-member");
    changeParty((all) => all.splice(place, 1));
  }
  /** @type {import("./widgets.js").Choice[]} */
  const choices = [...(page.stock.Classes ?? [])];
  const { role = "" } = member.Set; // a file may give one that the menu lacks, such as "sorcerer 5/warlock 2"
  if (!choices.some(({ Name }) => Name === role)) choices.push({ Name: role, Label: capital(role) });
  // A sheet has its own classes, which a slip in a menu must not replace.
  const classes =
    page.stock.SheetField in member.Set
      ? el("span", { class: "soft" }, form?.Class)
      : menu(choices, member.Set.role, setClass, { "aria-label": `Class of ${member.Name}` });
  return el(
    "div",
    { key: idOf(member), class: "member", role: "group", "aria-label": member.Name },
    el(
      "div",
      { class: "row" },
      nameBox(member.Name, rename, `Name of member ${place + 1}`),
      classes,
      members().length > 1 && cross(`Remove ${member.Name}`, remove),
    ),
    problemLine(form?.Problem),
    details(member, form),
  );
}

/** Returns each member's settings that the search matches, with their ranks. */
export function foundForMembers() {
  if (!page.bench.Campaign) return [];
  return members().flatMap((member) =>
    (page.members.get(idOf(member))?.Fields ?? [])
      .filter((field) => field.Rank)
      .map((field) => ({ rank: field.Rank, part: memberField(member, field, `${member.Name}: ${field.Label}`) })),
  );
}
