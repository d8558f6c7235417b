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
  return { width: room?.clientWidth ?? 0, height: page.bench.Embed ? room?.clientHeight ?? 0 : 0 };
}

// The first answer has only numbers. Later ones bring the charts and, for a campaign, ever sharper estimates.
async function askRound(mine, bench) {
  const { signal } = mine.controller;
  await refreshForm(signal, bench);
  for (let step = 0, more = true; more; step++) {
    const numbers = await ask("numbers", { step, ...chartRoom() }, signal, bench);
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
  try {
    await askRound(mine, structuredClone(page.bench));
  } catch (error) {
    // Estimates that are already shown stay good when sharper ones take too long.
    if (!mine.superseded && mine.answered) page.numbers = { ...page.numbers, More: false, Stopped: error.message };
    else if (!mine.superseded) Object.assign(page, { problem: error.message, numbers: null, charts: null });
  }
  round = null;
  clearTimeout(mine.superseded);
  if (mine.superseded) refresh();
  else show({ busy: false });
}
