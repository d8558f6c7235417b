// "Match my table": tunes the foes until the party falls as often as the user's own does.
/** @import { Part } from "./dom.js" */
import { labelOf, setAll } from "./bench.js";
import { form, Inquiry, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { page } from "./page.js";
import { labelled, textBox } from "./widgets.js";

export function openMatch() {
  const search = new Inquiry("match");
  const seen = { falls: "5", days: "5" };
  /** @type {(name: keyof typeof seen) => Part} */
  const box = (name) =>
    textBox(seen[name], (text) => Object.assign(seen, { [name]: text }), {
      class: "number",
      inputmode: "decimal",
      autofocus: name === "falls",
    });

  async function submit() {
    const found = await search.ask(seen);
    if (found) setAll(found.SetUp);
  }

  const text =
    "Real foes are slowed by distance and cover, which the model leaves out. Say how often someone drops to " +
    `0 HP in your game under ${labelOf(page.bench.Rulesets[0])}, and the foes are tuned to that.`;
  openDialog(
    () => "Match my table",
    () => [
      el("p", {}, text),
      form(
        submit,
        labelled("Someone drops", box("falls"), "times"),
        labelled("in", box("days"), "adventuring days"),
        el("button", { class: "primary" }, "Tune the foes"),
      ),
      search.shown((found) => el("p", {}, found.Verdict)),
    ],
  );
}
