// The settings: a search box, and a tab each for the rules and for the situation.
/** @import { Part } from "./dom.js" */
import { changeRules, edit, edited, isBuiltIn, labelOf } from "./bench.js";
import { catalogue, tick } from "./catalogue.js";
import { el } from "./dom.js";
import { benchField, groups, problemAt } from "./fields.js";
import { fights } from "./fights.js";
import { openMatch } from "./match.js";
import { announce, page, show } from "./page.js";
import { foundForMembers, party } from "./party.js";
import { whenRules } from "./when.js";
import { button, fold, labelled, menu, problemLine, segments, softLine, textArea, textBox } from "./widgets.js";

export function editor() {
  const tabs = [
    { Name: "rules", Label: "Rules" },
    { Name: "situation", Label: page.bench.Campaign ? "Party and foes" : "Situation" },
  ];
  /** @param {string} text */
  function search(text) {
    show({ search: text });
    announce("searched");
  }
  const searching = page.search.trim() !== "";
  return el(
    "aside",
    { id: "editor", tabindex: -1, "aria-label": "Settings" },
    el(
      "div",
      { class: "finder" },
      textBox(page.search, search, {
        id: "search",
        type: "search",
        placeholder: "Find a setting: persist, advantage…",
        "aria-label": "Find a setting",
      }),
      !searching && segments("Settings of", tabs, page.tab, (tab) => show({ tab })),
    ),
    searching ? found() : el("div", { key: page.tab }, page.tab === "rules" ? rules() : situation()),
  );
}

function whose() {
  const choices = page.bench.Rulesets.map((ruleset) => ({ Name: ruleset.Name, Label: labelOf(ruleset) }));
  return el(
    "div",
    { class: "whose" },
    labelled("Rules of", menu(choices, page.bench.Edited, edit, { id: "edited" })),
    softLine(isBuiltIn(edited()) ? "A change makes a house rule beside it." : "Changes go into this house rule."),
  );
}

function rules() {
  const fields = page.form.Rules ?? [];
  const plain = fields.filter((field) => !field.When);
  return [whose(), script(), catalogue(), whenRules(fields), groups(plain, plain.length < 15)];
}

/** The text of a ruleset that is the user's own script. */
function script() {
  if (edited().Base) return null;
  /** @param {string} text */
  const type = (text) => changeRules(edited(), (own) => Object.assign(own, { Script: text }), "script");
  const box = textArea(edited().Script, type, { id: "script", rows: 18, wrap: "off", "aria-label": "The script" });
  return fold("The script", true, "", box, problemLine(problemAt("script")));
}

function situation() {
  if (page.form.Campaign !== page.bench.Campaign) return null; // its answer is on the way
  const fields = page.form.Situation ?? [];
  const basics = fields.filter((field) => field.Basic);
  const others = groups(fields.filter((field) => !field.Basic));
  if (!page.bench.Campaign)
    return [softLine("Every ruleset meets this same situation."), basics.map(benchField), others];
  const match = el(
    "div",
    { class: "match" },
    button("Match my table", openMatch, { disabled: !page.numbers }),
    softLine("Tunes the foes until people drop as often as they do in your game."),
  );
  const [level, ...rest] = basics.map(benchField);
  return [fold("The party", true, "", level, party()), fights(), rest, page.bench.Play === "day" && match, others];
}

/** @typedef {{rank: number, part: Part}} Hit */

/** @type {<T extends {Rank: number}>(list: T[] | null, describe: (item: T) => Part) => Hit[]} */
const matches = (list, describe) =>
  (list ?? []).filter((item) => item.Rank).map((item) => ({ rank: item.Rank, part: describe(item) }));

/** Lists what the search matches, best first. */
function found() {
  const sections = [
    { head: whose(), hits: [...matches(page.form.Rules, benchField), ...matches(page.form.Catalogue, tick)] },
    { head: el("h2", {}, "The situation"), hits: matches(page.form.Situation, benchField) },
    { head: el("h2", {}, "The party"), hits: foundForMembers() },
  ]
    .map((section, key) => ({ ...section, key }))
    .filter((section) => section.hits.length);
  for (const { hits } of sections) hits.sort((a, b) => a.rank - b.rank);
  sections.sort((a, b) => a.hits[0].rank - b.hits[0].rank);
  const count = sections.flatMap((section) => section.hits).length;
  return el(
    "div",
    { key: "found" },
    el(
      "p",
      { class: "soft", role: "status", "aria-busy": page.form.Search !== page.search },
      page.form.Search === page.search && (count ? `${count} found.` : "No setting has those words."),
      "\u00a0",
    ),
    sections.map(({ key, head, hits }) => el("section", { key }, head, ...hits.map((hit) => hit.part))),
  );
}
