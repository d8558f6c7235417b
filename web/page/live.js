// Starts the page, and ties its parts together.
import { arrive, remember } from "./address.js";
import { askFor, chartRoom, refresh, refreshForm } from "./answers.js";
import { render } from "./dom.js";
import { layout } from "./layout.js";
import { on, page, show } from "./page.js";

function draw() {
  document.title = page.bench?.Title ? `${page.bench.Title} · Death’s Door` : "Death’s Door";
  // On a phone the cards are above the settings, and one that grows must not push a slider from under a thumb.
  const editorTop = () => document.getElementById("editor")?.getBoundingClientRect().top;
  const before = editorTop();
  render(document.getElementById("page"), [layout()]);
  if (before < innerHeight / 2) scrollBy(0, editorTop() - before);
}

function begin(bench, notices) {
  if (bench.Campaign !== page.bench?.Campaign) Object.assign(page, { numbers: null, charts: null });
  if (bench.Campaign && !page.bench) page.tab = "situation";
  arrive(bench);
  show({ bench, notices, problem: "", busy: true });
  refresh();
}

async function openAddress() {
  const here = location.href;
  try {
    const opened = await askFor("open", { address: location.hash.slice(1) });
    if (here === location.href) begin(opened.Bench, opened.Notices ?? []);
  } catch (error) {
    show({ problem: error.message, busy: false });
  }
}

on("shown", draw);
on("searched", () => refreshForm().catch((error) => show({ problem: error.message })));
on("changed", (control) => {
  // An embedded page must leave the Back button of the post around it alone.
  if (!page.bench.Embed) remember(page.bench, control);
  refresh();
  draw();
});

addEventListener("popstate", ({ state }) => {
  document.querySelector("dialog")?.close();
  if (state) begin(structuredClone(state), []);
  else openAddress();
});

addEventListener("resize", () => {
  if (page.charts && Math.abs(chartRoom().width - page.charts.Width) > 20) refresh();
});

draw();
openAddress();
