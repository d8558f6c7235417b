// "Match my table": tunes the foes until the party falls as often as the user's own does.
import { labelOf, set } from "./bench.js";
import { form, inquiry, openDialog, waitingLine } from "./dialog.js";
import { el, labelled, problemLine, textBox } from "./dom.js";
import { page } from "./page.js";

export function openMatch() {
  const search = inquiry("match");
  const seen = { falls: "5", days: "5" };
  const box = (name, properties) =>
    textBox(seen[name], (text) => Object.assign(seen, { [name]: text }), {
      id: `match-${name}`,
      className: "number",
      inputMode: "decimal",
      ...properties,
    });

  async function submit() {
    const found = await search.ask(seen);
    if (found)
      set(
        page.form.Situation.find((field) => field.Key === found.Key),
        found.Value,
      );
  }

  openDialog("Match my table", () => [
    el(
      "p",
      {},
      "Real foes are slowed by distance, cover and spells, which the model leaves out. Say how often someone " +
        `drops to 0 HP in your game under ${labelOf(page.bench.Rulesets[0].Name)}, and the foes are tuned to that.`,
    ),
    form(
      submit,
      labelled("Someone drops", box("falls", { autofocus: true }), "times"),
      labelled("in", box("days"), "adventuring days"),
      el("button", { className: "primary" }, "Tune the foes"),
    ),
    problemLine(search.problem),
    el("div", { "aria-live": "polite" }, waitingLine(search), search.answer && el("p", {}, search.answer.Verdict)),
  ]);
}
