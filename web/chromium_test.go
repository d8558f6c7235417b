package web_test

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp"

	"deathsdoor/internal/browsertest"
)

type chromium struct{ browsertest.Tab }

func inChromium(t testing.TB, running context.Context, site string, width, height int64) user {
	return user{t, chromium{browsertest.Open(t, running, "about:blank", width, height)}, site}
}

func (c chromium) visit(address string) { c.Do(chromedp.Navigate(address)) }

func (c chromium) clickAt(x, y float64) { c.Do(chromedp.MouseClickXY(x, y)) }

func (c chromium) press(keys string) { c.Do(chromedp.KeyEvent(keys)) }

func (c chromium) evaluate(expression string) []byte {
	c.Helper()
	script := "Promise.resolve(" + expression + ").then(JSON.stringify)"
	text, err := chromedp.Run(c.Ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	if err != nil {
		c.Fatalf("%s: %v", expression[max(0, len(expression)-300):], err)
	}
	return []byte(text)
}

// tabOf returns the tab of a user of Chromium, for what only its driver can do.
func tabOf(u user) browsertest.Tab { return u.driver.(chromium).Tab }
