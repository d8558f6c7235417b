// Carries a question to the engine, running as WebAssembly in Web Workers. A worker hears nothing while it
// works, so the way to stop one is to end it. Nothing that a link holds can then hang or crash the page.
import { engineBytes } from "./backend.js";
import { show } from "./page.js";

const mostWorkers = 3;
// An answer that nobody wants any more gets this long to finish, since a new worker costs about as much.
const graceMs = 400;
// The engine gives up by itself a little before this.
const longestMs = 25_000;

const tooSlow = "This takes longer than the page allows. Download it, and give it to `simulate odds`.";
const crashed = "This needs more memory than the browser gives the page. Download it, and give it to `simulate odds`.";

const idle = [];
const waiting = []; // those who want a worker
let alive = 0;
let engine = null;

// The file is gzipped whatever the host does, since not every host compresses WebAssembly.
async function download() {
  const response = await fetch("engine.bin");
  if (!response.ok) throw new Error(`its host answered ${response.status}`);
  let arrived = 0;
  const progress = new TransformStream({
    transform(chunk, stream) {
      arrived += chunk.length;
      show({ loaded: arrived / engineBytes });
      stream.enqueue(chunk);
    },
  });
  const code = response.body.pipeThrough(progress).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(code).arrayBuffer());
}

function start(compiled) {
  const worker = new Worker("worker.js");
  worker.postMessage(compiled);
  alive++;
  return worker;
}

async function take() {
  engine ??= download().catch((error) => {
    throw new Error(`The page could not load its engine (${error.message}). Reload to try again.`);
  });
  const compiled = await engine;
  while (!idle.length && alive >= mostWorkers) await new Promise((wake) => waiting.push(wake));
  const worker = idle.pop() ?? start(compiled);
  if (!idle.length && alive < mostWorkers) idle.push(start(compiled)); // ready for the next change
  return worker;
}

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

// request returns an answer's body, and the name of its file if it is a download.
export async function request(route, query, signal) {
  const worker = await take();
  if (signal?.aborted) {
    release(worker, true);
    throw signal.reason;
  }
  return new Promise((resolve, reject) => {
    let timer = setTimeout(fail, longestMs, tooSlow);
    function finish(healthy) {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
      release(worker, healthy);
    }
    function fail(why) {
      finish(false);
      reject(new Error(why));
    }
    function abandon() {
      clearTimeout(timer);
      timer = setTimeout(finish, graceMs, false);
      reject(signal.reason);
    }
    signal?.addEventListener("abort", abandon);
    worker.onerror = () => fail(crashed);
    worker.onmessage = ({ data }) => {
      if (!data) return fail(crashed);
      finish(true);
      if (data.problem) reject(new Error(data.problem));
      else resolve({ body: new Blob([data.body], { type: data.kind }), file: data.file });
    };
    worker.postMessage({ route, query: query.toString() });
  });
}

// published is the address at which other people can open this page.
export const published = location.origin + location.pathname;
