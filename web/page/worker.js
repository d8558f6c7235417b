// One Web Worker. Its first message is the compiled engine, and each later one is a question. It answers
// null if the engine has died.
importScripts("wasm_exec.js");

self.onmessage = (/** @type {MessageEvent<WebAssembly.Module>} */ { data: compiled }) => {
  const go = new Go();
  const started = WebAssembly.instantiate(compiled, go.importObject).then((instance) => {
    go.run(instance); // which gives this worker its `answer`
  });
  self.onmessage = async (/** @type {MessageEvent<{route: string, query: string}>} */ { data: { route, query } }) => {
    try {
      await started;
      postMessage(answer(route, query) ?? null);
    } catch {
      postMessage(null);
    }
  };
};
