package server

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"deathsdoor/scenarios"
	"deathsdoor/web/live"
)

const ours = "127.0.0.1:8080"

// send returns the guarded answer to a request such as "POST /form".
func send(request, host, body string, headers map[string]string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(request, " ")
	r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	r.Host = host
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for name, value := range headers {
		r.Header.Set(name, value)
	}
	guard(ours, routes(live.Usual())).ServeHTTP(w, r)
	return w
}

func TestGuard(t *testing.T) {
	link := map[string]string{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate", "Sec-Fetch-Dest": "document"}
	page := map[string]string{"Origin": "http://" + ours, "Sec-Fetch-Site": "same-origin"}
	for _, c := range []struct {
		host, request string
		headers       map[string]string
		want          int
	}{
		{ours, "GET /", nil, 200},
		{"localhost:8080", "GET /live.js", nil, 200},
		{ours, "POST /ruleset", page, 200},
		{ours, "POST /form", page, 200},
		{ours, "GET /", link, 200},
		{ours, "POST /form", link, 403},
		{"other.example:8080", "GET /", nil, 403},
		{"localhost.other.example:8080", "POST /form", nil, 403},
		{"127.0.0.1", "GET /", nil, 403},
		{"127.0.0.1:8081", "GET /", nil, 403},
		{ours, "POST /form", map[string]string{"Origin": "http://other.example"}, 403},
		{ours, "POST /form", map[string]string{"Origin": "http://127.0.0.1:8081"}, 403},
		{ours, "POST /form", map[string]string{"Origin": "null"}, 403},
		{ours, "POST /form", map[string]string{"Sec-Fetch-Site": "same-site"}, 403},
		{ours, "POST /chart", nil, 422},
		{ours, "POST /report.html", nil, 404},
		{ours, "GET /web/", nil, 404},
	} {
		w := send(c.request, c.host, "", c.headers)
		if w.Code != c.want || !strings.Contains(w.Header().Get("Content-Security-Policy"), "frame-ancestors 'none'") {
			t.Errorf("%s %s %v: got %d, want %d with a policy", c.host, c.request, c.headers, w.Code, c.want)
		}
	}
}

func TestPostedQuestions(t *testing.T) {
	w := send("POST /ruleset", ours, "address="+url.QueryEscape(`ruleset=a"b&a"b:base=vf5e`), nil)
	if got := w.Header().Get("Content-Disposition"); got != `attachment; filename="a-b.yaml"` {
		t.Errorf("the download is %q: %s", got, w.Body)
	}
	w = send("POST /form", ours, "address="+strings.Repeat("a", mostPosted), nil)
	if w.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("past the limit, the answer is %d", w.Code)
	}
}

func TestServeListensOnLoopbackAndRefusesBadPorts(t *testing.T) {
	s, err := scenarios.Load("", scenarios.Options{})
	if err != nil {
		t.Fatal(err)
	}
	taken, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	for _, port := range []int{taken.Addr().(*net.TCPAddr).Port, -1, 70000} {
		err := Serve(t.Context(), s, port, nil)
		if err == nil || !strings.Contains(err.Error(), "any free one") {
			t.Errorf("port %d: %v", port, err)
		}
	}

	ctx, stop := context.WithCancel(t.Context())
	var address string
	err = Serve(ctx, s, 0, func(url string) {
		address = url
		stop()
	})
	if err != nil || !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Errorf("it listened at %s, and once cancelled returned %v", address, err)
	}
}
