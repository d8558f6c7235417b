// Asks the engine about the bench, and keeps the form, the numbers and the charts up to date.
import { addressOf } from "./address.js";
import { request } from "./backend.js";
import { page, show } from "./page.js";

// A round of questions this young may finish before it is superseded. Otherwise a steady drag would
// cancel every answer, and show none.
const graceMs = 150;

const queryOf = (more, bench) => new URLSearchParams({ address: addressOf(bench), ...more });

export async function askFor(route, query, signal) {
  const { body } = await request(route, new URLSearchParams(query), signal);
  return JSON.parse(await body.text());
}

export const ask = (route, more = {}, signal, bench = page.bench) => askFor(route, queryOf(more, bench), signal);

export const fetchFile = (route, more) => request(route, queryOf(more, page.bench));

let round = null; // of questions, under way
let formsAsked = 0;
let formShown = 0;

export async function refreshForm(signal, bench) {
  const number = ++formsAsked;
  const form = await ask("form", { search: page.search }, signal, bench);
  if (number < formShown) return;
  formShown = number;
  show({ form });
}

// chartRoom returns the size of a chart, so that it is laid out for that and its text is never shrunk.
export function chartRoom() {
  const room = document.getElementById("chart-room");
  return { width: room?.clientWidth ?? 0, height: page.bench.Embed ? (room?.clientHeight ?? 0) : 0 };
}

// The first answer has only numbers. Later ones bring the charts and, for a campaign, ever sharper estimates.
async function askNumbers(mine, bench, form) {
  const { signal } = mine.controller;
  for (let step = 0, more = true; more; step++) {
    const numbers = await ask("numbers", { step, ...chartRoom() }, signal, bench);
    await form; // so that the numbers never come before the words that they belong to
    if (bench.Campaign !== page.bench.Campaign) return;
    show({ numbers, charts: numbers.Charts ?? page.charts, problem: "", busy: Boolean(mine.superseded) });
    mine.answered = true;
    more = numbers.More && !mine.superseded;
  }
}

export async function refresh() {
  page.busy = true;
  if (round) {
    const old = round;
    const wait = old.answered ? 0 : old.began + graceMs - performance.now();
    old.superseded ||= setTimeout(() => old.controller.abort(), wait);
    return;
  }
  const mine = (round = { controller: new AbortController(), began: performance.now() });
  const bench = structuredClone(page.bench);
  function fail({ message }) {
    if (mine.superseded) return;
    // Numbers that are already shown stay good when their charts, or sharper ones, take too long.
    const numbers = page.numbers && { ...page.numbers, More: false, Stopped: message };
    if (mine.answered) show({ numbers, charts: numbers?.Charts });
    else show({ problem: message, numbers: null, charts: null });
  }
  const form = refreshForm(mine.controller.signal, bench).catch(fail);
  await askNumbers(mine, bench, form).catch(fail);
  await form;
  round = null;
  clearTimeout(mine.superseded);
  if (mine.superseded) refresh();
  else show({ busy: false });
}
