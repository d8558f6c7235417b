package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"deathsdoor/internal/browsertest"
	"deathsdoor/reports/charts"
	"deathsdoor/scenarios"
)

// longNames has what is hardest to fit: many columns, and words that cannot be broken.
const longNames = `rulesets:
  - {name: Donaudampfschifffahrtsgesellschaftskapitaensregeln_fuer_Donnerstag, death_save.dc: 9..12}
  - {name: second_of_two_rulesets_that_both_have_very_long_names_indeed, base: vf5e}
party: {members: [fighter, fighter, rogue, rogue, cleric, cleric, wizard, wizard], level: [1, 20]}
day: [2 ogres + 3 goblin warriors + 4 wolves + ancient black dragon, short rest, high]
foes: {hindered: 0%..70% by 10%}
campaign: {days: 2}
runs: 20`

const adventure = `
party: {level: 2}
adventure: [{name: The bridge, foes: 2 ogres + 3 goblin warriors + 4 wolves}, short rest, level up, high, bugbear]
runs: 20`

func TestReportInBrowser(t *testing.T) {
	chromium := browsertest.Start(t)
	open := func(t *testing.T, s *scenarios.Scenario) browsertest.Tab {
		r := odds(t, s)
		r.Yardstick = s.Rulesets()[len(s.Rulesets())-1].Name // differences make the widest tables
		file := save(t, "report.html", reportOf(t, r, charts.Standard(r)))
		p := browsertest.Open(t, chromium, browsertest.FileURL(file), 1200, 800)
		p.Until(`drawn()`)
		return p
	}
	t.Run("users' text", func(t *testing.T) {
		p := open(t, load(t, save(t, "hostile.yaml", hostile), "medic.bonus=none,4"))
		p.Until(`says("h1", "<script>") && !window.owned && !$("#injected")`)
		p.Until(`[...document.images].every((image) => image.alt)`)
		p.Until(`performance.getEntriesByType("resource").length === 0`)
	})
	cases := map[string]*scenarios.Scenario{"across-games": load(t, "across-games"), "adventure": parse(t, adventure)}
	if !testing.Short() {
		cases["house-rules"] = try(scenarios.Load("house-rules", scenarios.Options{Runs: "10"})).must(t)
		cases["long names"] = parse(t, longNames)
	}
	for name, s := range cases {
		t.Run(name, func(t *testing.T) {
			p := open(t, s)
			checkScreens(p)
			checkPaper(p) // from the narrowest screen, whose layout must not reach the paper
		})
	}
}

// checkScreens holds that each screen shows every number once, and a picture of each chart, within its width.
func checkScreens(p browsertest.Tab) {
	var widest []string
	for _, width := range []int64{1200, 801, 641, 361, 320} {
		p.Do(chromedp.EmulateViewport(width, 740))
		p.Run(`for (const element of document.querySelectorAll("table, img, p, li, pre")) {
			element.dataset.shown = element.checkVisibility();
			element.dataset.over = element.getBoundingClientRect().right > innerWidth;
		}`)
		for _, text := range p.Texts("[data-over=true]") {
			p.Errorf("this runs off a screen of %d pixels: %.200s", width, text)
		}
		p.Run(`for (const cell of document.querySelectorAll("table[data-shown=true] td.words + td.words")) {
			const [before, own] = [cell.previousElementSibling, cell].map((each) => {
				const text = new Range();
				text.selectNodeContents(each);
				return text.getBoundingClientRect();
			});
			cell.dataset.crowded = own.top < before.bottom && own.left - before.right < 10 && own.width > 0;
		}`)
		for _, text := range p.Texts("table[data-shown=true] [data-crowded=true]") {
			p.Errorf("on a screen of %d pixels, the words before %q run into it", width, text)
		}
		numbers := p.Texts("table[data-shown=true] td:not(.words)")
		for i := range numbers {
			numbers[i] = strings.TrimSpace(numbers[i])
		}
		numbers = slices.DeleteFunc(numbers, func(text string) bool { return text == dash })
		slices.Sort(numbers)
		if widest == nil {
			widest = numbers
		}
		if len(numbers) < 100 || !slices.Equal(numbers, widest) {
			p.Errorf("a screen of %d pixels has %d numbers, and the widest %d", width, len(numbers), len(widest))
		}
		if pictures := len(p.Texts("img[data-shown=true]")); pictures != len(p.Texts("figure")) {
			p.Errorf("a screen of %d pixels has %d pictures", width, pictures)
		}
	}
}

// checkPaper holds that the PDF has every row, sentence and reading, and ends no sheet with a heading.
func checkPaper(p browsertest.Tab) {
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	sheets := p.Print()
	paper := squeeze(strings.Join(sheets, ""))
	for _, text := range p.Texts("table:not(.narrow) tbody tr, #answer p, dd, li, #command") {
		if !strings.Contains(paper, squeeze(text)) {
			p.Errorf("the paper lacks %q", text)
		}
	}
	headings := p.Texts("h2, h3, h4, caption, .intro, thead")
	command := p.Texts("#command")
	for i, sheet := range sheets {
		endsIn := func(heading string) bool {
			return squeeze(heading) != "" && strings.HasSuffix(squeeze(sheet), squeeze(heading))
		}
		if slices.ContainsFunc(command, endsIn) {
			continue // its last word may be a ruleset's name, which is also a heading
		}
		if at := slices.IndexFunc(headings, endsIn); at >= 0 {
			p.Errorf("sheet %d ends with the heading %q", i+1, headings[at])
		}
	}
}
