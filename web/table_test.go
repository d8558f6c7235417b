package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

func repeatedDay(u user) {
	u.open("#ruleset=5e&runs=100&seed=7&table.campaign.days=5")
	u.click("My table")
	u.reads(fiveE, "deaths a campaign")
	u.fill("Name of member 1", "Brann"+kb.Enter)
	u.choose("Class of Brann", "Paladin")
	u.click("Level 5, AC")
	u.fill("AC", "14")
	u.click("Remove wizard")
	u.click("Choose monsters: Fight 1")
	u.fill("Find a monster", "ogre")
	u.until(`all("dialog table button").length === 4`) // the ogre and the ogre zombie, of each edition
	u.click("Add ogre")
	u.click("Add ogre")
	u.until(`$("dialog").innerText.includes("900 XP")`)
	u.press(kb.Escape)
	u.until(`control("Difficulty of Fight 1").disabled`) // or one key would discard the ogres
	u.click("Rules")
	u.click("Failures persist")
	u.until(`finished()`)
	u.sees("Estimated from 100 campaigns")
	u.reads("Failures persist", odds(u, measure.Falls, scenarios.Options{
		Rulesets: []string{"5e+failures-persist"}, Runs: "100", Seed: "7",
		Set: []string{
			"party.members=Brann: paladin, rogue, cleric", "party.members.Brann.ac=14", "campaign.days=5",
			"day=[2 ogres, moderate, moderate]",
		},
	}))

	u.click("Party and foes")
	u.click("Match my table")
	u.fill("Someone drops", "1")
	u.fill("in adventuring days", "20"+kb.Enter)
	u.sees("where your rate would give 0.25")
	u.press(kb.Escape)
	u.until(`location.hash.includes("table.foes.hindered=")`)
	u.click("One character")
	u.reads(fiveE, "40.5%")
}

const gateBeast = `Gate Beast
Large Monstrosity
AC 15  Initiative +1 (11)
HP 268 (8d10 + 24)
CR 9 (XP 5,000; PB +4)
Actions
Multiattack. The beast makes three Rend attacks.
Rend. Melee Attack Roll: +9, reach 5 ft. Hit: 25 (6d6 + 4) Slashing damage.
Riddle. The beast asks a question, and whoever answers wrongly takes a turn for the worse and is Stunned by it.`

func oneFightAndAnAdventure(u user) {
	u.open("#ruleset=5e&show=table&runs=200")
	u.click("One fight")
	u.fill("Foes of Fight 1", "mind flayer")
	u.until(`beside("Foes of Fight 1").includes("unknown")`)
	u.fill("Foes of Fight 1", "2 ogres")
	u.until(`finished() && /Kind[^]*Usual[^]*Ruthless/.test($(".risks").innerText) && /^Safe/.test($(".word").innerText)`)
	u.click("Choose monsters")
	u.click("Paste a stat block")
	u.run(fmt.Sprintf(`$("dialog textarea").value = %q,
		$("dialog textarea").dispatchEvent(new Event("input"))`, gateBeast))
	u.sees("Not played: Riddle")
	u.click("Add to the fight")
	u.click("Done")
	u.until(`finished() && /deadly|overwhelming/i.test(all(".word")[2].innerText)`)
	u.until(`beside("Foes of Fight 1").includes("Riddle")`)

	u.click("An adventure")
	u.fill("Foes of Fight 2", "2 gate beasts")
	u.until(`finished() && $(".risks").innerText.includes("The deadliest is fight 2")`)
	u.click("Tell a deadly run: 2")
	u.until(`$("#story .summary") && $("#story .fall") && $("#story .death") && /gate beast/i.test($("#story").innerText)`)
	u.press(kb.Escape)
	u.click("One fight")
	u.until(`control("Foes of Fight 1")?.value === "2 ogres + 1 gate beast"`)
}

// shown is the party's names, as the boxes have them.
const shown = `values(".member .name")`

func nothingIsLost(u user) {
	u.open("#ruleset=5e&show=table&play=fight&runs=20")
	for i, name := range []string{"Ann", "Bob", "Cat", "Dan"} {
		u.fill(fmt.Sprint("Name of member ", i+1), name+kb.Enter)
	}
	u.until(`settled()`)
	x, y := u.find("Remove Bob")
	for count := range 2 {
		tabOf(u).Do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(count+1)))
	}
	u.until(`settled() && %s === "Ann,Cat,Dan"`, shown)
	u.run(`history.back()`)
	u.until(`%s === "Ann,Bob,Cat,Dan"`, shown)
	u.click("Undo")
	u.until(`%s === "Ann,Cat,Dan"`, shown)
	u.fill("Name of member 1", "A*B"+kb.Enter)
	u.until(`beside("Name of member 1").includes("is not a name")`)

	// Sheets are dropped, and a link holds only their values.
	export, err := os.ReadFile("../sheets/exports/testdata/foundry.json")
	must(u, err)
	u.run(fmt.Sprintf(`((carried) => {
		carried.items.add(new File([%s], "mara.json"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: carried, bubbles: true}));
	})(new DataTransfer())`, quoted(string(export))))
	u.until(`%s === "A*B,Cat,Dan,Mara" && all(".member")[3].innerText.includes("AC 17, 54 HP")`, shown)
	if address := u.address(); len(address) > 2000 || strings.Contains(address, "biography") {
		u.Errorf("the link is %s", address)
	}

	// A lone character's scenario leaves the party alone, and another party replaces it.
	for _, c := range [][2]string{{"falls: 2", "A*B,Cat,Dan,Mara"}, {"party.members: {Eve: bard}\nruns: 20", "Eve"}} {
		path, before := filepath.Join(u.TempDir(), "a.yaml"), u.address()
		must(u, os.WriteFile(path, []byte(c[0]), 0o600))
		pick(u, path)
		u.until(`location.hash !== %q`, before)
		u.click("My table")
		u.until(`%s === %q`, shown, c[1])
	}

	u.open("#ruleset=5e&ruleset=mine&mine:base=5e&mine:death_save.dc=12&edit=mine")
	u.click("Show all")
	u.click("Meat grinder")
	u.until(`settled() && !card("mine").innerText.includes("10 → 12")`)
	u.open(u.address())
	u.click("Meat grinder")
	u.reads("mine", "10 → 12")
}

// lateAnswers holds the server's answers back until the user is in the midst of something.
func lateAnswers(u user) {
	const hold = `window.fetch = ((ask, held) => (...given) => held.then(() => ask(...given)))(
		(window.realFetch ??= fetch.bind(window)), new Promise((wake) => { window.release = wake }))`
	u.open("#ruleset=5e&ruleset=mine&mine:base=5e&mine:with=meat-grinder&edit=mine&show=table&play=fight&runs=20")
	u.click("Level 5, AC")
	u.run(hold)
	u.choose("Class of fighter", "Wizard")
	before := valueOf[string](u, `control("AC").value`)
	u.clickNow("AC")
	u.run(`document.activeElement.select(), release()`)
	u.until(`settled() && control("AC").value !== %q`, before)
	u.press("13")
	u.until(`control("AC").value === "13"`)

	u.fill("Rename mine", "Grim")
	u.run(hold)
	u.clickNow("Copy: mine") // which finishes the name
	u.run(`release()`)
	u.until(`settled() && card("Grim") && card("Grim 2")`)

	// A download shows that it is at work, and any failure beside its button.
	u.fill("Foes of Fight 1", "adult red dragon")
	u.until(`finished() && drawn()`)
	u.run(`window.fetch = () => new Promise((_, fail) => { window.release = fail })`)
	u.click("Download as PNG")
	u.until(`control("Download as PNG").ariaBusy === "true"`)
	u.run(`release()`)
	u.until(`$("figcaption").innerText.includes("Nothing was downloaded")`)
}
