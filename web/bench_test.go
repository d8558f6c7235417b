package web_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"deathsdoor/internal/browsertest"
)

const dcBox = `document.getElementById("key-rules.death_save.dc")`

// change moves the death save DC, and leaves in window.times the milliseconds until a frame has the new
// number, and until all is finished. The browser keeps the time, so the driver's delays are left out.
const change = `(() => {
	const box = ` + dcBox + `;
	const began = performance.now();
	let shown = 0;
	box.value = 12;
	box.dispatchEvent(new Event("input"));
	requestAnimationFrame(function look() {
		if (!shown && settled()) shown = performance.now() - began;
		if (shown && finished()) window.times = [shown, performance.now() - began];
		else requestAnimationFrame(look);
	});
})()`

// BenchmarkChange times the first change to a house rule beside 5e, on a page newly opened in Chromium. No
// two house rules are alike, so no answer comes from memory.
func BenchmarkChange(b *testing.B) {
	const rulesets = "#ruleset=5e&ruleset=mine&mine:base=%s&mine:medic.dc=%d&edit=mine"
	running := browsertest.Start(b)
	for _, form := range []struct{ name, site string }{{"served", served(b)}, {"static", hosted(b)}} {
		for _, c := range []struct{ name, base, situation string }{
			{"5e", "5e", ""}, {"vf5e", "vf5e", ""}, {"campaign", "5e", "&show=table"},
			{"adventure", "5e", "&show=table&play=adventure"}, {"fight", "5e", "&show=table&play=fight"},
		} {
			b.Run(form.name+"/"+c.name, func(b *testing.B) {
				u := inChromium(b, running, form.site, 1400, 1000)
				var shown, finished float64
				for i := 0; b.Loop(); i++ {
					u.open(fmt.Sprintf(rulesets, c.base, i%200-100) + c.situation)
					u.click("Rules")
					u.until(dcBox + ` && finished()`)
					u.run(change)
					u.until(`window.times`)
					times := valueOf[[2]float64](u, `window.times`)
					shown, finished = shown+times[0], finished+times[1]
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(shown/float64(b.N), "ms-to-numbers")
				b.ReportMetric(finished/float64(b.N), "ms-to-finish")
			})
		}
	}
}

var pictures = flag.String("pictures", "", "a folder in which to save the manual's pictures of the page")

// TestManualsPictures checks that the pictures' links still show what the manual says they do.
func TestManualsPictures(t *testing.T) {
	running, site := browsertest.Start(t), served(t)
	const rulesets = "#ruleset=5e&ruleset=No+free+lunch&No+free+lunch:base=5e&No+free+lunch:with=failures-persist"
	for name, address := range map[string]string{
		"page-live.png":  rulesets + "&falls=3",
		"page-table.png": rulesets + "&ruleset=vf5e&edit=No+free+lunch&show=table&play=adventure",
	} {
		u := inChromium(t, running, site, 1440, 1000)
		if *pictures == "" {
			address += "&runs=500"
		}
		u.open(address)
		u.until(`finished() && drawn() && fits()`)
		u.reads("No free lunch", "D&D 5e: ")
		if *pictures != "" {
			image, err := chromedp.Run(tabOf(u).Ctx, chromedp.CaptureScreenshot())
			must(t, err)
			must(t, os.WriteFile(filepath.Join(*pictures, name), image, 0o644))
		}
	}
}
