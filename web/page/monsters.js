// Choosing a fight's monsters: from the bestiary, or by pasting a stat block.
/** @import { Part } from "./dom.js" */
import { entries } from "./bench.js";
import { closeDialog, Inquiry, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { foes, hasMonsters, setFoes } from "./fights.js";
import { page, show } from "./page.js";
import { playedLines } from "./party.js";
import { button, cell, repeater, segments, softLine, table, textArea, textBox } from "./widgets.js";

/**
 * Adds one monster to a fight, whose foes are written "2 ogre + 1 wolf".
 * @type {(place: number, name: string) => void}
 */
function addMonster(place, name) {
  const entry = entries()[place];
  const parts = hasMonsters(entry) ? entry.Text.split("+").map((part) => part.trim()) : [];
  const at = parts.findIndex((part) => part.replace(/^\d+ /, "") === name);
  if (at < 0) parts.push(`1 ${name}`);
  else parts[at] = `${(parseInt(parts[at], 10) || 1) + 1} ${name}`;
  setFoes(place, parts.filter(Boolean).join(" + "));
}

/** @type {(place: number, title: string) => void} */
export function openMonsters(place, title) {
  const search = new Inquiry("monsters");
  const block = new Inquiry("statblock");
  const typed = { way: "search", search: "", block: "" };
  const ways = [
    { Name: "search", Label: "Search" },
    { Name: "paste", Label: "Paste a stat block" },
  ];

  /** @param {string} text */
  function find(text) {
    typed.search = text;
    search.ask({ search: text }, { keep: true });
  }
  /** @type {(monster: Live.MonsterRow) => [string, Part]} */
  function row({ Name, Book, CR, AC, HP }) {
    const add = repeater("Add", () => addMonster(place, Name), { "aria-label": `Add ${Name}` });
    return [Name, [Book, CR, AC, HP, add].map((part) => cell(part))];
  }
  const searching = () => [
    textBox(typed.search, find, {
      type: "search",
      autofocus: true,
      placeholder: "ogre, dragon, cr 3…",
      "aria-label": "Find a monster",
    }),
    search.shown(({ Monsters, Note }) => [
      Monsters && table(["Monster", "Edition", "CR", "AC", "HP", ""], Monsters.map(row)),
      softLine(Note),
    ]),
  ];

  /** @param {string} text */
  function paste(text) {
    typed.block = text;
    if (text.trim()) return block.ask({ text }, { keep: true });
    block.clear();
    show();
  }
  /** @param {Live.PastedMonster} monster */
  function read(monster) {
    function add() {
      Object.assign(page.bench.Table, monster.Set);
      addMonster(place, monster.Name);
    }
    return [
      el("p", {}, el("strong", {}, monster.Name), `: ${monster.Summary}`),
      playedLines(monster),
      repeater("Add to the fight", add, { disabled: block.waiting }),
    ];
  }
  const pasting = () => [
    textArea(typed.block, paste, {
      rows: 8,
      placeholder: "Copy the whole block, from its name on, from a book, a web page or a Homebrewery document.",
      "aria-label": "The stat block",
    }),
    block.shown(read),
  ];

  /** @param {string} way */
  function choose(way) {
    typed.way = way;
    show();
  }
  openDialog(
    () => `Monsters of ${title.toLowerCase()}`,
    () => [
      segments("Where from", ways, typed.way, choose),
      el("div", { key: typed.way, class: "finding" }, typed.way === "search" ? searching() : pasting()),
      el("div", { class: "chosen" }, foes(place, title), button("Done", closeDialog, { class: "primary" })),
    ],
  );
  find("");
}
