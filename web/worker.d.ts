// What a worker is given: Go by wasm_exec.js, and answer by the engine (see worker/worker.go).
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare function answer(route: string, query: string): object | undefined;
