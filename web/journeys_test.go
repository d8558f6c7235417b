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
	{"my table", myTable},
	{"a link's text stays text", textStaysText},
	{"a link's script", scriptInLink},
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
	figure, _ := numbers.EstimateParts(r.Cells[len(r.Cells)-1].Get(m), m.Unit)
	return figure
}

func houseRuleBeside(u user) {
	u.open("")
	u.reads(fiveE, "40.5%\ndeath", "59.5%\nsurvival")
	u.until(`all(".card").length === 1 && drawn()`)
	u.click("Failures persist")
	u.reads("House rule", "As deadly as D&D 5e", "one fall", "set “Falls in the day” to 3")
	u.click("Show me")
	u.reads("House rule", "Deadlier than D&D 5e: +12.3")
	u.reads(fiveE, "78.9%")
	u.sees("Who gains, and who loses?")
	u.until(`!/[a-z]_[a-z]|death_save|rules\./.test(document.body.innerText)`)
}

func manageRulesets(u user) {
	u.open("")
	u.click("Death saves")
	u.fill("Death save DC", "12")
	u.reads("House rule", "Death save DC: 10 → 12")
	u.fill("Rename House rule", "Grim: DC=12, & more"+kb.Enter)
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
	u.click("Undo: Death save DC: 10 → 15")
	u.reads("Grim: DC=12, & more 2", "40.5%", "Safer than Grim")
	u.until(`all(".card").length === 3`)
}

func searchSettings(u user) {
	u.open("#ruleset=5e&ruleset=vf5e")
	for typed, found := range map[string]string{
		"persist": "Failures are kept", "advantage": "Death save roll",
		"hit points": "Maximum HP", "constitution": "CON modifier",
	} {
		u.fill("Find a setting", typed)
		u.until(`control(%q) && !control("Medicine DC")`, found)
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
	u.reads("House rule", "When you fail a death save, gain (or lose) failures: +1")
	u.reads("House rule", odds(u, measure.Death, scenarios.Options{
		Rulesets: []string{"5e"}, Set: []string{"rules.when.failed_save.failures=1"},
	}))
	u.click("Remove: Failures on a failed save")
	u.reads("House rule", "As deadly as")
}

func woundTable(u user) {
	u.open("#ruleset=vf5e")
	u.click("Wounds")
	u.click("Add a row: Wound table")
	u.run(`document.activeElement.select()`)
	u.press("Lost eye")
	u.run(`$("#key-rules\\.wounds\\.table-4-up_to").select()`)
	u.press("2")
	u.sees("must rise from row to row")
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
	u.until(`control("Falls in the day").value === "1" && card("House rule")`)
	u.run(`history.back()`)
	u.until(`!card("House rule") && location.hash === "#ruleset=5e"`)
	u.run(`history.go(2)`)
	u.reads(fiveE, "64.6%")
	u.until(`control("Falls in the day").value === "2" && card("House rule")`)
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
	u.reads("House rule", "10 → 11")

	u.click("Tell a fall")
	u.choose("Ending", "Death")
	u.sees("Dead (bled out)")
	for range 3 {
		told := valueOf[string](u, `$("#story").innerText`)
		u.click("Another")
		u.until(`$("#story").innerText !== %q && $("#story").innerText.includes("Dead")`, told)
	}
	u.choose("Ending", "Medic error (needs a change)")
	u.sees("It needs a medic")
	u.click("Set that up")
	u.until(`$("#story").innerText.match(/Dead.*medic/i)`)
	u.press(kb.Escape)

	u.click("Players’ handout")
	u.sees("When you drop to 0")
	u.until(`$("dialog mark")?.innerText.includes("11")`)
}

func myTable(u user) {
	u.open("#ruleset=5e&runs=2000&seed=7")
	u.click("My table")
	u.reads(fiveE, "deaths a campaign", "±")
	u.fill("Name of member 1", "Brann"+kb.Enter)
	u.click("Level 5, AC")
	u.fill("AC", "14")
	u.click("Remove wizard")
	u.click("Choose monsters")
	u.fill("Find a monster", "ogre")
	u.until(`all("dialog table button").length === 2`) // the ogre and the ogre zombie
	u.click("Add ogre")
	u.click("Add ogre")
	u.until(`$("dialog").innerText.includes("2 × ogre") && $("dialog").innerText.includes("900 XP")`)
	u.press(kb.Escape)
	u.click("Rules")
	u.click("Failures persist")
	u.until(`finished()`)
	u.sees("Estimated from 2,000 campaigns")
	u.reads("House rule", "Deadlier than", odds(u, measure.Deaths, scenarios.Options{
		Rulesets: []string{"5e+failures-persist"}, Runs: "2000", Seed: "7",
		Set: []string{
			"party.members=Brann: fighter, rogue, cleric", "party.members.Brann.ac=14", "day=2 ogres, moderate, moderate",
		},
	})+" ±")

	u.click("Party and foes")
	u.click("Match my table")
	u.fill("Someone drops", "2"+kb.Enter) // in 5 days, and so 8 times in 20
	u.sees("Foes now lose")
	u.press(kb.Escape)
	u.until(`finished() && Math.abs(card(%q).innerText.match(/Falls\s+([\d.]+)/)[1] - 8) < 1`, fiveE)

	u.click("Tell a fight")
	u.choose("Ending", "Someone drops twice")
	u.until(`$("#story").innerText.includes("Round 1")`)
	u.press(kb.Escape)
	u.click("One character")
	u.reads(fiveE, "40.5%")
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
	u.until(`$(".alert")`)
	u.click("Remove: mine")
	u.reads(fiveE, "40.5%")
}

func keyboardAlone(u user) {
	u.open("")
	u.tabTo("Skip to the settings")
	u.press(kb.Enter)
	u.tabTo("Death saves")
	u.press(kb.Enter)
	u.tabTo("Death save DC")
	u.press("\t" + kb.ArrowRight + kb.ArrowRight)
	u.reads("House rule", "10 → 12")
	u.until(`finished() && document.activeElement.type === "range"`)
	u.tabTo("CON on the death save")
	u.press(" ")
	u.reads("House rule", "As deadly as")
	u.run(`$("#results").focus()`)
	u.tabTo("Tell a fall")
	u.press(kb.Enter)
	u.sees("Round 1")
	u.press(kb.Escape)
	u.until(`nameOf(document.activeElement) === "Tell a fall"`)
	u.run(`all("details").forEach((fold) => fold.open = true)`)
	u.until(`controls().every(nameOf)`)
}
