// One fall or one fight, told roll by roll.
import { labelOf, set } from "./bench.js";
import { inquiry, openDialog, waitingLine } from "./dialog.js";
import { button, el, labelled, menu, problemLine } from "./dom.js";
import { page, show } from "./page.js";

export function openStory() {
  const story = inquiry("story");
  const endings = [{ Name: "", Label: "Any" }, ...page.numbers.Endings];
  let ending = endings[0];

  function choose(name) {
    ending = endings.find((other) => other.Name === name);
    Object.assign(story, { answer: null, problem: "" });
    if (ending.Needs) show();
    else story.ask({ find: name, seed: 1 });
  }
  function another() {
    story.ask({ find: ending.Name, seed: story.answer?.Seed ?? 1, another: Boolean(story.answer) }, { keep: true });
  }
  function setUp() {
    const fields = [...page.form.Rules, ...page.form.Situation];
    for (const [key, value] of Object.entries(ending.SetUp))
      set(
        fields.find((field) => field.Key === key),
        value,
      );
    ending.Needs = "";
    page.dialog.title = title();
    document.getElementById("ending").focus();
    choose(ending.Name);
  }

  const title = () => `${page.bench.Campaign ? "A fight" : "A fall"} under ${labelOf(page.bench.Edited)}`;
  const label = (other) => (other.Needs ? `${other.Label} (needs a change)` : other.Label);
  openDialog(title(), () => [
    el(
      "div",
      { className: "row" },
      labelled(
        "Ending",
        menu(
          endings.map((other) => ({ Name: other.Name, Label: label(other) })),
          ending.Name,
          choose,
          { id: "ending", autofocus: true },
        ),
      ),
      button("Another", another, { className: "primary", disabled: Boolean(ending.Needs) }),
    ),
    problemLine(story.problem),
    el(
      "div",
      { id: "story", "aria-live": "polite" },
      ending.Needs
        ? [el("p", {}, ending.Needs), ending.SetUp && button("Set that up", setUp)]
        : [waitingLine(story), story.answer && told(story.answer)],
    ),
  ]);
  choose("");
}

function told(story) {
  return [
    story.Ending && el("p", {}, el("strong", {}, story.Ending)),
    story.Steered &&
      el("p", { className: "soft" }, "This ending is too rare to wait for, so dice were rerolled until it came."),
    el("div", { className: "scenes" }, story.Scenes.map(scene)),
  ];
}

function scene({ Name, Lines }) {
  if (!Lines) return el("h3", {}, Name);
  return [
    el("b", {}, Name),
    el(
      "div",
      {},
      Lines.map((line) => el("p", { className: line.Roll ? "soft" : "" }, line.Text)),
    ),
  ];
}
