package web_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"deathsdoor/internal/browsertest"
	"deathsdoor/scenarios"
	"deathsdoor/web/server"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// served runs the page as `simulate serve` does, until the test ends.
func served(t testing.TB) string {
	t.Helper()
	s, err := scenarios.Load("", scenarios.Options{})
	must(t, err)
	address, done := make(chan string), make(chan error)
	go func() { done <- server.Serve(t.Context(), s, 0, func(url string) { address <- url }) }()
	select {
	case err := <-done:
		t.Fatal(err)
		return ""
	case url := <-address:
		t.Cleanup(func() { must(t, <-done) })
		return url
	}
}

var host string // the folder of a web host

func TestMain(m *testing.M) {
	var err error
	if host, err = os.MkdirTemp("", "site"); err != nil {
		panic(err)
	}
	m.Run()
	_ = os.RemoveAll(host)
}

var buildSite = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("bash", "../scripts/site.sh", filepath.Join(host, "some", "folder")).CombinedOutput()
})

// hosted builds the static site, and puts it deep in a host that knows nothing but files.
func hosted(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("the static site takes a while to build")
	}
	if output, err := buildSite(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	files := httptest.NewServer(http.FileServer(http.Dir(host)))
	t.Cleanup(files.Close)
	return files.URL + "/some/folder/"
}

func inEachChromiumTab(t *testing.T, site string, lists ...[]journey) {
	running := browsertest.Start(t)
	for _, list := range lists {
		for _, j := range list {
			t.Run(j.name, func(t *testing.T) { j.take(inChromium(t, running, site, 1400, 1000)) })
		}
	}
}

func TestServedInChromium(t *testing.T) {
	if testing.Short() {
		inEachChromiumTab(t, served(t), journeys[:1])
		return
	}
	inEachChromiumTab(t, served(t), journeys, chromiumJourneys, servedJourneys)
}

func TestStaticInChromium(t *testing.T) {
	inEachChromiumTab(t, hosted(t), journeys, chromiumJourneys, staticJourneys)
}

func TestStaticInFirefox(t *testing.T) {
	site, connection := hosted(t), startFirefox(t)
	for _, j := range journeys {
		t.Run(j.name, func(t *testing.T) { j.take(user{t, firefox{t, connection}, site}) })
	}
}
