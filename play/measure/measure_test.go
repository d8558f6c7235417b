package measure_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"deathsdoor/play/measure"
)

func TestEachMeasureIsWordedAndFoundByItsName(t *testing.T) {
	for _, table := range []measure.Table{
		slices.Concat(measure.OfDay, measure.CurvesOfDay), slices.Concat(measure.OfCampaign, measure.CurvesOfCampaign),
	} {
		for _, m := range table {
			if m.Unit == "" || m.Label == "" || m.Quantity == "" || table.Find(m.Name) != m {
				t.Errorf("%+v is not whole, or shares its name", m)
			}
		}
	}
}

func TestFamilies(t *testing.T) {
	m := measure.OfCampaign.Find("member.fighter 2.falls")
	if m.Family != measure.MemberFalls || m.Part != "fighter 2" || m.Label != "falls of fighter 2" {
		t.Errorf("got %+v", m)
	}
	for _, name := range []string{"survivl", "fate", "fate.", "deaths"} {
		if m := measure.OfDay.Find(name); m != nil {
			t.Errorf("%s was taken for %s", name, m.Name)
		}
	}
}

func TestTheManualNamesEveryMeasure(t *testing.T) {
	page, err := os.ReadFile("../../docs/results.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range slices.Concat(measure.OfDay, measure.CurvesOfDay, measure.OfCampaign, measure.CurvesOfCampaign) {
		name := strings.Replace(regexp.QuoteMeta(m.Name), `\*`, "[A-Z]+", 1)
		if !regexp.MustCompile("`" + name + "`").Match(page) {
			t.Errorf("docs/results.md does not name %s", m.Name)
		}
	}
}
