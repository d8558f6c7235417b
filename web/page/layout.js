// The page as a whole.
import { published } from "./backend.js";
import { edited, labelOf, showTable } from "./bench.js";
import { cards } from "./cards.js";
import { charts } from "./charts.js";
import { dialog } from "./dialog.js";
import { button, capital, cross, el, focus } from "./dom.js";
import { editor } from "./editor.js";
import { embedded, openEmbed } from "./embed.js";
import { fileButtons } from "./files.js";
import { openHandout } from "./handout.js";
import { page, show } from "./page.js";
import { openStory } from "./story.js";
import { openTarget } from "./target.js";

export function layout() {
  if (!page.bench || !page.form) return loading();
  if (page.bench.Embed) return embedded();
  return el(
    "div",
    { className: "workbench" },
    button("Skip to the settings", () => focus("editor"), { className: "skip" }),
    header(),
    el("main", { id: "results", tabIndex: -1, "aria-busy": page.busy }, notices(), cards(), footing(), tools()),
    editor(),
    charts(),
    credits(),
    ticker(),
    dialog(),
  );
}

function loading() {
  const percent = Math.round(100 * page.loaded);
  const waiting = el(
    "label",
    {},
    percent ? `Loading the engine: ${percent}%` : "Loading…",
    el("progress", { max: 100, value: percent }),
  );
  const failed = [
    el("p", { className: "alert", role: "alert" }, capital(page.problem)),
    el("a", { href: location.pathname }, "Start afresh"),
  ];
  return el("div", { className: "loading" }, el("h1", {}, "Death’s Door"), page.problem ? failed : waiting);
}

function header() {
  const mode = (text, campaign) =>
    button(text, () => showTable(campaign), { "aria-pressed": page.bench.Campaign === campaign });
  return el(
    "header",
    {},
    el(
      "div",
      { className: "brand" },
      el("h1", {}, "Death’s Door"),
      el("p", {}, page.bench.Title || "What your dying rules really do"),
    ),
    el(
      "div",
      { className: "segments", role: "group", "aria-label": "What to play" },
      mode("One character", false),
      mode("My table", true),
    ),
    el("nav", { "aria-label": "Keep and share" }, fileButtons(), button("Embed", openEmbed)),
  );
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
        { className: "notice", role: "status" },
        el(
          "div",
          {},
          page.notices.map((text) => el("p", {}, capital(text))),
        ),
        cross("Dismiss", dismiss),
      ),
    problems.length > 0 &&
      el(
        "div",
        { className: "alert", role: "alert" },
        problems.map((text) => el("p", {}, capital(text))),
      ),
  ];
}

// footing says what the numbers rest on.
function footing() {
  const { numbers } = page;
  if (!numbers) return null;
  const sharpening = page.bench.Campaign && numbers.More;
  return el(
    "div",
    { className: "footing" },
    el("p", {}, el("strong", {}, numbers.Method, sharpening && " Sharpening…"), " ", numbers.Assumptions),
    numbers.Caveats?.map((text) => el("p", {}, text)),
    numbers.Stopped && el("p", { className: "problem" }, capital(numbers.Stopped)),
  );
}

function tools() {
  const disabled = !page.numbers?.Measures;
  return el(
    "div",
    { className: "tools", role: "group", "aria-label": "Tools" },
    el("span", {}, "With ", el("strong", {}, labelOf(edited().Name)), ":"),
    button("Reach a target", openTarget, { disabled }),
    button(page.bench.Campaign ? "Tell a fight" : "Tell a fall", openStory, { disabled }),
    button("Players’ handout", openHandout, { disabled }),
  );
}

function credits() {
  return el(
    "footer",
    {},
    page.form.Credits?.map((text) => el("p", {}, text)),
    published && el("a", { href: "licenses.txt" }, "Licences"),
  );
}

// ticker keeps the main number in sight on a phone, and speaks it to a screen reader.
function ticker() {
  const lead = page.numbers?.Rows.find((row) => row.Name === page.bench.Edited)?.Values[0];
  const change = lead?.Shift ? `(${lead.Change})` : "";
  const parts = lead ? [`${labelOf(page.bench.Edited)}:`, lead.Text, lead.Interval, page.numbers.Head[0], change] : [];
  const text = parts.filter(Boolean).join(" ");
  const sharpening = page.bench.Campaign && Boolean(page.numbers?.More);
  return el(
    "div",
    { className: "ticker" },
    el("p", { role: "status", "aria-busy": page.busy || sharpening }, text),
    button("Results", () => focus("results")),
    button("Settings", () => focus("editor")),
  );
}
