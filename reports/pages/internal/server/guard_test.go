package server

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"
)

func TestGuard(t *testing.T) {
	const ours = "127.0.0.1:8080"
	link := map[string]string{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate", "Sec-Fetch-Dest": "document"}
	handler := guard(ours, routes(siteOf(t, load(t, ""))))
	for _, c := range []struct {
		host, path string
		headers    map[string]string
		want       int
	}{
		{ours, "/", nil, 200},
		{"localhost:8080", "/live.js", nil, 200},
		{ours, "/ruleset", map[string]string{"Origin": "http://" + ours, "Sec-Fetch-Site": "same-origin"}, 200},
		{ours, "/", link, 200},
		{ours, "/view", link, 403},
		{"other.example:8080", "/", nil, 403},
		{"localhost.other.example:8080", "/", nil, 403},
		{"127.0.0.1", "/", nil, 403},
		{"127.0.0.1:8081", "/", nil, 403},
		{ours, "/view", map[string]string{"Origin": "http://other.example"}, 403},
		{ours, "/view", map[string]string{"Origin": "http://127.0.0.1:8081"}, 403},
		{ours, "/view", map[string]string{"Origin": "null"}, 403},
		{ours, "/view", map[string]string{"Sec-Fetch-Site": "same-site"}, 403},
		{ours, "/report.html", nil, 404},
		{ours, "/web/", nil, 404},
	} {
		r, w := httptest.NewRequest(http.MethodGet, c.path, nil), httptest.NewRecorder()
		r.Host = c.host
		for name, value := range c.headers {
			r.Header.Set(name, value)
		}
		if handler.ServeHTTP(w, r); w.Code != c.want || w.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("%s%s %v: got %d, want %d with a policy", c.host, c.path, c.headers, w.Code, c.want)
		}
	}
}

func TestServeListensOnLoopbackAndRefusesBadPorts(t *testing.T) {
	s := load(t, "")
	address := try(url.Parse(serve(t, s))).must(t)
	if address.Hostname() != "127.0.0.1" {
		t.Errorf("it listens at %s", address)
	}
	for _, port := range []int{try(strconv.Atoi(address.Port())).must(t), -1, 70000} {
		if err := Serve(t.Context(), s, port, nil); err == nil || !strings.Contains(err.Error(), "any free one") {
			t.Errorf("port %d: %v", port, err)
		}
	}
}
