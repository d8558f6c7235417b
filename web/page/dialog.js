// The tools open in a dialog, one at a time. What one was asking is cancelled when it closes.
/** @import { Query } from "./answers.js" */
/** @import { Part } from "./dom.js" */
import { ask, messageOf } from "./answers.js";
import { el } from "./dom.js";
import { page, show } from "./page.js";
import { cross, problemLine, softLine } from "./widgets.js";

let open = new AbortController();

/** @type {(title: () => string, content: () => Part) => void} */
export function openDialog(title, content) {
  open.abort();
  open = new AbortController();
  show({ dialog: { title, content } });
  document.querySelector("dialog")?.showModal();
}

export const closeDialog = () => document.querySelector("dialog")?.close();

export function dialog() {
  function onclose() {
    if (document.querySelector("dialog")?.open) return; // another has opened since
    open.abort();
    show({ dialog: null });
  }
  return el(
    "dialog",
    { onclose, "aria-labelledby": "dialog-title" },
    page.dialog && [
      el(
        "div",
        { class: "heading" },
        el("h2", { id: "dialog-title" }, page.dialog.title()),
        cross("Close", closeDialog),
      ),
      el("div", { class: "content" }, page.dialog.content()),
    ],
  );
}

/**
 * A tool's latest question and its answer.
 * @template {keyof Live.Routes} Route
 */
export class Inquiry {
  /** @type {Live.Routes[Route] | null} */
  answer = null;
  problem = "";
  waiting = false;
  asking = new AbortController();

  /** @param {Route} route */
  constructor(route) {
    this.route = route;
  }

  /** Forgets the answer, and any question that is on its way. */
  clear() {
    this.asking.abort();
    Object.assign(this, { answer: null, problem: "", waiting: false });
  }

  /**
   * With keep, an answer stays until the next one comes. It returns null if it fails or is superseded.
   * @param {Query} more
   */
  async ask(more, { keep = false } = {}) {
    this.asking.abort();
    const asking = new AbortController();
    open.signal.addEventListener("abort", () => asking.abort(), { signal: asking.signal });
    Object.assign(this, { asking, answer: keep ? this.answer : null, problem: "", waiting: true });
    show();
    const outcome = await ask(this.route, more, asking.signal).then(
      (answer) => ({ answer }),
      (error) => ({ answer: null, problem: messageOf(error) }),
    );
    if (asking.signal.aborted) return null;
    Object.assign(this, outcome, { waiting: false });
    show();
    return this.answer;
  }

  /**
   * Shows the answer, or why there is none.
   * @param {(answer: Live.Routes[Route]) => Part} describe
   */
  shown(describe) {
    const working = el("progress", { "aria-label": "At work" });
    return el(
      "div",
      { key: this.route, "aria-live": "polite", "aria-busy": this.waiting },
      problemLine(this.problem),
      this.answer ? describe(this.answer) : this.waiting && softLine("Working it out…", working),
    );
  }
}

/**
 * A row of controls that is submitted by Enter.
 * @type {(submit: () => void, ...content: Part[]) => Part}
 */
export function form(submit, ...content) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  return el("form", { class: "row", onsubmit }, content);
}
