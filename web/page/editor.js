// The settings: a search box, and a tab each for the rules and for the situation.
import { edit, edited, isBuiltIn, labelOf } from "./bench.js";
import { catalogue, tick } from "./catalogue.js";
import { button, el, labelled, menu, textBox } from "./dom.js";
import { benchField, fold, groups } from "./fields.js";
import { announce, page, show } from "./page.js";
import { foundForMembers, party } from "./party.js";
import { day } from "./day.js";
import { openMatch } from "./match.js";
import { scriptEditor } from "./script.js";
import { whenRules } from "./when.js";

export function editor() {
  const tab = (name, text) => button(text, () => show({ tab: name }), { "aria-pressed": page.tab === name });
  function search(text) {
    show({ search: text });
    announce("searched");
  }
  const searching = page.search.trim() !== "";
  return el(
    "aside",
    { id: "editor", tabIndex: -1, "aria-label": "Settings" },
    el(
      "div",
      { className: "finder" },
      textBox(page.search, search, {
        id: "search",
        type: "search",
        placeholder: "Find a setting: persist, advantage…",
        "aria-label": "Find a setting",
      }),
      !searching &&
        el(
          "div",
          { className: "segments", role: "group", "aria-label": "Settings of" },
          tab("rules", "Rules"),
          tab("situation", page.bench.Campaign ? "Party and foes" : "Situation"),
        ),
    ),
    searching ? found() : el("div", { key: page.tab }, page.tab === "rules" ? rules() : situation()),
  );
}

function whose() {
  const choices = page.bench.Rulesets.map((ruleset) => ({ Name: ruleset.Name, Label: labelOf(ruleset.Name) }));
  return el(
    "div",
    { className: "whose" },
    labelled("Rules of", menu(choices, page.bench.Edited, edit, { id: "edited" })),
    el(
      "p",
      { className: "soft" },
      isBuiltIn(edited()) ? "A change makes a house rule beside it." : "Changes go into this house rule.",
    ),
  );
}

function rules() {
  const fields = page.form.Rules ?? [];
  const plain = fields.filter((field) => !field.Event);
  return [
    whose(),
    catalogue(),
    whenRules(fields.filter((field) => field.Event)),
    groups(plain, plain.length < 15),
    scriptEditor(),
  ];
}

function situation() {
  if (page.form.Campaign !== page.bench.Campaign) return null; // its answer is on the way
  const fields = page.form.Situation;
  const basics = fields.filter((field) => field.Basic).map(benchField);
  const others = groups(fields.filter((field) => !field.Basic));
  if (!page.bench.Campaign)
    return [el("p", { className: "soft" }, "Every ruleset meets this same situation."), basics, others];
  return [
    el(
      "div",
      { className: "match" },
      button("Match my table", openMatch, { className: "primary", disabled: !page.numbers }),
      el("p", { className: "soft" }, "Tunes the foes until people drop as often as they do in your game."),
    ),
    basics,
    fold("The party", true, "", party()),
    fold("A day", true, "", day()),
    others,
  ];
}

// found lists what the search matches, best first.
function found() {
  const matches = (list, describe) =>
    (list ?? []).filter((item) => item.Rank).map((item) => ({ rank: item.Rank, part: describe(item) }));
  const sections = [
    { head: el("h2", {}, "The party"), hits: foundForMembers() },
    { head: el("h2", {}, "The situation"), hits: matches(page.form.Situation, benchField) },
    { head: whose(), hits: [...matches(page.form.Catalogue, tick), ...matches(page.form.Rules, benchField)] },
  ].filter((section) => section.hits.length);
  for (const { hits } of sections) hits.sort((a, b) => a.rank - b.rank);
  sections.sort((a, b) => a.hits[0].rank - b.hits[0].rank);
  const count = sections.flatMap((section) => section.hits).length;
  return el(
    "div",
    { key: "found" },
    el("p", { className: "soft", role: "status" }, count ? `${count} found.` : "No setting has those words."),
    sections.map(({ head, hits }) =>
      el(
        "section",
        {},
        head,
        hits.map((hit) => hit.part),
      ),
    ),
  );
}
