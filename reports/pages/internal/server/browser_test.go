package server

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"deathsdoor/reports/pages/internal/browser"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestInBrowser(t *testing.T) {
	chromium := browser.Start(t)
	live := serve(t, load(t, ""))

	t.Run("tuning by keyboard", func(t *testing.T) {
		p := browser.Open(t, chromium, live+"?edit=5e", 1400, 900)
		p.Until(`settled() && drawn() && says("#ticker", "5e: 59.5%")`)
		p.Until(`[...document.querySelectorAll("input, select, textarea")].every((c) => c.labels.length || c.ariaLabel)`)
		p.Run(`window.before = $("#survival-map img").src; key("rules.death_save.dc").focus()`)
		p.Do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowRight))
		p.Until(`settled() && location.search.includes("5e:death_save.dc=12") && says("#difference .here", "-14.") && says("#changes", "10 → 12")`)
		p.Until(`document.activeElement === key("rules.death_save.dc-slider") && $("#survival-map img").src !== window.before`)
		p.Run(`key("rules.death_save.add_con").focus()`)
		p.Do(chromedp.KeyEvent(" "))
		p.Until(`settled() && location.search.includes("add_con=true") && says("#ticker", "59.5%")`)

		p.Do(chromedp.Reload())
		p.Until(`settled() && key("rules.death_save.dc").value === "12" && key("rules.death_save.add_con").checked`)
		p.Until(`$("#get-ruleset").href.includes("dc=12") && $("#wounds a").href.includes("dc=12")`)
		p.Run(`$("#reset").click()`)
		p.Until(`settled() && location.search === "?edit=5e" && key("rules.death_save.dc").value === "10"`)
	})

	t.Run("bad values, idle keys and scripts", func(t *testing.T) {
		p := browser.Open(t, chromium, live+"?ruleset=5e", 1400, 900)
		p.Until(`settled() && key("rules.wounds.roll").parentNode.hidden`)
		p.Run(`$("#show-idle").click(); type(key("character.con"), "14")`)
		p.Until(`!key("rules.wounds.roll").parentNode.hidden && key("rules.wounds.roll-note").textContent.includes("no wounds")`)
		p.Until(`key("character.con-problem").textContent.includes("modifier") && key("character.con").ariaInvalid === "true"`)
		p.Run(`type(key("character.con"), "3"); $("#rulesets [value=pf2e]").click()`)
		p.Until(`settled() && key("rules.dies_at") && !key("rules.death_save.dc") && says("#scores", "pf2e") && $("#problem").hidden`)
	})

	t.Run("tools on a phone", func(t *testing.T) {
		p := browser.Open(t, chromium, live+"?ruleset=5e", 360, 740)
		p.Until(`settled() && drawn() && fits()`)
		p.Run(`$("#tune-target").focus()`)
		p.Do(chromedp.KeyEvent(kb.Enter))
		p.Until(`says("#tuning", "The nearest is death save DC 8")`)
		p.Run(`$("#tuning button").click()`)
		p.Until(`settled() && key("rules.death_save.dc").value === "8"`)
		p.Run(`$("#story-find").value = "death"; $("#story-next").click()`)
		p.Until(`says("#narration", "death save") && fits()`)
	})

	t.Run("users' text", func(t *testing.T) {
		p := browser.Open(t, chromium, serve(t, load(t, save(t, "hostile.yaml", hostile))), 1400, 900)
		p.Until(`settled() && drawn()`)
		p.Run(`type(key("rules.death_save.dc"), "12"); $("#story-next").click()`)
		p.Until(`settled() && says("#ticker", "pp") && says("#narration", "<i id") && says("h1", "<script>") && !window.owned && !$("#injected")`)
	})

	t.Run("a superseded request is cancelled", func(t *testing.T) {
		routes, began, cancelled := routes(siteOf(t, load(t, ""))), make(chan struct{}), make(chan struct{})
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Get("falls") == "9" { // stands for one that takes long
				close(began)
				<-r.Context().Done()
				close(cancelled)
			}
			routes.ServeHTTP(w, r)
		}))
		t.Cleanup(server.Close)
		p := browser.Open(t, chromium, server.URL+"/?ruleset=5e", 1400, 900)
		await := func(event chan struct{}) {
			select {
			case <-event:
			case <-p.Ctx.Done():
				t.Fatal("the server never saw it")
			}
		}
		p.Until(`settled()`)
		p.Run(`type(key("falls"), "9")`)
		await(began)
		p.Run(`type(key("falls"), "2")`)
		await(cancelled)
		p.Until(`settled() && says("#ticker", "35.4%")`)
	})
}
