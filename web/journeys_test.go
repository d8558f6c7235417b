package web_test

import (
	"net/url"
	"strings"

	"github.com/chromedp/chromedp/kb"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	numbers "deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// journey is something that a user sets out to do.
type journey struct {
	name string
	take func(user)
}

// journeys can be taken in any browser.
var journeys = []journey{
	{"a house rule appears beside 5e", houseRuleBeside},
	{"rulesets are renamed, copied and removed", manageRulesets},
	{"search, and a setting that a ruleset ignores", searchSettings},
	{"when and then", whenAndThen},
	{"the wound table", woundTable},
	{"Back and Forward", backAndForward},
	{"a mistaken address", mistakenAddress},
	{"a target, a story and the handout", useTools},
	{"one bad ruleset spares the others", oneBadRuleset},
	{"a repeated day", repeatedDay},
	{"one fight and an adventure", oneFightAndAnAdventure},
	{"which rule does what I want", rankRules},
	{"a link's text stays text", textStaysText},
	{"a link's script", scriptInLink},
	{"cards and charts say what they compare", sayWhatIsCompared},
	{"the keyboard alone", keyboardAlone},
}

const fiveE = "D&D 5e"

// odds returns a measure of the last cell as `simulate odds` gives it, and the page shows it.
func odds(u user, m *measure.Measure, o scenarios.Options) string {
	u.Helper()
	s, err := scenarios.Load("", o)
	must(u, err)
	r, err := analysis.Odds(u.Context(), s, analysis.Options{})
	must(u, err)
	return numbers.FigureOf(r.Cells[len(r.Cells)-1].Get(m), m.Unit, 1).Text
}

func houseRuleBeside(u user) {
	u.open("")
	u.reads(fiveE, "40.5%\ndeath", "59.5%\nsurvival")
	u.until(`all(".card").length === 1 && drawn()`)
	u.click("Failures persist")
	u.reads("Failures persist", "As deadly as D&D 5e", "has no effect here", "set “Falls in the day” to 3")
	u.click("Show me")
	u.reads("Failures persist", "Deadlier than D&D 5e: +12.3")
	u.reads(fiveE, "78.9%")
	u.sees("Who gains, and who loses?")
	u.until(`!/[a-z]_[a-z]|death_save|rules\./.test(document.body.innerText)`)
}

func manageRulesets(u user) {
	u.open("")
	u.click("Death saves")
	u.fill("Death save DC", "12")
	u.reads("Death save DC 12", "Death save DC: 10 → 12")
	u.fill("Rename Death save DC 12", "Grim: DC=12, & more"+kb.Enter)
	u.click("Copy: Grim")
	u.fill("Death save DC", "15")
	u.reads("Grim: DC=12, & more 2", "10 → 15", odds(u, measure.Death, scenarios.Options{
		Rulesets: []string{"5e"}, Set: []string{"rules.death_save.dc=15"},
	}))
	u.choose("Compare with", "Pathfinder 2e")
	u.click("Add Pathfinder 2e")
	u.click("Remove: " + fiveE)
	u.open(u.address())
	u.reads("Grim: DC=12, & more", "10 → 12", "The others are compared with this")
	u.reads("Pathfinder 2e", odds(u, measure.Death, scenarios.Options{Rulesets: []string{"pf2e"}}))
	u.click("Take back: Death save DC: 10 → 15")
	u.reads("Grim: DC=12, & more 2", "40.5%", "Safer than Grim")
	u.until(`all(".card").length === 3`)
}

func searchSettings(u user) {
	u.open("#ruleset=5e&ruleset=vf5e")
	type search struct{ typed, finds string }
	for _, s := range []search{
		{"persist", "Failures are kept"}, {"advantage", "Death save roll"},
		{"hit points", "Maximum HP"}, {"constitution", "CON modifier"},
	} {
		u.fill("Find a setting", s.typed)
		u.until(`searched() && control(%q) && !control("Medicine DC")`, s.finds)
	}
	for _, s := range []search{
		{"getting back up", ""}, {"stabilise", ""}, {"repeat falls", ""}, {"death save", "Death save DC"},
	} {
		u.fill("Find a setting", s.typed)
		u.until(`searched() && $("#editor section :is(.field, .tick)")?.innerText.startsWith(%q)`, s.finds)
	}
	u.fill("Find a setting", "bless")
	u.fill("Death save bonus", "1d4")
	u.until(`control("Death save bonus").parentNode.innerText.match(/No effect under .*take no bonus/)`)
	u.until(`all(".card")[1].innerText.includes("has no effect here") && !all(".card")[0].innerText.includes("no effect")`)
	u.fill("Death save bonus", "1d")
	u.sees("The numbers leave out “Death save bonus”")
	u.reads(fiveE, "40.5%")
}

func whenAndThen(u user) {
	u.open("")
	u.click("When … then …")
	u.choose("When", "you fail a death save")
	u.choose("then", "gain (or lose) failures")
	u.click("Add this rule")
	const name = "Failures on a failed save +1"
	u.reads(name, "When you fail a death save, gain (or lose) failures: +1")
	u.reads(name, odds(u, measure.Death, scenarios.Options{
		Rulesets: []string{"5e"}, Set: []string{"rules.when.failed_save.failures=1"},
	}))
	u.fill("When you fail a death save", "2")
	u.click("Edit: " + fiveE)
	u.until(`settled() && !$(".when") && !$(".badge")`)
	u.click("Edit: Failures on")
	u.click("Remove: Failures on a failed save")
	u.reads("House rule", "As deadly as")
}

func woundTable(u user) {
	u.open("#ruleset=vf5e")
	u.click("Wounds")
	u.click("Add a row: Wound table")
	u.run(`document.activeElement.select()`)
	u.press("Lost eye (DC 10)")
	u.run(`$("#key-rules\\.wounds\\.table-4-up_to").select()`)
	u.press("2")
	u.until(`$("[aria-label='Row 5']").innerText.includes("must rise from row to row")`)
	u.press("0")
	u.until(`finished() && charted("lost eye")`)
	u.click("Remove row 3") // which the first two rows refer to
	u.click("Remove: Vanity")
	u.open(u.address())
	u.until(`finished() && !$(".alert") && charted("lost eye") && !charted("damaged limb")`)
}

func backAndForward(u user) {
	u.open("")
	u.click("Failures persist")
	if !strings.Contains(u.address(), "with=failures-persist") {
		u.Errorf("just after a tick, the address is %s", u.address())
	}
	u.click("Situation")
	u.fill("Falls in the day", "2")
	u.reads(fiveE, "64.6%")
	u.run(`history.back()`)
	u.reads(fiveE, "40.5%")
	u.until(`control("Falls in the day").value === "1" && card("Failures persist")`)
	u.run(`history.back()`)
	u.until(`!card("Failures persist") && location.hash === "#ruleset=5e"`)
	u.run(`history.go(2)`)
	u.reads(fiveE, "64.6%")
	u.until(`control("Falls in the day").value === "2" && card("Failures persist")`)
	u.run(`location.hash = "#ruleset=5e&falls=3"`)
	u.reads(fiveE, "78.9%")
}

func mistakenAddress(u user) {
	u.open("#ruleset=5e&fals=3&nobody:base=5e")
	u.sees(`"fals", which is no setting here, so it was left out. Did you mean falls?`)
	u.sees(`"nobody:base"`)
	u.reads(fiveE, "40.5%")
}

func useTools(u user) {
	u.open("")
	u.click("Reach a target")
	u.fill("to %", "50"+kb.Enter)
	u.sees("The nearest is death save DC 11")
	u.click("Use 11")
	u.reads("Death save DC 11", "10 → 11")

	u.click("Tell a fall")
	u.choose("Ending", "Death")
	u.sees("Dead (bled out)")
	for range 3 {
		told := valueOf[string](u, `$("#story").innerText`)
		u.click("Another")
		u.until(`$("#story").innerText !== %q && $("#story").innerText.includes("Dead")`, told)
	}
	u.choose("Ending", "Healed (needs a change)")
	u.click("Set that up")
	u.until(`$("#story .summary")`)
	u.choose("Ending", "Medic error (needs a change)")
	u.until(`/It needs .*healer/.test($("#story").innerText)`)
	u.click("Set that up")
	u.until(`$("#story").innerText.match(/Dead.*medic/i)`)
	u.press(kb.Escape)

	u.click("Players’ handout")
	u.sees("When you drop to 0")
	u.until(`$("dialog mark")?.innerText.includes("11")`)
}

func oneBadRuleset(u user) {
	u.open("#ruleset=5e&ruleset=mine&mine:base=severe-injury&edit=mine")
	u.click("Show all")
	u.click("Negative HP")
	u.until(`settled() && beside("Negative HP").includes("two ways") && !/[a-z]_[a-z]/.test(document.body.innerText)`)
	u.reads(fiveE, "40.5%")

	u.open("#ruleset=5e&ruleset=mine&mine:base=5e&edit=mine")
	u.click("Death saves")
	u.click("Death saves are rolled")
	u.until(`beside("Death saves are rolled").includes("nothing takes its place") && finished() && drawn()`)
	u.reads(fiveE, "40.5%")
	u.click("Undo")
	u.reads("mine", "As deadly as")

	u.fill("Death save DC", "1o")
	u.click("Players’ handout")
	u.sees("Mend “Death save DC” first")
}

func rankRules(u user) {
	u.open("#ruleset=5e&falls=3")
	u.click("Which rule does what I want?")
	u.choose("I want", "more")
	u.choose("Of what", "Death")
	u.until(`$("dialog [aria-busy=false]") && all("dialog tbody tr")[1]?.querySelector(".worse")`)
	rule := valueOf[string](u, `all("dialog tbody th")[1].firstChild.data`)
	death := valueOf[string](u, `all("dialog tbody tr")[1].cells[1].firstChild.data`)
	u.click("Try " + rule)
	u.reads(rule, death, "Deadlier than D&D 5e")
}

func textStaysText(u user) {
	const markup = `</title><img id=injected src=x onerror="window.owned=1">`
	u.open("#" + url.Values{
		"title": {markup}, "ruleset": {"5e", markup}, markup + ":base": {"vf5e"}, markup + ":title": {markup},
		markup + ":narration.awake": {markup}, "falls": {markup}, markup: {markup},
	}.Encode())
	u.reads(markup, markup)
	u.click("Players’ handout")
	u.until(`$("dialog").innerText.includes("onerror") && drawn()`)
	u.until(`!window.owned && !$("#injected") && document.title.includes("<img")`)
}

func scriptInLink(u user) {
	link := func(script string) string {
		return "#" + url.Values{"ruleset": {"5e", "mine"}, "mine:script": {script}}.Encode()
	}
	script, err := rules.BuiltinText("pf2e")
	must(u, err)
	u.open(link(script))
	u.reads("mine", odds(u, measure.Death, scenarios.Options{Rulesets: []string{"pf2e"}}))

	const endless = "\ndef spin():\n    for a in range(2000):\n        for b in range(2000):\n" +
		"            for c in range(2000):\n                pass\n"
	for _, broken := range []string{script + endless + "spin()\n", script + "\nx = 'x' * (1 << 40)\n", "def ("} {
		u.open(link(broken))
		u.reads("mine", "of the script")
		u.reads(fiveE, "40.5%")
	}
	u.open(link(strings.Replace(script, "def on_turn():\n", endless+"def on_turn():\n    spin()\n", 1)))
	u.reads("mine", "of the script")
	u.reads(fiveE, "40.5%")
	u.until(`finished() && drawn()`)
}

func sayWhatIsCompared(u user) {
	u.open("#ruleset=5e&ruleset=pf2e&ruleset=mine&mine:base=pf2e&mine:recovery_dc=12&edit=mine&falls=3")
	u.reads("mine", "Deadlier than Pathfinder 2e")

	u.open("#ruleset=5e&ruleset=mine&mine:base=5e&mine:with=tiring-falls&edit=mine")
	u.reads("mine", "As deadly as D&D 5e", "Falls in the day")

	script, err := rules.BuiltinText("pf2e")
	must(u, err)
	u.open("#" + url.Values{"ruleset": {"5e", "Ours"}, "Ours:script": {script}}.Encode())
	u.until(`finished() && drawn() && all("img").some((image) => image.alt.includes("Ours"))`)

	u.open("#embed=survival-curves&slider=falls")
	u.until(`all("img").length === 1`)
	before := valueOf[string](u, `$("img").alt`)
	u.run(`$("input[type=range]").focus()`)
	u.press(kb.ArrowRight)
	u.until(`$("img").alt !== %q`, before)
}

func keyboardAlone(u user) {
	u.open("")
	u.tabTo("Skip to the settings")
	u.press(kb.Enter)
	u.tabTo("Death saves")
	u.press(kb.Enter)
	u.tabTo("Death save DC")
	u.press("\t" + kb.ArrowRight + kb.ArrowRight)
	u.reads("Death save DC 12", "10 → 12")
	u.until(`finished() && document.activeElement.type === "range"`)
	u.tabTo("CON on the death save")
	u.press(" ")
	u.until(`settled() && all(".changes li").length === 2`)
	u.run(`$("#results").focus()`)
	u.tabTo("Tell a fall")
	u.press(kb.Enter)
	u.sees("Round 1")
	u.press(kb.Escape)
	u.until(`nameOf(document.activeElement) === "Tell a fall"`)
	u.run(`all("details").forEach((fold) => fold.open = true)`)
	u.until(`controls().every(nameOf)`)
}
