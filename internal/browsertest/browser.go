// Package browsertest drives headless Chromium for the tests of the pages.
package browsertest

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// Start starts headless Chromium for a test and its subtests.
func Start(t testing.TB) context.Context {
	t.Helper()
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" && os.Getenv("CI") != "" {
		t.Fatal("CI needs Chromium on PATH, to test the pages")
	} else if path == "" {
		t.Skip("no Chromium on PATH: install it to test the pages in a browser")
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root, it will not start with one
	})
	// Not the test's context, which ends before the browser has been closed in good order.
	ctx, giveUp := context.WithTimeout(context.Background(), 20*time.Minute)
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeBrowser := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeBrowser(); stop(); giveUp() })
	if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// Tab is a page in the browser.
type Tab struct {
	testing.TB
	Ctx context.Context
}

// Open shows an address in a new tab. An exception, or anything that the page's policy blocks, fails the test.
func Open(t testing.TB, browser context.Context, address string, width, height int64) Tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err != nil {
				return
			} else if m.IsException() || m.Source == "security" {
				t.Errorf("the page says: %s", m)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); <-done })
	page := Tab{t, ctx}
	page.Do(chromedp.EmulateViewport(width, height), chromedp.Navigate(address))
	return page
}

// FileURL returns the address of a file.
func FileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// Do takes steps in the tab.
func (p Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.Ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// prelude gives the tests' scripts a few short words.
const prelude = `const $ = (s) => document.querySelector(s),
	says = (s, text) => $(s).textContent.includes(text),
	drawn = () => document.images.length > 0 &&
		[...document.images].every((image) => image.complete && image.naturalWidth > 0),
	fits = () => document.documentElement.scrollWidth <= innerWidth;`

// Run runs JavaScript in the tab.
func (p Tab) Run(script string) {
	p.Helper()
	p.Do(chromedp.Evaluate[chromedp.Void]("{" + prelude + script + "; undefined}"))
}

// Until waits for a condition in JavaScript to hold.
func (p Tab) Until(condition string) {
	p.Helper()
	if _, err := chromedp.Run(p.Ctx, chromedp.Poll[bool]("(() => {"+prelude+"return Boolean("+condition+")})()",
		chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(time.Minute))); err != nil {
		p.Fatalf("waiting for %s: %v", condition, err)
	}
}
