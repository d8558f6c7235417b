// The tools open in a dialog, one at a time. What one was asking is cancelled when it closes.
import { ask } from "./answers.js";
import { cross, el } from "./dom.js";
import { page, show } from "./page.js";

let asking = new AbortController();

export function openDialog(title, content) {
  show({ dialog: { title, content } });
  document.querySelector("dialog").showModal();
}

export const closeDialog = () => document.querySelector("dialog").close();

export function dialog() {
  function onclose({ target }) {
    if (target.open) return; // another has opened since
    asking.abort();
    show({ dialog: null });
  }
  return el(
    "dialog",
    { onclose, "aria-labelledby": "dialog-title" },
    page.dialog && [
      el(
        "div",
        { className: "heading" },
        el("h2", { id: "dialog-title" }, page.dialog.title),
        cross("Close", closeDialog),
      ),
      el("div", { key: page.dialog.title, className: "content" }, page.dialog.content()),
    ],
  );
}

// inquiry holds a tool's latest question and its answer. With keep, an answer stays until the next one comes.
export function inquiry(route) {
  const state = { answer: null, problem: "", waiting: false };
  state.ask = async (more, { keep = false, bench = page.bench } = {}) => {
    asking.abort();
    const { signal } = (asking = new AbortController());
    Object.assign(state, { answer: keep ? state.answer : null, problem: "", waiting: true });
    show();
    const outcome = await ask(route, more, signal, bench).then(
      (answer) => ({ answer }),
      (error) => ({ answer: null, problem: error.message }),
    );
    if (signal.aborted) return null;
    Object.assign(state, outcome, { waiting: false });
    show();
    return state.answer;
  };
  return state;
}

export const waitingLine = (state) =>
  state.waiting && !state.answer && el("p", { className: "soft" }, "Working it out…");

// form submits on Enter.
export function form(submit, ...content) {
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  return el("form", { className: "row", onsubmit }, content);
}
