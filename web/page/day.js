// A day: its fights and short rests in order, each fight a difficulty or monsters found by search.
import { changed } from "./bench.js";
import { closeDialog, inquiry, openDialog } from "./dialog.js";
import { button, capital, cross, el, focus, menu, problemLine, table, textBox } from "./dom.js";
import { page } from "./page.js";

const shortRest = "short rest";

// The bench lists no day until the usual one is changed.
const entries = () => (page.bench.Day.length ? page.bench.Day : [...page.form.UsualDay]);

function changeDay(change) {
  page.bench.Day = entries();
  change(page.bench.Day);
  changed();
}

const hasMonsters = (entry) => entry !== shortRest && !page.form.Difficulties.includes(entry);

// A fight of monsters is written "2 ogre + 1 wolf".
function groupsOf(entry) {
  if (!hasMonsters(entry)) return [];
  return entry.split(" + ").map((part) => {
    const [, count = 1, name] = part.match(/^(?:(\d+) )?(.*)$/s);
    return { count: Number(count), name };
  });
}

function addMonsters(i, name, more) {
  changeDay((day) => {
    const groups = groupsOf(day[i]);
    if (!groups.some((group) => group.name === name)) groups.push({ count: 0, name });
    groups.find((group) => group.name === name).count += more;
    day[i] =
      groups
        .filter((group) => group.count > 0)
        .map((group) => `${group.count} ${group.name}`)
        .join(" + ") || page.form.Difficulties[0];
  });
}

export function day() {
  const all = entries();
  const disabled = all.length >= page.form.MostEntries;
  const add = (entry) => () => changeDay((day) => day.push(entry));
  return [
    el(
      "ol",
      { className: "day" },
      all.map((entry, i) => item(entry, i, all)),
    ),
    el(
      "div",
      { className: "row" },
      button("Add a fight", add(page.form.Difficulties[1]), { id: "add-fight", disabled }),
      button("Add a short rest", add(shortRest), { disabled }),
    ),
  ];
}

function item(entry, i, all) {
  const fights = all.filter((other) => other !== shortRest).length;
  const number = all.slice(0, i + 1).filter((other) => other !== shortRest).length;
  const title = entry === shortRest ? "Short rest" : `Fight ${number}`;
  function remove() {
    changeDay((day) => day.splice(i, 1));
    focus("add-fight");
  }
  function moveUp() {
    changeDay((day) => day.splice(i - 1, 2, day[i], day[i - 1]));
    focus(i > 1 ? `earlier-${i - 1}` : "add-fight");
  }
  return el(
    "li",
    { role: "group", "aria-label": title },
    el(
      "div",
      { className: "row" },
      el("strong", {}, title),
      entry !== shortRest && difficultyMenu(entry, i, title),
      i > 0 && button("↑", moveUp, { id: `earlier-${i}`, className: "icon", "aria-label": `Earlier: ${title}` }),
      (entry === shortRest || fights > 1) && cross(`Remove: ${title}`, remove),
    ),
    entry !== shortRest && [
      foes(i),
      button(hasMonsters(entry) ? "Add monsters" : "Choose monsters", () => openMonsters(i, title), {
        className: "quiet",
      }),
    ],
  );
}

function difficultyMenu(entry, i, title) {
  const choices = page.form.Difficulties.map((name) => ({ Name: name, Label: `${capital(name)} difficulty` }));
  if (hasMonsters(entry)) choices.unshift({ Name: entry, Label: "These monsters" });
  return menu(choices, entry, (choice) => changeDay((day) => day.splice(i, 1, choice)), {
    "aria-label": `Foes of ${title}`,
  });
}

function foes(i) {
  const entry = entries()[i];
  const told = page.form.Day?.[i] ?? {};
  const stepper = ({ count, name }) =>
    el(
      "div",
      { key: name, className: "row stepper" },
      el("span", {}, `${count} × ${name}`),
      button("−", () => addMonsters(i, name, -1), { className: "icon", "aria-label": `One fewer ${name}` }),
      button("+", () => addMonsters(i, name, 1), { className: "icon", "aria-label": `One more ${name}` }),
    );
  return [
    groupsOf(entry).map(stepper),
    problemLine(told.Problem),
    el(
      "p",
      { className: "soft", role: "status" },
      !hasMonsters(entry) && told.Lineup && `${capital(told.Lineup)}. `,
      told.Rating,
    ),
  ];
}

function openMonsters(i, title) {
  const search = inquiry("monsters");
  let text = "";
  function type(typed) {
    text = typed;
    search.ask({ search: text }, { keep: true });
  }
  const row = (monster) => [
    monster.Name,
    ...[monster.CR, monster.XP, monster.AC, monster.HP].map((n) => el("td", {}, n)),
    el(
      "td",
      {},
      button("Add", () => addMonsters(i, monster.Name, 1), { "aria-label": `Add ${monster.Name}` }),
    ),
  ];
  openDialog(`Monsters of ${title.toLowerCase()}`, () => [
    textBox(text, type, {
      type: "search",
      autofocus: true,
      placeholder: "ogre, wolf, dragon…",
      "aria-label": "Find a monster",
    }),
    problemLine(search.problem),
    search.answer && [
      search.answer.Monsters && table(["Monster", "CR", "XP", "AC", "HP", ""], search.answer.Monsters.map(row)),
      el("p", { className: "soft" }, search.answer.Note),
      el("small", {}, search.answer.Credit),
    ],
    el("div", { className: "chosen" }, foes(i), button("Done", closeDialog, { className: "primary" })),
  ]);
  type("");
}
