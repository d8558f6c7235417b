//go:build js && wasm

// Wasm is the live page's engine, for a browser. scripts/site.sh builds it.
package main

import "deathsdoor/web/worker"

func main() { worker.Run() }
