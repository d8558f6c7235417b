// The target finder: which value of one setting brings a measure nearest to a number.
/** @import { Part } from "./dom.js" */
import { edited, labelOf, set } from "./bench.js";
import { closeDialog, form, Inquiry, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { allFields } from "./fields.js";
import { page, show } from "./page.js";
import { button, cell, labelled, menu, table, textBox } from "./widgets.js";

export function openTarget() {
  const fields = allFields().filter((field) => field.Stops && !field.Idle && !field.When);
  const measures = page.numbers?.Measures ?? [];
  const search = new Inquiry("tune");
  const choice = { field: fields[0], measure: measures[0], target: measures[0].Share ? "25" : "1" };

  /** @param {Partial<typeof choice>} news */
  function choose(news) {
    Object.assign(choice, news);
    search.clear();
    show();
  }
  function submit() {
    const target = choice.measure.Share ? choice.target.replace(/\s*%?\s*$/, "%") : choice.target;
    search.ask({ vary: choice.field.Key, measure: choice.measure.Name, target });
  }
  /** @type {(found: Live.TuningRow) => [string, ...Part[]]} */
  function row({ Shown, Result, Value }) {
    function use() {
      closeDialog();
      set(choice.field, Value);
    }
    return [Shown, cell(Result), cell(button("Use", use, { "aria-label": `Use ${Shown}` }))];
  }
  function content() {
    const settings = fields.map(({ Key, Label }) => ({ Name: Key, Label }));
    const chooseField = (/** @type {string} */ key) => choose({ field: fields.find(({ Key }) => Key === key) });
    const chooseMeasure = (/** @type {string} */ name) => choose({ measure: measures.find((m) => m.Name === name) });
    const box = textBox(choice.target, (target) => choose({ target }), { class: "number", inputmode: "decimal" });
    return [
      form(
        submit,
        labelled("Change", menu(settings, choice.field.Key, chooseField, { autofocus: true })),
        labelled("to bring", menu(measures, choice.measure.Name, chooseMeasure)),
        labelled("to", box, choice.measure.Share && "%"),
        el("button", { class: "primary" }, "Find the value"),
      ),
      search.shown(({ Verdict, Head, Rows }) => [el("p", {}, Verdict), table(Head, Rows?.map(row) ?? [])]),
    ];
  }
  openDialog(() => `Reach a target under ${labelOf(edited())}`, content);
}
