// The fights and rests in order: one fight, an adventure, or the day that is repeated.
/** @import { Part } from "./dom.js" */
import { changeEntries, entries, put } from "./bench.js";
import { el } from "./dom.js";
import { openMonsters } from "./monsters.js";
import { idOf, page } from "./page.js";
import { button, capital, cross, focus, fold, labelled, menu, problemLine, softLine, textBox } from "./widgets.js";

const usualDifficulty = "moderate";

/** @param {Live.Entry} entry */
const isFight = (entry) => !/^((short|long) rest|level (up|\d+))$/.test(entry.Text);

/** @param {Live.Entry} entry */
export const hasMonsters = (entry) => !page.stock.Difficulties?.some(({ Name }) => Name === entry.Text);

export function fights() {
  const { Play: play } = page.bench;
  const list = el("ol", { class: "fights" }, entries().map(item));
  if (play === "fight") return fold("The foes", true, "", list);
  const disabled = entries().length >= (page.stock.MostEntries?.[play] ?? 0);
  /** @type {(label: string, text: string) => Part} */
  const adder = (label, text) =>
    button(label, () => changeEntries((all) => all.push({ Text: text, Set: {} })), { id: `add-${text}`, disabled });
  const adders = [
    adder("Add a fight", usualDifficulty),
    adder("Add a short rest", "short rest"),
    play === "adventure" && [adder("Add a long rest", "long rest"), adder("Add a level", "level up")],
  ];
  return fold(play === "day" ? "Each day" : "The adventure", true, "", list, el("div", { class: "row" }, adders));
}

/** @type {(entry: Live.Entry, place: number, all: Live.Entry[]) => Part} */
function item(entry, place, all) {
  const number = all.slice(0, place + 1).filter(isFight).length;
  const title = isFight(entry) ? `Fight ${number}` : capital(entry.Text);
  function remove() {
    focus(`add-${usualDifficulty}`);
    changeEntries((list) => list.splice(place, 1));
  }
  const moveUp = () => changeEntries((list) => list.splice(place - 1, 2, list[place], list[place - 1]));
  const heading = el(
    "div",
    { class: "row" },
    el("strong", {}, title),
    isFight(entry) && page.bench.Play === "adventure" && optionBox(place, "name", `Name of ${title}`, "Its name"),
    place > 0 && button("↑", moveUp, { class: "icon", "aria-label": `Earlier: ${title}` }),
    (!isFight(entry) || all.filter(isFight).length > 1) && cross(`Remove: ${title}`, remove),
  );
  return el(
    "li",
    { key: idOf(entry), role: "group", "aria-label": title },
    page.bench.Play !== "fight" && heading,
    isFight(entry) ? fight(entry, place, title) : problemLine(page.entries.get(idOf(entry))?.Problem),
  );
}

/** @type {(place: number, option: string, value: string) => void} */
const setOption = (place, option, value) =>
  changeEntries((all) => put(all[place].Set, option, value || null), `${option}-${place}`);

/** @type {(place: number, option: string, label: string, placeholder: string) => Part} */
const optionBox = (place, option, label, placeholder) =>
  textBox(entries()[place].Set[option] ?? "", (text) => setOption(place, option, text), {
    class: `option-${option}`,
    "aria-label": label,
    placeholder,
  });

/** @type {(place: number, text: string) => void} */
export const setFoes = (place, text) =>
  changeEntries((all) => Object.assign(all[place], { Text: text || usualDifficulty }), `foes-${place}`);

/** @type {(entry: Live.Entry, place: number, title: string) => Part} */
function fight(entry, place, title) {
  // With monsters in the box the menu is shut, since one slip in it would discard them.
  const named = hasMonsters(entry);
  const choices = named ? [{ Name: entry.Text, Label: "These monsters" }] : (page.stock.Difficulties ?? []);
  const label = `Difficulty of ${title}`;
  const surprises = [
    { Name: "", Label: "nobody" },
    { Name: "party", Label: "the party" },
    { Name: "foes", Label: "the foes" },
  ];
  const surprise = menu(surprises, entry.Set.surprise ?? "", (side) => setOption(place, "surprise", side));
  const options = el(
    "details",
    { open: "surprise" in entry.Set || "rounds" in entry.Set || undefined },
    el("summary", {}, "Surprise and time"),
    labelled("Surprised:", surprise),
    labelled("Ends after", optionBox(place, "rounds", `Rounds of ${title}`, "any"), "rounds"),
  );
  return [
    el(
      "div",
      { class: "row" },
      menu(choices, entry.Text, (name) => setFoes(place, name), { "aria-label": label, disabled: named }),
      button("Monsters…", () => openMonsters(place, title), { "aria-label": `Choose monsters: ${title}` }),
    ),
    foes(place, title),
    page.bench.Play !== "day" && options,
  ];
}

/**
 * The box in which a fight's monsters are typed, and how they were understood.
 * @type {(place: number, title: string) => Part}
 */
export function foes(place, title) {
  const entry = entries()[place];
  const told = page.entries.get(idOf(entry));
  return [
    textBox(hasMonsters(entry) ? entry.Text : "", (text) => setFoes(place, text), {
      class: "foes",
      placeholder: "or type: 2 ogres + wolf",
      "aria-label": `Foes of ${title}`,
      "aria-invalid": Boolean(told?.Problem),
    }),
    el(
      "div",
      { class: "lineup", role: "status" },
      problemLine(told?.Problem),
      told?.Lineup && softLine(told.Lineup),
      told?.LeftOut && el("p", { class: "note" }, told.LeftOut),
    ),
  ];
}
