package web_test

import (
	"fmt"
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
}

var staticJourneys = []journey{
	{"a post embeds a chart", embedInPost},
	{"a change cuts long work short", cutShort},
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
	u.until(`$(".ticker").innerText.includes("House rule: 40.6%% death")`)
	bigEnough()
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
	u.open("#ruleset=5e&ruleset=Grim&Grim:base=5e&Grim:with=failures-persist&Grim:death_save.dc=11&edit=Grim&falls=3")
	address, grim := u.address(), valueOf[string](u, `card("Grim").innerText`)
	everything := download(u, "Download", "scenario.yaml")
	download(u, "Download as PNG", "survival-by-fall.png")
	u.click("Players’ handout")
	rulesAlone := download(u, "Download the rules alone", "grim.yaml")
	download(u, "Download to print", "dying-rules-grim.html")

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
	u.sees("Nothing was changed, since bad.yaml could not be opened: bad.yaml:1:8")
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
