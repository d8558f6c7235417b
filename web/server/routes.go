package server

import (
	"errors"
	"io/fs"
	"net/http"
	"path"

	"deathsdoor/web"
	"deathsdoor/web/live"
)

// mostPosted leaves room for the longest address or file, and the escaping of it.
const mostPosted = 32 << 20

// kinds are given because a system's own table may call JavaScript plain text.
var kinds = map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript"}

func routes(site *live.Site) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", asset("index.html"))
	names, _ := fs.Glob(web.Files(), "*") // the pattern is well formed
	for _, name := range names {
		mux.Handle("GET /"+name, asset(name))
	}
	mux.Handle("POST /{route}", answer(site)) // the page posts, since a state may be too long for an address
	return mux
}

func asset(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", kinds[path.Ext(name)]+"; charset=utf-8")
		http.ServeFileFS(w, r, web.Files(), name)
	}
}

// answer passes a question on. The page drops the connection of a request that a newer one has
// superseded, and that cancels its context.
func answer(site *live.Site) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, mostPosted)
		_, tooLong := errors.AsType[*http.MaxBytesError](r.ParseForm())
		if tooLong {
			http.Error(w, "This is more than the page can take.", http.StatusRequestEntityTooLarge)
			return
		}
		reply, err := site.Answer(r.Context(), r.PathValue("route"), r.PostForm)
		if errors.Is(err, live.ErrNoRoute) {
			http.NotFound(w, r)
			return
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			return
		}
		w.Header().Set("Content-Type", reply.Kind)
		if reply.File != "" {
			w.Header().Set("Content-Disposition", `attachment; filename="`+reply.File+`"`)
		}
		_, _ = w.Write(reply.Body) // a page that has gone needs no answer
	}
}
