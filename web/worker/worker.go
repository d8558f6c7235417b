//go:build js && wasm

// Package worker answers the live page from inside a Web Worker, as `simulate serve` does over HTTP.
package worker

import (
	"context"
	"net/url"
	"syscall/js"

	"deathsdoor/web/live"
)

// Run gives the worker its function answer(route, query), and never returns.
func Run() {
	site := live.Usual()
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		return answer(site, arguments[0].String(), arguments[1].String())
	}))
	select {}
}

// answer returns {kind, file, body}, or {problem}.
func answer(site *live.Site, route, text string) js.Value {
	message := js.Global().Get("Object").New()
	query, _ := url.ParseQuery(text) // the page's own script wrote it
	reply, err := site.Answer(context.Background(), route, query)
	if err != nil {
		message.Set("problem", err.Error())
		return message
	}
	body := js.Global().Get("Uint8Array").New(len(reply.Body))
	js.CopyBytesToJS(body, reply.Body)
	message.Set("kind", reply.Kind)
	message.Set("file", reply.File)
	message.Set("body", body)
	return message
}
