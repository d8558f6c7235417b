// A chart and a few sliders for a post: the dialog that makes the <iframe>, and the page inside it.
import { linkTo } from "./address.js";
import { published } from "./backend.js";
import { labelOf, set, settingsOf } from "./bench.js";
import { image } from "./charts.js";
import { openDialog } from "./dialog.js";
import { capital, el, labelled, menu, problemLine, spaced, textBox } from "./dom.js";
import { slider, typedIn } from "./fields.js";
import { copyButton } from "./files.js";
import { page, show } from "./page.js";

const mostSliders = 4;
const allFields = () => [...(page.form.Rules ?? []), ...(page.form.Situation ?? [])];
const slides = (field) => field.Control === "slider" || field.Control === "switch" || field.Control === "menu";

export function embedded() {
  const picture = page.charts?.Pictures?.[0];
  const fields = page.bench.Sliders.map((key) => allFields().find((field) => field.Key === key && slides(field)));
  const whole = linkTo({ ...page.bench, Embed: "", Sliders: [] });
  const problem = [...page.notices, ...(page.form.LeftOut ?? []), page.problem].find(Boolean);
  return el(
    "main",
    { id: "results", className: "embedded", "aria-busy": page.busy },
    el("div", { id: "chart-room" }, picture && image(picture)),
    problemLine(problem),
    fields.filter(Boolean).slice(0, mostSliders).map(embeddedSlider),
    el("a", { href: whole, target: "_blank" }, "Change anything in Death’s Door"),
  );
}

function embeddedSlider(field) {
  const id = `key-${field.Key}-slider`;
  const typed = typedIn(settingsOf(field), field);
  const owner = field.OfRuleset && page.bench.Rulesets.length > 1 ? ` (${labelOf(page.bench.Edited)})` : "";
  return el(
    "div",
    { className: "slide" },
    el("label", { htmlFor: id }, field.Label + owner),
    el("output", { htmlFor: id }, { true: "on", false: "off" }[typed] ?? spaced(typed)),
    slider(field, typed, (value) => set(field, value), { id }),
  );
}

const entities = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
const attribute = (text) => text.replace(/[&"<>]/g, (character) => entities[character]);

export function openEmbed() {
  const fields = allFields().filter((field) => slides(field) && (!field.Idle || field.Key in settingsOf(field)));
  const isChanged = (field) => field.Key in settingsOf(field);
  const likely = [...fields.filter(isChanged), ...fields.filter((field) => field.Basic && !isChanged(field))];
  const rest = fields.filter((field) => !likely.includes(field) && !field.Event);
  const choice = { chart: "", sliders: likely.slice(0, 2).map((field) => field.Key), site: published };

  function choose(news) {
    Object.assign(choice, news);
    show();
  }
  function tick(field) {
    const checked = choice.sliders.includes(field.Key);
    const others = choice.sliders.filter((key) => key !== field.Key);
    const onchange = () => choose({ sliders: checked ? others : [...others, field.Key] });
    return el(
      "label",
      { className: "tick" },
      el("input", { type: "checkbox", checked, disabled: others.length >= mostSliders, onchange }),
      field.Label,
    );
  }

  openDialog("Embed a chart in a post", () => {
    const pictures = page.charts?.Pictures ?? [];
    const picture = pictures.find((other) => other.Name === choice.chart) ?? pictures[0];
    if (!picture) return el("p", {}, capital(page.problem || "the charts are on their way…"));
    const bench = { ...page.bench, Embed: picture.Name, Sliders: choice.sliders };
    const code =
      `<iframe src="${attribute(linkTo(bench, choice.site.trim()))}" title="${attribute(picture.Title)}" ` +
      `width="100%" height="${480 + 68 * choice.sliders.length}" style="border: 0; max-width: 760px" loading="lazy"></iframe>`;
    const ready = /^https?:\/\/\S+$/.test(choice.site.trim());
    return [
      labelled(
        "Chart",
        menu(
          pictures.map((other) => ({ Name: other.Name, Label: other.Title })),
          picture.Name,
          (chart) => choose({ chart }),
          { autofocus: true },
        ),
      ),
      el(
        "fieldset",
        {},
        el("legend", {}, `Sliders for your readers, up to ${mostSliders}`),
        el("div", { className: "ticks" }, [...likely, ...rest].map(tick)),
      ),
      !published && [
        el(
          "p",
          {},
          "Readers cannot reach this computer. Put the site folder on any web host, as the manual’s page " +
            "on the live page shows, and give its address here.",
        ),
        labelled(
          "Published at",
          textBox(choice.site, (site) => choose({ site }), { id: "site", placeholder: "https://…" }),
        ),
      ],
      ready &&
        el("textarea", { id: "embed-code", readOnly: true, rows: 4, "aria-label": "The code to paste", value: code }),
      el(
        "div",
        { className: "row" },
        ready && copyButton("Copy the code", () => code),
        el("a", { href: linkTo(bench), target: "_blank" }, "Preview"),
      ),
    ];
  });
}
