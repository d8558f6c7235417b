// The target finder: which value of one setting brings a measure nearest to a number.
import { labelOf, set } from "./bench.js";
import { closeDialog, form, inquiry, openDialog, waitingLine } from "./dialog.js";
import { button, el, labelled, menu, problemLine, table, textBox } from "./dom.js";
import { page, show } from "./page.js";

export function openTarget() {
  const fields = [...page.form.Rules, ...page.form.Situation].filter((f) => f.Stops && !f.Idle && !f.Event);
  const measures = page.numbers.Measures;
  const search = inquiry("tune");
  const choice = { field: fields[0], measure: measures[0], target: page.bench.Campaign ? "1" : "25" };

  function choose(news) {
    Object.assign(choice, news);
    search.answer = null;
    show();
  }
  function submit() {
    const target = choice.measure.Share ? choice.target.replace(/\s*%?\s*$/, "%") : choice.target;
    search.ask({ vary: choice.field.Key, measure: choice.measure.Name, target });
  }
  function use(value) {
    closeDialog();
    set(choice.field, value);
  }
  const row = (found) => [
    found.Shown,
    el("td", {}, found.Result),
    el(
      "td",
      {},
      button("Use", () => use(found.Value), { "aria-label": `Use ${found.Shown}` }),
    ),
  ];

  openDialog(`Reach a target under ${labelOf(page.bench.Edited)}`, () => [
    form(
      submit,
      labelled(
        "Change",
        menu(
          fields.map((f) => ({ Name: f.Key, Label: f.Label })),
          choice.field.Key,
          (key) => choose({ field: fields.find((f) => f.Key === key) }),
          { autofocus: true },
        ),
      ),
      labelled(
        "to bring",
        menu(measures, choice.measure.Name, (name) => choose({ measure: measures.find((m) => m.Name === name) })),
      ),
      labelled(
        "to",
        textBox(choice.target, (target) => choose({ target }), {
          id: "target",
          className: "number",
          inputMode: "decimal",
        }),
        choice.measure.Share && "%",
      ),
      el("button", { className: "primary" }, "Find the value"),
    ),
    problemLine(search.problem),
    el(
      "div",
      { "aria-live": "polite" },
      waitingLine(search),
      search.answer && [el("p", {}, search.answer.Verdict), table(search.answer.Head, search.answer.Rows.map(row))],
    ),
  ]);
}
