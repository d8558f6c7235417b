// What a game master asks first of one fight or an adventure: how deadly it is, and where.
/** @import { Part } from "./dom.js" */
import { edited, labelOf } from "./bench.js";
import { el } from "./dom.js";
import { page } from "./page.js";
import { openStory } from "./story.js";
import { button, cell, figure, paragraphs, softLine, table } from "./widgets.js";

export function risks() {
  const told = page.numbers?.Risks;
  if (!told) return null;
  const ofOneFight = page.bench.Play === "fight";
  return el(
    "section",
    { class: ofOneFight ? "risks one" : "risks", key: "risks", "aria-label": "The risk" },
    el("h2", {}, ofOneFight ? "Is this fight too deadly" : "Where is the risk", ` under ${labelOf(edited())}?`),
    el("div", { class: "answer" }, paragraphs(told.Lead)),
    table([...(told.Head ?? []), ""], told.Rows?.map(row) ?? []),
    softLine("“Tell it” plays a run of that fight in which someone dies, blow by blow."),
  );
}

/** @type {(risk: Live.Risk) => [string, ...Part[]]} */
function row(risk) {
  const tell = () =>
    openStory({
      fight: risk.Fight,
      play: risk.Play,
      find: risk.Find,
      about: risk.Play ? `${risk.Name} foes` : risk.Name,
    });
  const bars = risk.Values?.map((score) => el("td", { class: "share", style: `--share: ${score.Bar}` }, figure(score)));
  const teller = button("Tell it", tell, { class: "quiet", "aria-label": `Tell a deadly run: ${risk.Name}` });
  return [risk.Name, risk.Verdict && el("td", { class: "word" }, risk.Verdict), bars, cell(teller)];
}
