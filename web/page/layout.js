// The page as a whole.
import { published } from "./backend.js";
import { edited, labelOf, showTable } from "./bench.js";
import { cards } from "./cards.js";
import { charts } from "./charts.js";
import { dialog } from "./dialog.js";
import { el } from "./dom.js";
import { editor } from "./editor.js";
import { embedded, openEmbed } from "./embed.js";
import { fileButtons } from "./files.js";
import { openHandout } from "./handout.js";
import { idOf, page, show } from "./page.js";
import { openRanking } from "./ranking.js";
import { risks } from "./risks.js";
import { openStory } from "./story.js";
import { openTarget } from "./target.js";
import { button, capital, cross, focus, goTo, paragraphs, problemLine, repeater, segments } from "./widgets.js";

export function layout() {
  if (!page.started) return loading();
  if (page.bench.Embed) return embedded();
  return el(
    "div",
    { class: "workbench" },
    button("Skip to the settings", () => goTo("editor"), { class: "skip" }),
    header(),
    el(
      "main",
      { id: "results", tabindex: -1, "aria-busy": page.busy },
      plays(),
      notices(),
      risks(),
      cards(),
      tools(),
      footing(),
    ),
    editor(),
    charts(),
    el("footer", {}, paragraphs(page.form.Credits), published && el("a", { href: "licenses.txt" }, "Licences")),
    ticker(),
    page.dragging && el("p", { class: "dropping" }, "Drop character sheets, stat blocks, rules or a scenario"),
    dialog(),
  );
}

function loading() {
  const percent = Math.min(100, Math.round(100 * page.loaded));
  const waiting = el(
    "label",
    {},
    percent ? `Loading the engine: ${percent}%` : "Loading…",
    el("progress", { max: 100, value: String(percent) }),
  );
  const failed = [
    el("p", { class: "alert", role: "alert" }, capital(page.problem)),
    el("a", { href: location.pathname }, "Start afresh"),
  ];
  return el("div", { class: "loading" }, el("h1", {}, "Death’s Door"), page.problem ? failed : waiting);
}

function header() {
  const kinds = [
    { Name: "alone", Label: "One character" },
    { Name: "table", Label: "My table" },
  ];
  const title = page.bench.Title || "What your dying rules really do";
  return el(
    "header",
    {},
    el("div", { class: "brand" }, el("h1", {}, "Death’s Door"), el("p", {}, title)),
    segments("Who plays", kinds, page.bench.Campaign ? "table" : "alone", (kind) => showTable(kind === "table")),
    el("nav", { "aria-label": "Keep and share" }, fileButtons(), button("Embed", openEmbed)),
  );
}

function plays() {
  const choices = [
    { Name: "fight", Label: "One fight" },
    { Name: "adventure", Label: "An adventure" },
    { Name: "day", Label: "A repeated day" },
  ];
  return page.bench.Campaign && segments("What to play", choices, page.bench.Play, (play) => showTable(true, play));
}

function notices() {
  function dismiss() {
    show({ notices: [] });
    focus("results");
  }
  const problems = [...(page.form.LeftOut ?? []), page.problem].filter(Boolean);
  return [
    page.notices.length > 0 &&
      el(
        "div",
        { class: "notice", role: "status" },
        el("div", {}, paragraphs(page.notices)),
        cross("Dismiss", dismiss),
      ),
    problems.length > 0 && el("div", { class: "alert", role: "alert" }, paragraphs(problems)),
  ];
}

/** Says what the numbers rest on. */
function footing() {
  const { numbers } = page;
  if (!numbers) return null;
  const sharpening = page.working && numbers.NextRuns > 0;
  return el(
    "div",
    { class: "footing" },
    el("p", { class: "method" }, numbers.Method, el("span", { class: sharpening ? "" : "unseen" }, " Sharpening…")),
    paragraphs(numbers.Assumptions),
    problemLine(page.stopped),
  );
}

function tools() {
  const disabled = !page.numbers?.Measures;
  return el(
    "div",
    { class: "tools", role: "group", "aria-label": "Tools" },
    button("Which rule does what I want?", openRanking, { disabled: disabled || !page.form.Catalogue }),
    button("Reach a target", openTarget, { disabled }),
    button(page.bench.Campaign ? "Tell a fight" : "Tell a fall", () => openStory(), { disabled }),
    button("Players’ handout", openHandout, { disabled }),
    el("span", { class: "soft" }, "under ", el("strong", {}, labelOf(edited()))),
  );
}

/** Keeps the main number in sight on a phone, and speaks it to a screen reader. */
function ticker() {
  const lead = page.scores.get(idOf(edited()))?.Values?.[0];
  const parts = lead && [lead.Text, lead.Interval, page.numbers?.Head?.[0], lead.Shift !== 0 && `(${lead.Change})`];
  const text = parts && [el("span", {}, `${labelOf(edited())}: `), el("span", {}, parts.filter(Boolean).join(" "))];
  return el(
    "div",
    { class: "ticker" },
    el("p", { role: "status", "aria-busy": page.working }, text),
    repeater("Results", () => goTo("results")),
    repeater("Settings", () => goTo("editor")),
    repeater("Charts", () => goTo("charts")),
  );
}
