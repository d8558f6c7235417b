package server

import (
	"errors"
	"io/fs"
	"net/http"
	"path"

	"deathsdoor/reports/pages/internal/front"
	"deathsdoor/reports/pages/internal/live"
)

// kinds are given because a system's own table may call JavaScript plain text.
var kinds = map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript"}

func routes(site *live.Site) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", asset("live.html"))
	names, _ := fs.Glob(front.Files(), "*") // the pattern is well formed
	for _, name := range names {
		mux.Handle("GET /"+name, asset(name))
	}
	mux.Handle("GET /{route}", answer(site))
	return mux
}

func asset(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", kinds[path.Ext(name)]+"; charset=utf-8")
		http.ServeFileFS(w, r, front.Files(), name)
	}
}

// answer passes a question on. The page drops the connection of a request that a newer one has
// superseded, and that cancels its context.
func answer(site *live.Site) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		reply, err := site.Answer(r.Context(), r.PathValue("route"), r.URL.Query())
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
