// Carries a question to the engine, running as WebAssembly in Web Workers. A worker hears nothing while it
// works, so the way to stop one is to end it. Nothing that a link holds can then hang or crash the page.
import { show } from "./page.js";

/** @typedef {{kind: string, file: string, body: ArrayBuffer, problem?: string}} Answer */

const mostWorkers = 3;
// An answer that nobody wants any more gets this long to finish, since a new worker costs about as much.
const graceMs = 400;
// The engine has the same limits, but cannot keep them here: no timer of its own runs while it works.
const longestMs = (/** @type {string} */ route) => (["rank", "tune", "match"].includes(route) ? 120_000 : 20_000);

const tooSlow = "This takes longer than the page allows.";
const crashed = "This needs more memory than the browser gives the page.";

/** @type {Worker[]} */
const idle = [];
/** @type {((_?: unknown) => void)[]} Those who want a worker. */
const waiting = [];
/** @type {WeakMap<Worker, string>} */
const lastAsked = new WeakMap();
let alive = 0;
/** @type {Promise<WebAssembly.Module> | null} */
let engine = null;

// The file is gzipped whatever the host does, since not every host compresses WebAssembly.
async function download() {
  const response = await fetch("engine.bin");
  if (!response.ok || !response.body) throw new Error(`its host answered ${response.status}`);
  const bytes = Number(response.headers.get("Content-Length")) || 8e6; // a host need not say
  let arrived = 0;
  const progress = new TransformStream({
    transform(chunk, stream) {
      arrived += chunk.length;
      show({ loaded: arrived / bytes });
      stream.enqueue(chunk);
    },
  });
  const code = response.body.pipeThrough(progress).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(code).arrayBuffer());
}

/** @param {WebAssembly.Module} compiled */
function start(compiled) {
  const worker = new Worker("worker.js");
  worker.postMessage(compiled);
  alive++;
  return worker;
}

/**
 * Prefers the worker that last had this kind of question: it has built and kept what the answer needs.
 * @param {string} route
 */
async function take(route) {
  engine ??= download().catch((error) => {
    throw new Error(`The page could not load its engine (${error.message}). Reload to try again.`);
  });
  const compiled = await engine;
  while (!idle.length && alive >= mostWorkers) await new Promise((wake) => waiting.push(wake));
  const practised = idle.findLastIndex((other) => lastAsked.get(other) === (route === "chart" ? "numbers" : route));
  const worker = idle.splice(practised, 1)[0] ?? start(compiled); // with none, -1 takes the last
  lastAsked.set(worker, route);
  if (!idle.length && alive < mostWorkers) idle.unshift(start(compiled)); // ready for the next change
  return worker;
}

/** @type {(worker: Worker, healthy: boolean) => void} */
function release(worker, healthy) {
  worker.onmessage = worker.onerror = null;
  if (healthy) {
    idle.push(worker);
  } else {
    worker.terminate();
    alive--;
  }
  waiting.shift()?.();
}

/** @type {typeof import("./server.js").request} */
export async function request(route, query, signal) {
  const worker = await take(route);
  if (signal?.aborted) {
    release(worker, true);
    throw signal.reason;
  }
  return new Promise((resolve, reject) => {
    let timer = setTimeout(fail, longestMs(route), tooSlow);
    /** @param {boolean} healthy */
    function finish(healthy) {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
      release(worker, healthy);
    }
    /** @param {string} why */
    function fail(why) {
      finish(false);
      reject(new Error(why));
    }
    function abandon() {
      clearTimeout(timer);
      timer = setTimeout(finish, graceMs, false);
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", abandon);
    worker.onerror = () => fail(crashed);
    worker.onmessage = (/** @type {MessageEvent<Answer | null>} */ { data }) => {
      if (!data) return fail(crashed);
      finish(true);
      if (data.problem) reject(new Error(data.problem));
      else resolve({ body: new Blob([data.body], { type: data.kind }), file: data.file });
    };
    worker.postMessage({ route, query: query.toString() });
  });
}

/** The address at which other people can open this page. */
export const published = location.origin + location.pathname;
