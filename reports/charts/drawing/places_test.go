package drawing

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"regexp"
	"strconv"
	"testing"

	"deathsdoor/play/measure"
)

// These tests read a picture as a person would: they find places by the labels of its axes, and look at its pixels.

type picture struct {
	*testing.T
	sheet  *Sheet
	pixels image.Image
}

func pictureOf(t *testing.T, body Body) picture {
	sheet := Figure{Title: "Title", Body: body}.LayOut(Paper{Width: 1000, Height: 600, Shown: 1000})
	var file bytes.Buffer
	if err := sheet.PNG(&file); err != nil {
		t.Fatal(err)
	}
	pixels, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture{t, sheet, pixels}
}

// find returns the place of some text, from the top left.
func (p picture) find(words string) (x, y float64) {
	p.Helper()
	for _, t := range p.sheet.Texts {
		if t.Words == words {
			return float64(t.At.X), float64(p.sheet.fromTop(t.At.Y))
		}
	}
	p.Fatalf("%q is not in the picture", words)
	return 0, 0
}

func (p picture) x(words string) float64 { x, _ := p.find(words); return x }
func (p picture) y(words string) float64 { _, y := p.find(words); return y }

func between(from, to, share float64) float64 { return from + share*(to-from) }

func (p picture) want(what string, x, y float64, colour color.NRGBA) {
	p.Helper()
	got := color.NRGBAModel.Convert(p.pixels.At(int(x), int(y))).(color.NRGBA)
	apart := func(a, b uint8) float64 { return math.Abs(float64(a) - float64(b)) }
	if max(apart(got.R, colour.R), apart(got.G, colour.G), apart(got.B, colour.B)) > 3 {
		p.Errorf("%s: the pixel at %.0f, %.0f is %v, want %v", what, x, y, got, colour)
	}
}

func exactly(x float64) Datum {
	return Datum{Value: x, Low: x, High: x, Known: true, Label: fmt.Sprintf("(%g)", x)}
}

var shares = Axis{Unit: measure.Share}

func TestBarsEndAtTheirValues(t *testing.T) {
	parts := []Part{Alive("up", 0), Dead("down", 0)}
	p := pictureOf(t, &Bars{Columns: []BarColumn{{Axis: shares}}, Parts: parts, Rows: []Row{
		{"plain", 1, []Stack{{Look: 1, Total: exactly(0.33)}}},
		{"split", 0, []Stack{{Blocks: []Datum{exactly(0.25), exactly(0.7)}, Total: exactly(0.25)}}},
		{"unsure", 2, []Stack{{Look: 2, Total: Datum{Value: 0.5, Low: 0.45, High: 0.65, Known: true}}}},
	}})
	x := func(share float64) float64 { return between(p.x("0%"), p.x("100%"), share) }
	p.want("the bar's start", x(0)+2, p.y("plain"), Look(1).colour(&light))
	p.want("the bar's end", x(0.33)-3, p.y("plain"), Look(1).colour(&light))
	p.want("past the bar", x(0.33)+2, p.y("plain"), light.paper)
	p.want("the first block's end", x(0.25)-3, p.y("split"), rgb(light.alive[0]))
	p.want("the second block's start", x(0.25)+2, p.y("split"), rgb(light.dead[0]))
	p.want("the second block's end", x(0.95)-3, p.y("split"), rgb(light.dead[0]))
	p.want("past the blocks", x(0.95)+2, p.y("split"), light.paper)
	if !(p.y("plain") < p.y("split") && p.y("split") < p.y("unsure")) {
		t.Error("the rows are out of order")
	}
	p.want("before the whisker", x(0.45)-3, p.y("unsure"), Look(2).colour(&light))
	p.want("past the whisker", x(0.65)+3, p.y("unsure"), light.paper)
	for _, share := range []float64{0.46, 0.64} {
		red, green, _, _ := p.pixels.At(int(x(share)), int(p.y("unsure"))).RGBA()
		if red > 0xa000 || green>>8 == 0x94 {
			t.Errorf("there is no whisker at %g", share)
		}
	}
}

func TestDifferencesGoEitherWayFromZero(t *testing.T) {
	p := pictureOf(t, &Bars{Columns: []BarColumn{{Axis: Axis{measure.Count, true}}}, Rows: []Row{
		{"more", Plain, []Stack{{Look: Worse, Total: exactly(2.7)}}},
		{"fewer", Plain, []Stack{{Look: Better, Total: exactly(-1.6)}}},
	}})
	x := func(change float64) float64 { return between(p.x("0"), p.x("+1"), change) }
	p.want("the rise's end", x(2.7)-3, p.y("more"), Worse.colour(&light))
	p.want("left of the rise", x(0)-3, p.y("more"), light.paper)
	p.want("the drop's end", x(-1.6)+2, p.y("fewer"), Better.colour(&light))
	p.want("past the drop", x(-1.6)-2, p.y("fewer"), light.paper)
}

func TestColumnsOfBarsShareAScaleOnlyIfAsked(t *testing.T) {
	for oneScale, want := range map[bool]float64{true: 0.25, false: 1} {
		p := pictureOf(t, &Bars{OneScale: oneScale, Columns: []BarColumn{{Heading: "A"}, {Heading: "B"}}, Rows: []Row{
			{"row", Plain, []Stack{{Total: exactly(8)}, {Total: exactly(2)}}},
		}})
		const gap = 6.2 // from a bar to its number
		first, second := p.x("(8)")-gap-p.x("A"), p.x("(2)")-gap-p.x("B")
		if math.Abs(second/first-want) > 0.001 {
			t.Errorf("with one scale %v, the bars are %g and %g long", oneScale, first, second)
		}
		p.want("the second bar's end", p.x("B")+second-3, p.y("row"), Plain.colour(&light))
	}
}

func TestPointsLieAtTheirValues(t *testing.T) {
	unsure := Datum{Value: 0.5, Low: 0.42, High: 0.58, Known: true}
	p := pictureOf(t, &Lines{
		Axis: shares, Stops: []Stop{{"a", 0, false}, {"b", 1, false}, {"c", 4, false}},
		Panels: []LinePanel{{Series: []Series{
			{Name: "ring", Data: []Datum{exactly(0.9), exactly(0.7), exactly(0.95)}},
			{Name: "square", Look: 1, Data: []Datum{exactly(0.1), unsure, exactly(0.3)}},
		}}},
	})
	y := func(share float64) float64 { return between(p.y("0%"), p.y("100%"), share) }
	if math.Abs(p.x("b")-between(p.x("a"), p.x("c"), 0.25)) > 0.01 {
		t.Error("the stops are out of proportion")
	}
	for stop, share := range map[string]float64{"a": 0.1, "b": 0.5, "c": 0.3} {
		p.want("the marker at "+stop, p.x(stop), y(share), Look(1).colour(&light))
	}
	p.want("the line", between(p.x("b"), p.x("c"), 0.5), y(0.825), Look(0).colour(&light))
	p.want("the band", p.x("b"), y(0.56), color.NRGBA{R: 248, G: 227, B: 210})
	p.want("over the band", p.x("b"), y(0.59), light.paper)
	if math.Abs(p.y("square: (0.3)")-y(0.3)) > 0.01 {
		t.Error("the label is not at its line's end")
	}
	var svg bytes.Buffer
	if err := p.sheet.SVG(&svg); err != nil {
		t.Fatal(err)
	}
	ring := regexp.MustCompile(`<circle cx="([\d.]+)" cy="([\d.]+)"`).FindStringSubmatch(svg.String())
	cx, _ := strconv.ParseFloat(ring[1], 64)
	cy, _ := strconv.ParseFloat(ring[2], 64)
	if math.Hypot(cx-p.x("a"), cy-y(0.9)) > 0.02 {
		t.Errorf("the SVG has its first ring at %g, %g", cx, cy)
	}
}

func TestColumnsEndAtTheirValues(t *testing.T) {
	parts := []Part{Harm("bad", 0), Harm("mild", 1)}
	p := pictureOf(t, &Columns{Axis: shares, Parts: parts, Panels: []ColumnPanel{{Stacks: []Stack{
		{Name: "a", Blocks: []Datum{exactly(0.3), exactly(0.65)}, Total: exactly(0.95)},
		{Name: "b", Blocks: []Datum{exactly(0), exactly(0.45)}, Total: exactly(0.45)},
	}}}})
	y := func(share float64) float64 { return between(p.y("0%"), p.y("100%"), share) }
	p.want("the lower block's top", p.x("a"), y(0.3)+3, ramp(light.harm, 0))
	p.want("the upper block's foot", p.x("a"), y(0.3)-2, ramp(light.harm, 1))
	p.want("the column's top", p.x("b"), y(0.45)+3, ramp(light.harm, 1))
	p.want("over the column", p.x("b"), y(0.45)-2, light.paper)
}

func TestTilesLieAtTheirRowsAndColumns(t *testing.T) {
	tiles := [][]Datum{{exactly(0), exactly(0.25)}, {exactly(0.75), exactly(1)}}
	p := pictureOf(t, &Heat{
		Rows: []string{"r0", "r1"}, Columns: []string{"c0", "c1"}, Panels: []HeatPanel{{Tiles: tiles}},
		Axis: shares, Good: true,
	})
	for y, row := range tiles {
		for x, tile := range row {
			p.want(tile.Label, p.x(fmt.Sprint("c", x)), p.y(fmt.Sprint("r", y))-30, ramp(light.heat, tile.Value))
		}
	}
	if x, y := p.find("(0.25)"); x != p.x("c1") || y != p.y("r0") {
		t.Errorf("a tile's number is at %g, %g", x, y)
	}
}

func TestSwingsGoToTheirSides(t *testing.T) {
	p := pictureOf(t, &Tornado{[]TornadoPanel{{Rows: []Swing{
		{"both", []Move{{exactly(-0.1), StepDown}, {exactly(0.3), StepUp}}},
		{"one", []Move{{exactly(0.1), Switched}}},
	}}}})
	// The outermost labels stand 0.4 em beyond the ends of the scale.
	x := func(change float64) float64 { return between(p.x("(-0.1)")+6.2, p.x("(0.3)")-6.2, (change+0.1)/0.4) }
	p.want("left of zero", x(0)-3, p.y("both"), directions[StepDown].colour(&light))
	p.want("right of zero", x(0)+3, p.y("both"), directions[StepUp].colour(&light))
	p.want("the short bar's end", x(0.1)-3, p.y("one"), light.soft)
	p.want("past the short bar", x(0.1)+2, p.y("one"), light.paper)
}
