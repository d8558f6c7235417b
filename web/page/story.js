// One fall or one fight, told roll by roll.
/** @import { Part } from "./dom.js" */
import { edited, labelOf, setAll } from "./bench.js";
import { Inquiry, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { page } from "./page.js";
import { button, focus, labelled, menu, paragraphs, repeater, softLine } from "./widgets.js";

/**
 * With a fight's number, it tells a deadly run of that fight, against foes who play in a given way.
 * @param {{fight: number, play: string, find: string, about: string}} [deadly]
 */
export function openStory(deadly) {
  const story = new Inquiry("story");
  let find = deadly?.find ?? "";

  /** @param {string} ending */
  function choose(ending) {
    find = ending;
    story.ask({ ...deadly, find, seed: 1 });
  }
  function another() {
    const seed = story.answer?.Seed || 1;
    story.ask({ ...deadly, find, seed, another: Boolean(story.answer) }, { keep: true });
  }
  /** @param {Live.Settings} settings */
  function setUp(settings) {
    focus("ending"); // the button is about to go
    setAll(settings);
    choose(find);
  }
  /** @param {Live.Narration} answer */
  const told = ({ Needs, SetUp, Summary, Notes, Scenes }) => [
    Needs && el("p", {}, Needs),
    SetUp && button("Set that up", () => setUp(SetUp)),
    Summary && el("div", { class: "summary" }, paragraphs(Summary)),
    Notes?.map((note) => softLine(note)),
    el("div", { class: "scenes" }, Scenes?.map(scene)),
  ];
  function content() {
    const endings = [{ Name: "", Label: "Any" }, ...(page.numbers?.Endings ?? [])];
    const chooser = labelled("Ending", menu(endings, find, choose, { id: "ending", autofocus: true }));
    const again = repeater("Another", another, { class: "primary", disabled: Boolean(story.answer?.Needs) });
    return [el("div", { class: "row" }, !deadly && chooser, again), el("div", { id: "story" }, story.shown(told))];
  }
  const what = deadly?.about ?? (page.bench.Campaign ? "A fight" : "A fall");
  openDialog(() => `${what} under ${labelOf(edited())}`, content);
  choose(find);
}

/** @type {(scene: Live.Scene) => Part} */
function scene({ Name, Lines }) {
  if (!Lines) return el("h3", {}, Name);
  const lines = Lines.map((line) => el("p", { class: line.Mark }, line.Text));
  return [el("b", {}, Name), el("div", {}, lines)];
}
