package pages

import (
	"testing"

	"github.com/chromedp/chromedp"

	"deathsdoor/reports/charts"
	"deathsdoor/reports/pages/internal/browser"
)

func TestReportInBrowser(t *testing.T) {
	chromium := browser.Start(t)
	r := odds(t, load(t, save(t, "hostile.yaml", hostile), "medic.bonus=none,0,2,4,6,8"))
	p := browser.Open(t, chromium, browser.FileURL(save(t, "report.html", reportOf(t, r, charts.Standard(r)))), 1200, 800)
	p.Until(`drawn() && fits() && document.images[0].currentSrc === document.images[0].src`)
	p.Until(`says("h1", "<script>") && !window.owned && !$("#injected") && [...document.images].every((image) => image.alt)`)
	p.Until(`performance.getEntriesByType("resource").length === 0`)
	p.Do(chromedp.EmulateViewport(360, 740))
	p.Run(`for (const d of document.querySelectorAll("details")) d.open = true`)
	p.Until(`drawn() && fits() && document.images[0].currentSrc === $("source").srcset`)
}
