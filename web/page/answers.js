// Asks the engine about the bench, and keeps the form, the numbers and the charts up to date.
import { addressOf } from "./address.js";
import { request } from "./backend.js";
import { entries, members } from "./bench.js";
import { idOf, page, show } from "./page.js";

/** @typedef {Record<string, string | number | boolean | string[]>} Query */

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Sends a question about a bench. The rulesets that are known to fail are left out of any numbers.
 * @type {(route: string, more: Query, signal?: AbortSignal, bench?: Live.Bench) => ReturnType<typeof request>}
 */
export function send(route, more, signal, bench = page.bench) {
  const without = bench.Rulesets?.filter((ruleset) => page.failures.has(idOf(ruleset))).map(({ Name }) => Name);
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ address: more.address ?? addressOf(bench), without, ...more })) {
    for (const item of [value ?? []].flat()) query.append(name, String(item));
  }
  return request(route, query, signal);
}

/**
 * @template {keyof Live.Routes} Route
 * @param {Route} route
 * @param {Query} more
 * @param {AbortSignal} [signal]
 * @param {Live.Bench} [bench]
 * @returns {Promise<Live.Routes[Route]>}
 */
export async function ask(route, more, signal, bench) {
  const { body } = await send(route, more, signal, bench);
  return JSON.parse(await body.text());
}

/** @type {<T>(ids: number[], parts: T[] | null) => Map<number, T>} */
const byId = (ids, parts) => new Map(parts?.map((part, i) => [ids[i], part]));

let formsAsked = 0;
let formShown = 0;

/** @param {AbortSignal} [signal] */
export async function refreshForm(signal) {
  const number = ++formsAsked;
  const ids = [page.bench.Rulesets, members(), entries()].map((items) => items.map(idOf));
  const form = await ask("form", { search: page.search }, signal);
  if (number < formShown) return;
  formShown = number;
  Object.assign(page, { cards: byId(ids[0], form.Cards), members: byId(ids[1], form.Members) });
  show({ form, entries: byId(ids[2], form.Entries), started: true });
}

/** Returns the size of a chart, so that it is laid out for that and its text is never shrunk. */
export function chartRoom() {
  const room = document.getElementById("chart-room");
  return { width: room?.clientWidth ?? 0, height: page.bench.Embed ? (room?.clientHeight ?? 0) : 0 };
}

/**
 * The questions about one state of the bench. `superseded` is the timer that ends them, once there is a newer.
 * @typedef {{
 *   bench: Live.Bench, form: Promise<void>, controller: AbortController,
 *   began: number, answered: boolean, superseded: number,
 * }} Round
 */
/** @type {Round | null} */
let current = null;

/** @type {(round: Round, numbers: Live.Numbers) => Promise<void>} */
async function showNumbers(round, numbers) {
  await round.form; // so that the numbers never come before the words that they belong to
  const { bench } = round;
  if (bench.Campaign !== page.bench.Campaign || bench.Play !== page.bench.Play) return;
  const ids = numbers.Rows?.map((row) => idOf(bench.Rulesets.find(({ Name }) => Name === row.Name) ?? {})) ?? [];
  const charts = numbers.Charts ?? page.charts;
  show({ numbers, scores: byId(ids, numbers.Rows), charts, problem: "", busy: round.superseded !== 0 });
  round.answered = true;
}

/** @param {number} ms */
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms, null));

const lateMs = 2000;

/**
 * Asks for the quickest numbers. If they fail or are late, each ruleset is tried alone, so that one which
 * cannot be worked out leaves the others theirs. It is done here since a browser's engine cannot stop itself.
 * @param {Round} round
 */
async function firstNumbers(round) {
  const { bench, controller } = round;
  /** @param {Live.Ruleset[]} some */
  function numbersOf(some) {
    const without = bench.Rulesets.filter((ruleset) => !some.includes(ruleset)).map(({ Name }) => Name);
    return ask("numbers", { without }, controller.signal, bench);
  }
  const all = numbersOf(bench.Rulesets);
  const prompt = await Promise.race([all.catch(() => null), round.form.then(() => pause(lateMs))]);
  controller.signal.throwIfAborted();
  if (prompt || bench.Rulesets.length === 1) {
    page.failures = new Map();
    return all;
  }
  const failures = new Map(bench.Rulesets.map((ruleset) => [idOf(ruleset), ""])); // "" while it is being tried
  const good = () => bench.Rulesets.filter((ruleset) => !failures.has(idOf(ruleset)));
  const trials = Promise.all(
    bench.Rulesets.map((ruleset) =>
      numbersOf([ruleset]).then(
        () => failures.delete(idOf(ruleset)),
        (error) => failures.set(idOf(ruleset), messageOf(error)),
      ),
    ),
  );
  if (!(await Promise.race([trials, pause(lateMs)])) && good().length > 0) {
    page.failures = new Map(failures);
    await showNumbers(round, await numbersOf(good()));
  }
  await trials;
  controller.signal.throwIfAborted();
  page.failures = good().length > 0 ? failures : new Map();
  return failures.size === 0 || good().length === 0 ? all : numbersOf(good());
}

/**
 * The first answer has only numbers. Later ones bring the charts and, for a table, ever sharper estimates.
 * @param {Round} round
 */
async function askNumbers(round) {
  const { bench, controller } = round;
  let numbers = await firstNumbers(round);
  await showNumbers(round, numbers);
  while (!round.superseded && (numbers.NextRuns > 0 || !numbers.Charts)) {
    const more = { runs: numbers.NextRuns || numbers.Runs, ...chartRoom() };
    numbers = await ask("numbers", more, controller.signal, bench);
    await showNumbers(round, numbers);
  }
  if (round.superseded || bench.Campaign || bench.Embed) return;
  show({ grids: await ask("grids", chartRoom(), controller.signal, bench) });
}

// A round of questions this young may finish before it is superseded. Otherwise a steady drag would
// cancel every answer, and show none.
const graceMs = 150;

export async function refresh() {
  Object.assign(page, { busy: true, working: true, stopped: "" });
  if (current) {
    const old = current;
    const wait = old.answered ? 0 : old.began + graceMs - performance.now();
    old.superseded ||= setTimeout(() => old.controller.abort(), wait);
    return;
  }
  const controller = new AbortController();
  const form = refreshForm(controller.signal).catch(fail); // which gives everything its id, before the copy
  const bench = structuredClone(page.bench);
  const round = { bench, form, controller, began: performance.now(), answered: false, superseded: 0 };
  /** @param {unknown} error */
  function fail(error) {
    if (round.superseded) return;
    // Numbers that are already shown stay good when their charts, or sharper ones, take too long.
    if (round.answered) show({ stopped: messageOf(error), charts: page.numbers?.Charts ?? null, grids: null });
    else show({ problem: messageOf(error), numbers: null, charts: null, grids: null, scores: new Map() });
  }
  current = round;
  await askNumbers(round).catch(fail);
  await form;
  current = null;
  clearTimeout(round.superseded);
  controller.abort(); // a question may have been left behind
  if (round.superseded) refresh();
  else show({ busy: false, working: false });
}
