// The user's earlier steps: the browser's Back and Forward, and the page's own Undo and Redo.
import { addressOf, faultOf, linkTo } from "./address.js";

const sameStepMs = 1000;
const mostSteps = 200;

/** @type {Live.Bench[]} */
let steps = [];
let place = -1; // of the step that is shown
let last = { control: "", at: -Infinity };

export const canStep = (/** @type {-1 | 1} */ by) => place + by in steps;

/**
 * Returns the bench of one step earlier or later.
 * @param {-1 | 1} by
 */
export function step(by) {
  place += by;
  last.control = "";
  publish(steps[place], true);
  return structuredClone(steps[place]);
}

/**
 * Notes a change: as a new step, unless one control is still moving.
 * @type {(bench: Live.Bench, control: string) => void}
 */
export function remember(bench, control) {
  const now = performance.now();
  const sameStep = control !== "" && control === last.control && now - last.at < sameStepMs;
  last = { control, at: now };
  keep(bench, sameStep);
  publish(steps[place], !sameStep);
}

/**
 * Notes that the browser has come to an address, which holds this bench.
 * @param {Live.Bench} bench
 */
export function arrive(bench) {
  last.control = "";
  unwritten = null;
  keep(bench, false);
  publish(steps[place], false);
}

/** @type {(bench: Live.Bench, replace: boolean) => void} */
function keep(bench, replace) {
  const same = place >= 0 && addressOf(steps[place]) === addressOf(bench);
  steps = [...steps.slice(0, replace || same ? place : place + 1), structuredClone(bench)].slice(-mostSteps);
  place = steps.length - 1;
}

// Safari refuses more than 100 new addresses in 30 seconds. After 60, the page writes one a second.
const freeWrites = 60;
const windowMs = 30_000;
const pauseMs = 1000;

/** @type {number[]} */
let writes = [];
/** @type {{bench: Live.Bench, isNew: boolean} | null} */
let unwritten = null;
let timer = 0;

/** @type {(bench: Live.Bench, isNew: boolean) => void} */
function publish(bench, isNew) {
  unwritten = { bench, isNew: isNew || Boolean(unwritten?.isNew) };
  if (!timer) write();
}

function write() {
  timer = 0;
  if (!unwritten) return;
  const { bench, isNew } = unwritten;
  const link = linkTo(bench);
  // What is too long for the address bar is kept beside it, so that a reload still finds it.
  const tooLong = Boolean(faultOf(link));
  /** @type {Kept} */
  const kept = { visit, bench, address: tooLong ? addressOf(bench) : "" };
  const now = performance.now();
  writes = [...writes.filter((at) => now - at < windowMs), now];
  try {
    history[isNew && link !== location.href ? "pushState" : "replaceState"](kept, "", tooLong ? "#" : link);
    unwritten = null;
  } catch {
    // The browser has a limit of its own. The address follows once that has passed.
  }
  if (unwritten || writes.length >= freeWrites) timer = setTimeout(write, pauseMs);
}

/** @typedef {{visit: number, bench: Live.Bench, address: string}} Kept */
const visit = Math.random();

/** Returns what the browser now stands at: a bench if it was kept in this visit, and otherwise an address. */
export function here() {
  /** @type {Kept | null} */
  const kept = history.state;
  return kept?.visit === visit ? structuredClone(kept.bench) : kept?.address || location.hash.slice(1);
}
