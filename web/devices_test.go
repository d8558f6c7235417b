package web_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"deathsdoor/rules"
)

// chromiumJourneys need a phone's screen or the computer's files, which only Chromium's driver gives.
var chromiumJourneys = []journey{
	{"on a phone", onAPhone},
	{"a download opens again", downloadAndOpen},
	{"nothing is lost", nothingIsLost},
	{"a browser refuses addresses", refusedAddresses},
}

var servedJourneys = []journey{{"late answers move nothing", lateAnswers}}

var staticJourneys = []journey{
	{"a post embeds a chart", embedInPost},
	{"a change cuts long work short", cutShort},
	{"a slow ruleset is stopped", slowRuleset},
}

func onAPhone(u user) {
	tabOf(u).Do(chromedp.EmulateViewport(360, 740))
	bigEnough := func() {
		u.Helper()
		u.run(`all("details").forEach((fold) => fold.open = true)`)
		u.until(`finished() && drawn() && fits()`)
		small := valueOf[[]string](u, `controls().filter((n) => {
			const box = (n.type === "checkbox" && n.closest("label") || n).getBoundingClientRect();
			return Math.min(box.width, box.height) < 43.5;
		}).map(nameOf)`)
		if len(small) > 0 {
			u.Errorf("these are smaller than 44 pixels: %q", small)
		}
	}
	u.open("#ruleset=5e&ruleset=vf5e&runs=200")
	u.click("Failures persist")
	u.until(`$(".ticker").textContent.includes("Failures persist: 40.6%% death")`)
	bigEnough()
	for button, section := range map[string]string{"Results": "#results", "Settings": "#editor", "Charts": "#charts"} {
		u.click(button)
		u.until(`Math.abs($(%q).getBoundingClientRect().top) < 2`, section)
	}
	u.click("My table")
	bigEnough()
	u.click("Choose monsters")
	u.sees("XP")
	bigEnough()
}

// download presses a button, and returns the file that comes of it.
func download(u user, button, name string) string {
	u.Helper()
	folder := u.TempDir()
	_, err := chromedp.CallBrowser(tabOf(u).Ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder,
	})
	must(u, err)
	u.click(button)
	path := filepath.Join(folder, name)
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		info, err := os.Stat(path)
		if err == nil && info.Size() > 0 {
			return path
		}
		if time.Now().After(deadline) {
			u.Fatalf("%s gave no %s", button, name)
		}
	}
}

func pick(u user, path string) { tabOf(u).Do(chromedp.SetUploadFiles("#file", []string{path})) }

func downloadAndOpen(u user) {
	u.open("#ruleset=5e&ruleset=Grim&Grim:base=5e&Grim:with=failures-persist&Grim:death_save.dc=11&edit=Grim&falls=3" +
		"&member=Brann&member.1.role=cleric&ruleset=broken&broken:script=def+(")
	address, grim := u.address(), valueOf[string](u, `card("Grim").innerText`)
	everything := download(u, "Download", "scenario.yaml")
	download(u, "Download as PNG", "survival-curves.png")
	u.click("Players’ handout")
	rulesAlone := download(u, "Download the rules alone", "grim.yaml")
	download(u, "Download to print", "dying-rules-grim.html")
	if pages := tabOf(u).Print(); len(pages) != 1 || !strings.Contains(pages[0], "When you drop to 0") {
		u.Errorf("the open handout prints as %q", pages)
	}

	u.open("")
	pick(u, everything)
	u.reads("Grim", grim)
	u.until(`location.hash === %q`, address)
	u.open("")
	pick(u, rulesAlone)
	u.reads("Grim", "10 → 11")

	script, err := rules.BuiltinText("shadowdark")
	must(u, err)
	for name, text := range map[string]string{"torch.star": script, "bad.yaml": "falls: many"} {
		must(u, os.WriteFile(filepath.Join(filepath.Dir(everything), name), []byte(text), 0o600))
	}
	pick(u, filepath.Join(filepath.Dir(everything), "torch.star"))
	u.reads("torch", "death")
	pick(u, filepath.Join(filepath.Dir(everything), "bad.yaml"))
	u.sees("Nothing was changed by bad.yaml, which could not be opened: bad.yaml:1:8")
	u.until(`all(".card").length === 3`)
}

func embedInPost(u user) {
	u.open("#ruleset=5e&ruleset=Grim&Grim:base=5e&Grim:death_save.dc=12")
	u.until(`finished()`)
	u.click("Embed")
	u.click("Falls in the day") // one of the two that are ticked at first
	u.click("Chance of a hit while down")
	code := valueOf[string](u, `control("The code to paste").value`)
	u.until(`performance.getEntriesByType("resource").every((file) => file.name.startsWith(%q))`, u.site)

	// A script can look only into a frame of its own origin, so the post is on the site's host.
	must(u, os.WriteFile(filepath.Join(host, "post.html"), []byte("<!doctype html><p>A post"+code), 0o600))
	tabOf(u).Do(chromedp.EmulateViewport(360, 740))
	u.visit(strings.TrimSuffix(u.site, "some/folder/") + "post.html")
	const frame = `$("iframe").contentDocument`
	u.until(`%s.images.length === 1 && %[1]s.images[0].alt.includes("Grim")`, frame)
	u.until(`all("label", %s).map((n) => n.innerText).join() === %q`, frame,
		"Death save DC (Grim),Chance of a hit while down")
	u.until(`%s.documentElement.scrollHeight <= $("iframe").clientHeight && fits()`, frame)
	u.until(`/Grim: Death save DC: 10 → 12[^]*Made with Death’s Door/.test(%s.body.innerText)`, frame)
	before, steps := valueOf[string](u, frame+`.images[0].alt`), valueOf[int](u, `history.length`)
	u.press("\t" + kb.ArrowRight)
	u.until(`%s.images[0].alt !== %q && history.length === %d`, frame, before, steps)
}

func cutShort(u user) {
	u.open("#ruleset=5e")
	// This keeps a worker busy for as long as it is allowed.
	u.run(fmt.Sprintf(`location.hash = %q`, "#ruleset=5e&show=table&runs=1000000"))
	u.sees("Sharpening…")
	u.click("One character")
	u.reads(fiveE, "40.5%")
}

// slowRuleset has the workers never answer about one ruleset, nor give the charts of many situations, as with a
// slow script. It takes the page's whole limit, which WebAssembly cannot keep by itself.
func slowRuleset(u user) {
	u.open("#ruleset=5e&ruleset=slow&slow:base=vf5e")
	u.run(`Worker.prototype.postMessage = ((post) => function (asked) {
		const endless = asked.route === "grids" || asked.route === "numbers" && !asked.query.includes("without=slow");
		if (!endless) post.call(this, asked);
	})(Worker.prototype.postMessage)`)
	u.click("Situation")
	u.fill("Falls in the day", "2")
	u.reads(fiveE, "64.6%")
	u.reads("slow", "longer than the page allows")
	u.until(`drawn() && charted("fall by fall") && !$("#charts[aria-busy=true]")`)
}

// refusedAddresses has the limits of Safari and of Firefox.
func refusedAddresses(u user) {
	u.open("")
	u.run(`window.refuse = true, window.writes = 0, ["pushState", "replaceState"].forEach((name) => {
		history[name] = (...given) => {
			if (refuse || ++writes > 100 || given[2].length > 2 ** 20) throw new DOMException("No", "SecurityError");
			History.prototype[name].apply(history, given);
		};
	})`)
	u.click("Situation")
	u.fill("Falls in the day", "2")
	u.reads(fiveE, "64.6%")
	u.run(`window.refuse = false`)
	u.until(`location.hash.includes("falls=2")`)
	u.run(`Array.from({length: 150}, (_, i) => {
		control("Falls in the day").value = i % 3 + 1;
		control("Falls in the day").dispatchEvent(new Event("input"));
	})`)
	u.until(`location.hash.includes("falls=3") && writes <= 100`)

	u.open("#ruleset=5e&ruleset=mine&mine:script=" + url.QueryEscape("def on_turn():\n    die()\n"))
	u.run(`$("#script").value += "#".repeat(400_000), $("#script").dispatchEvent(new Event("input"))`)
	u.click("Copy link")
	u.sees("too much for a link")
	tabOf(u).Do(chromedp.Reload())
	u.until(`$("#script")?.value.length > 400_000`)
}
