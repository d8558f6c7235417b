package pages

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"deathsdoor/analysis"
	"deathsdoor/reports/charts"
	"deathsdoor/scenarios"
)

func TestInBrowser(t *testing.T) {
	chromium := browser(t)
	live := serve(t, load(t, ""))

	t.Run("report", func(t *testing.T) {
		r := odds(t, load(t, save(t, "hostile.yaml", hostile), "medic.bonus=none,0,2,4,6,8"))
		p := open(t, chromium, fileURL(save(t, "report.html", reportOf(t, r, charts.Standard(r)))), 1200, 800)
		p.until(`drawn() && fits() && document.images[0].currentSrc === document.images[0].src`)
		p.until(`says("h1", "<script>") && !window.owned && !$("#injected") && [...document.images].every((image) => image.alt)`)
		p.until(`performance.getEntriesByType("resource").length === 0`)
		p.do(chromedp.EmulateViewport(360, 740))
		p.run(`for (const d of document.querySelectorAll("details")) d.open = true`)
		p.until(`drawn() && fits() && document.images[0].currentSrc === $("source").srcset`)
	})

	t.Run("tuning by keyboard", func(t *testing.T) {
		p := open(t, chromium, live+"?edit=5e", 1400, 900)
		p.until(`settled() && drawn() && says("#ticker", "5e: 59.5%")`)
		p.until(`[...document.querySelectorAll("input, select, textarea")].every((c) => c.labels.length || c.ariaLabel)`)
		p.run(`window.before = $("#survival-map img").src; key("rules.death_save.dc").focus()`)
		p.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowRight))
		p.until(`settled() && location.search.includes("5e:death_save.dc=12") && says("#difference .here", "-14.") && says("#changes", "10 → 12")`)
		p.until(`document.activeElement === key("rules.death_save.dc-slider") && $("#survival-map img").src !== window.before`)
		p.run(`key("rules.death_save.add_con").focus()`)
		p.do(chromedp.KeyEvent(" "))
		p.until(`settled() && location.search.includes("add_con=true") && says("#ticker", "59.5%")`)

		p.do(chromedp.Reload())
		p.until(`settled() && key("rules.death_save.dc").value === "12" && key("rules.death_save.add_con").checked`)
		p.until(`$("#get-ruleset").href.includes("dc=12") && $("#wounds a").href.includes("dc=12")`)
		p.run(`$("#reset").click()`)
		p.until(`settled() && location.search === "?edit=5e" && key("rules.death_save.dc").value === "10"`)
	})

	t.Run("bad values, idle keys and scripts", func(t *testing.T) {
		p := open(t, chromium, live+"?ruleset=5e", 1400, 900)
		p.until(`settled() && key("rules.wounds.roll").parentNode.hidden`)
		p.run(`$("#show-idle").click(); type(key("character.con"), "14")`)
		p.until(`!key("rules.wounds.roll").parentNode.hidden && key("rules.wounds.roll-note").textContent.includes("no wounds")`)
		p.until(`key("character.con-problem").textContent.includes("modifier") && key("character.con").ariaInvalid === "true"`)
		p.run(`type(key("character.con"), "3"); $("#rulesets [value=pf2e]").click()`)
		p.until(`settled() && key("rules.dies_at") && !key("rules.death_save.dc") && says("#scores", "pf2e") && $("#problem").hidden`)
	})

	t.Run("tools on a phone", func(t *testing.T) {
		p := open(t, chromium, live+"?ruleset=5e", 360, 740)
		p.until(`settled() && drawn() && fits()`)
		p.run(`$("#tune-target").focus()`)
		p.do(chromedp.KeyEvent(kb.Enter))
		p.until(`says("#tuning", "The nearest is death save DC 8")`)
		p.run(`$("#tuning button").click()`)
		p.until(`settled() && key("rules.death_save.dc").value === "8"`)
		p.run(`$("#story-find").value = "death"; $("#story-next").click()`)
		p.until(`says("#narration", "death save") && fits()`)
	})

	t.Run("users' text", func(t *testing.T) {
		p := open(t, chromium, serve(t, load(t, save(t, "hostile.yaml", hostile))), 1400, 900)
		p.until(`settled() && drawn()`)
		p.run(`type(key("rules.death_save.dc"), "12"); $("#story-next").click()`)
		p.until(`settled() && says("#ticker", "pp") && says("#narration", "<i id") && says("h1", "<script>") && !window.owned && !$("#injected")`)
	})

	t.Run("a superseded request is cancelled", func(t *testing.T) {
		routes, began, cancelled := siteOf(t, load(t, "")).routes(), make(chan struct{}), make(chan struct{})
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Get("falls") == "9" { // stands for one that takes long
				close(began)
				<-r.Context().Done()
				close(cancelled)
			}
			routes.ServeHTTP(w, r)
		}))
		t.Cleanup(server.Close)
		p := open(t, chromium, server.URL+"/?ruleset=5e", 1400, 900)
		await := func(event chan struct{}) {
			select {
			case <-event:
			case <-p.ctx.Done():
				t.Fatal("the server never saw it")
			}
		}
		p.until(`settled()`)
		p.run(`type(key("falls"), "9")`)
		await(began)
		p.run(`type(key("falls"), "2")`)
		await(cancelled)
		p.until(`settled() && says("#ticker", "35.4%")`)
	})
}

var pictures = flag.String("pictures", "", "a folder in which to save the manual's pictures of the pages")

func TestPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("pass -pictures DIR to make them")
	}
	chromium, s := browser(t), try(scenarios.Load("compare", scenarios.Options{})).must(t)
	r := try(analysis.Run(t.Context(), s, analysis.Options{})).must(t)
	for name, address := range map[string]string{
		"page-report.png": fileURL(save(t, "report.html", reportOf(t, r, charts.Standard(r)))),
		"page-live.png":   serve(t, s) + "?vf5e:death_save.dc=13&vf5e:death_save.add_con=true",
	} {
		p := open(t, chromium, address, map[string]int64{"page-report.png": 1000, "page-live.png": 1500}[name], 1180)
		p.until(`drawn()`)
		if err := os.WriteFile(filepath.Join(*pictures, name), try(chromedp.Run(p.ctx, chromedp.CaptureScreenshot())).must(t), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
