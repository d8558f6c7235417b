package pages

import (
	"context"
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
	handler := guard(ours, siteOf(t, load(t, "")).routes())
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

func TestNoRequestNamesAFile(t *testing.T) {
	s, path := siteOf(t, load(t, "")), url.QueryEscape(save(t, "mine.yaml", "title: private words\nbase: 5e"))
	for _, route := range []string{"view", "ruleset", "scenario"} {
		contains(t, get(t.Context(), s, "/"+route+"?ruleset="+path).Body.String(), "there is no ruleset named")
		body := get(t.Context(), s, "/"+route+"?edit="+path+"&vf5e:base="+path+"&vf5e:script="+path).Body.String()
		if strings.Contains(body, "private words") {
			t.Errorf("%s read the file", route)
		}
	}
	contains(t, get(t.Context(), s, "/tune?vary=falls&measure=survival&target="+path).Body.String(), "give the target as a chance")
}

func TestWorkLimits(t *testing.T) {
	s := siteOf(t, load(t, ""))
	contains(t, fetch[view](t, s, "/view?falls=1..20").field("falls").Problem, "not a whole number")

	s = siteOf(t, load(t, ""))
	s.solver.options.MaxStates = 10
	if v := fetch[view](t, s, "/view"); v.Results != nil || len(v.Fields) == 0 || !strings.Contains(v.Problem, "too big") {
		t.Errorf("past the limit of states, the problem is %q, with %d fields", v.Problem, len(v.Fields))
	}
	contains(t, get(t.Context(), s, "/story?seed=1&find=death").Body.String(), "too big")

	s = siteOf(t, load(t, ""))
	s.deadline = 0
	contains(t, get(t.Context(), s, "/view").Body.String(), "longer than the page allows")

	if _, err := s.solver.odds(t.Context(), load(t, "compare", "falls=1..4"), false); err == nil {
		t.Error("504 cells were solved at once")
	}
}

func TestDroppedRequestDoesNoWork(t *testing.T) {
	s := siteOf(t, load(t, ""))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	contains(t, get(ctx, s, "/view").Body.String(), "canceled")
	if len(s.solver.known) > 0 || len(s.turns) > 0 {
		t.Errorf("%d cells were solved, and %d turns are still held", len(s.solver.known), len(s.turns))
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
