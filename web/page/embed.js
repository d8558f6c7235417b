// A chart and a few sliders for a post: the dialog that makes the <iframe>, and the page inside it.
import { faultOf, linkTo } from "./address.js";
import { published } from "./backend.js";
import { edited, isBuiltIn, labelOf, problemOf, set, settingsOf } from "./bench.js";
import { image, pictures } from "./charts.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { copyButton } from "./downloads.js";
import { allFields, slider, typedIn } from "./fields.js";
import { idOf, page, show } from "./page.js";
import { capital, checkBox, labelled, menu, problemLine, softLine, spaced, textBox } from "./widgets.js";

const mostSliders = 4;
const slidable = () => allFields().filter((field) => field.Stops);
const houseRules = () => page.bench.Rulesets.filter((ruleset) => !isBuiltIn(ruleset));

export function embedded() {
  const [picture] = pictures();
  const fields = page.bench.Sliders.flatMap((key) => slidable().filter((field) => field.Key === key));
  const whole = linkTo({ ...page.bench, Embed: "", Sliders: [] });
  const problems = [page.notices, page.form.LeftOut, page.problem, page.stopped, page.bench.Rulesets.map(problemOf)];
  return el(
    "main",
    { id: "results", class: "embedded", "aria-busy": page.busy },
    el("div", { id: "chart-room" }, picture && image(picture)),
    problemLine(problems.flat().find(Boolean) ?? ""),
    houseRules().map(inWords),
    fields.slice(0, mostSliders).map(embeddedSlider),
    el("a", { href: whole, target: "_blank" }, "Made with Death’s Door: change anything, or see the credits"),
  );
}

/**
 * Tells a reader what a house rule is.
 * @param {Live.Ruleset} ruleset
 */
function inWords(ruleset) {
  const card = page.cards.get(idOf(ruleset));
  const changes = card?.Changes?.map((change) => change.Sentence || `${change.Text}.`);
  const assumes = card?.Assumes && ` ${card.Assumes}`;
  return el(
    "p",
    { class: "rule" },
    el("strong", {}, `${labelOf(ruleset)}: `),
    changes?.join(" ") ?? card?.Summary,
    assumes,
  );
}

/** @param {Live.Field} field */
function embeddedSlider(field) {
  const id = `key-${field.Key}-slider`;
  const typed = typedIn(settingsOf(field), field);
  const owner = field.OfRuleset && page.bench.Rulesets.length > 1 ? ` (${labelOf(edited())})` : "";
  return el(
    "div",
    { key: id, class: "slide" },
    el("label", { for: id }, field.Label + owner),
    el("output", { for: id }, { true: "on", false: "off" }[typed] ?? spaced(typed)),
    slider(field, typed, (value) => set(field, value), { id }),
  );
}

/** @param {string} text */
const attribute = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {Live.Field} field */
const isChanged = (field) => field.Key in settingsOf(field);

/**
 * Returns the settings that can move a chart, the likeliest first.
 * @param {Live.Picture} picture
 */
function slidersFor(picture) {
  const fields = slidable().filter((field) => !field.Idle && !picture.Axes?.includes(field.Key));
  const unchanged = fields.filter((field) => !isChanged(field) && !field.When);
  return [...fields.filter(isChanged), ...unchanged.sort((a, b) => Number(b.Basic) - Number(a.Basic))];
}

export function openEmbed() {
  /** @type {{chart: string, sliders: string[] | null, site: string}} */
  const choice = { chart: "", sliders: null, site: published };
  /** @param {Partial<typeof choice>} news */
  function choose(news) {
    Object.assign(choice, news);
    show();
  }

  function content() {
    const picture = pictures().find((other) => other.Name === choice.chart) ?? pictures()[0];
    if (!picture) return el("p", {}, capital(page.problem || page.stopped || "the charts are on their way…"));
    const fields = slidersFor(picture);
    const keys = fields.map((field) => field.Key);
    const sliders = choice.sliders?.filter((key) => keys.includes(key)) ?? keys.slice(0, 2);
    const bench = { ...page.bench, Embed: picture.Name, Sliders: sliders };
    const link = linkTo(bench, choice.site.trim());
    const height = 500 + 68 * sliders.length + 56 * houseRules().length;
    const code =
      `<iframe src="${attribute(link)}" title="${attribute(picture.Title)}" width="100%" height="${height}" ` +
      'style="border: 0; max-width: 760px" loading="lazy"></iframe>';
    const ready = /^https?:\/\/\S+$/.test(choice.site.trim()) && !faultOf(link);
    const charts = pictures().map((other) => ({ Name: other.Name, Label: other.Title }));
    /** @param {Live.Field} field */
    function tick(field) {
      const others = sliders.filter((key) => key !== field.Key);
      const change = (/** @type {boolean} */ on) => choose({ sliders: on ? [...others, field.Key] : others });
      const box = checkBox(sliders.includes(field.Key), change, { disabled: others.length >= mostSliders });
      return el("label", { key: field.Key, class: "tick" }, box, field.Label);
    }
    const chartMenu = menu(charts, picture.Name, (chart) => choose({ chart }), { autofocus: true });
    const siteBox = textBox(choice.site, (site) => choose({ site }), { id: "site", placeholder: "https://…" });
    const legend = el("legend", {}, `Sliders for your readers, up to ${mostSliders}`);
    const preview = el("a", { href: linkTo(bench), target: "_blank" }, "Preview");
    return [
      labelled("Chart", chartMenu),
      el("fieldset", {}, legend, el("div", { class: "ticks" }, fields.map(tick))),
      !published && [
        el("p", {}, "Readers cannot reach this computer. Put the site folder on a web host, and give its address."),
        labelled("Published at", siteBox),
      ],
      problemLine(faultOf(link)),
      ready && el("textarea", { readonly: true, rows: 4, "aria-label": "The code to paste", value: code }),
      el("div", { class: "row" }, ready && copyButton("Copy the code", () => code), preview),
      softLine("Some blog hosts strip iframes. If yours does, post the chart’s PNG with a link to this page."),
    ];
  }
  openDialog(() => "Embed a chart in a post", content);
}
