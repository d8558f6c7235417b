// Starts the page, and ties its parts together.
import { ask, chartRoom, messageOf, refresh, refreshForm } from "./answers.js";
import { replace } from "./bench.js";
import { closeDialog } from "./dialog.js";
import { render } from "./dom.js";
import { openFiles, undo } from "./files.js";
import { arrive, here, remember } from "./history.js";
import { layout } from "./layout.js";
import { on, page, show } from "./page.js";

/** Returns what must not move: the control under the pointer, or on a phone, the settings that fill the screen. */
function anchor() {
  const pointed = document.querySelector(":is(a, button, input, label, select, summary, textarea):hover");
  const editor = document.getElementById("editor");
  const editing = editor && editor.getBoundingClientRect().top < innerHeight / 2;
  const top = pointed?.getBoundingClientRect().top ?? -1;
  // After a tap, a phone goes on pointing at a control that has long been scrolled away.
  return top >= 0 && top < innerHeight ? pointed : editing ? editor : null;
}

/** @param {Element} element */
function scrollerOf(element) {
  const pane = element.parentElement?.closest("dialog, #editor");
  return pane && getComputedStyle(pane).overflowY === "auto" ? pane : window;
}

let drawing = false;

function draw() {
  // Taking a box away finishes what was typed in it, and that asks for another drawing in the midst of this one.
  if (drawing) return queueMicrotask(draw);
  drawing = true;
  document.title = page.bench.Title ? `${page.bench.Title} · Death’s Door` : "Death’s Door";
  const held = anchor();
  const before = held?.getBoundingClientRect().top ?? 0;
  try {
    render(/** @type {Element} */ (document.getElementById("page")), layout());
  } finally {
    drawing = false;
  }
  if (held?.isConnected) scrollerOf(held).scrollBy(0, held.getBoundingClientRect().top - before);
}

/** @type {(bench: Live.Bench, notices: string[]) => void} */
function begin(bench, notices) {
  if (bench.Campaign && !page.started) page.tab = "situation";
  replace(bench);
  arrive(bench);
  refresh();
  show({ notices, problem: "" });
}

async function openHere() {
  const link = location.href;
  const address = here();
  if (typeof address !== "string") return begin(address, []);
  page.busy = true;
  try {
    const opened = await ask("open", { address });
    if (link !== location.href) return;
    if (!page.started) page.stock = opened.Stock;
    begin(opened.Bench, opened.Notices ?? []);
  } catch (error) {
    show({ problem: messageOf(error), busy: false });
  }
}

on("shown", draw);
on("searched", () => refreshForm().catch((error) => show({ problem: messageOf(error) })));
on("changed", () => {
  refresh();
  // An embedded page must leave the Back button of the post around it alone.
  if (!page.bench.Embed) remember(page.bench, page.touched);
  draw();
});

addEventListener("popstate", () => {
  closeDialog();
  openHere();
});

addEventListener("resize", () => {
  if (page.charts && Math.abs(chartRoom().width - page.charts.Width) > 20) refresh();
});

addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("[type=text], [type=search], textarea");
  if (typing || page.dialog || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  undo(event.shiftKey ? 1 : -1);
});

// Without these, a browser leaves the page to show a file that is dropped on it.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (!page.dragging) show({ dragging: true });
});
addEventListener("dragleave", (event) => event.relatedTarget || show({ dragging: false }));
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  show({ dragging: false });
  if (page.started && !page.bench.Embed) openFiles([...event.dataTransfer.files]);
});

draw();
openHere();
