package server

import (
	"net"
	"net/http"
	"strings"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard lets through only what the page itself, or its user, asked for. Any site open in the same
// browser can send requests to 127.0.0.1, or point a name of its own there.
func guard(address string, next http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(address)
	ours := func(host string) bool {
		if !strings.Contains(host, ":") {
			host += ":80"
		}
		return host == "127.0.0.1:"+port || strings.EqualFold(host, "localhost:"+port)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		// A link to the page from someone's notes may open it: the other site sees nothing of it.
		link := r.URL.Path == "/" &&
			r.Header.Get("Sec-Fetch-Mode") == "navigate" && r.Header.Get("Sec-Fetch-Dest") == "document"
		otherOrigin := origin != "" && !strings.EqualFold(origin, "http://"+r.Host)
		otherSite := site != "" && site != "same-origin" && site != "none" && !link
		switch {
		case !ours(r.Host):
			http.Error(w, "This page answers only at http://"+address+"/", http.StatusForbidden)
		case otherOrigin, otherSite:
			http.Error(w, "This page answers no other site.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
