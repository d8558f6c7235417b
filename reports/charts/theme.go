package charts

import (
	"image/color"
	"math"
	"slices"

	"deathsdoor/reports/charts/internal/picture"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// theme holds colours as 0xRRGGBB where there are many.
type theme struct {
	paper, ink, soft, grid color.NRGBA
	series                 []uint32 // the first six follow Okabe and Ito, for colour-blind readers
	alive, dead            []uint32 // in the order of the fates
	heat, harm             []uint32 // ramps from low to high, and from worst to mildest
}

var (
	light = theme{
		paper: rgb(0xffffff), ink: rgb(0x1f2430), soft: rgb(0x5f6b85), grid: rgb(0xe2e5ec),
		series: []uint32{0x0072b2, 0xd55e00, 0x009467, 0xb85794, 0xb07c00, 0x475569, 0x7048c8, 0x1596b5, 0x8c4a2f, 0x6b8a12, 0xc4264b},
		alive:  []uint32{0x123f6b, 0x1f78b4, 0x8ec4e6, 0x4db6a0, 0xc5e8dd, 0x8a8fd6},
		dead:   []uint32{0xd55e00, 0xf5b971, 0x8f1d21, 0xd98cb3, 0x3d2b2b, 0xc9a227, 0x8c7a6b},
		heat:   []uint32{0xfdf6d8, 0xbfe3bd, 0x5cb9c3, 0x2378b5, 0x1c2f73},
		harm:   []uint32{0x5c1130, 0xb5323a, 0xec7f45, 0xf8d08f},
	}
	dark = theme{
		paper: rgb(0x14171f), ink: rgb(0xeef0f5), soft: rgb(0xa3acc0), grid: rgb(0x2e3442),
		series: []uint32{0x5aa9f5, 0xff8f45, 0x4fdc8b, 0xe592c4, 0xe8c13f, 0xb8c2d4, 0xab91ff, 0x62dfe8, 0xcf9a7d, 0xadd152, 0xff6f8b},
		alive:  []uint32{0x2b5f99, 0x3d97d6, 0xa5d2ee, 0x4db6a0, 0xc5e8dd, 0x8a8fd6},
		dead:   []uint32{0xe8731a, 0xf5c58a, 0xb8383c, 0xd98cb3, 0x85625c, 0xc9a227, 0xb5a596},
		heat:   []uint32{0x252c52, 0x245f96, 0x35a0b0, 0x9bd6b0, 0xf7f2c6},
		harm:   []uint32{0x9c2450, 0xd4484a, 0xf08f55, 0xf8d9a3},
	}
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// ramp returns the colour a share of the way along some stops.
func ramp(stops []uint32, share float64) color.NRGBA {
	at := min(1, max(0, share)) * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	a, b := rgb(stops[i]), rgb(stops[i+1])
	mix := func(from, to uint8) uint8 {
		return uint8(math.Round(float64(from) + (float64(to)-float64(from))*(at-float64(i))))
	}
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 255}
}

// inkOn returns a colour for text that reads on a fill.
func inkOn(fill color.NRGBA) color.NRGBA {
	if 0.299*float64(fill.R)+0.587*float64(fill.G)+0.114*float64(fill.B) > 135 {
		return dark.paper
	}
	return light.paper
}

// look numbers a combination of colour, dashes and marker. Their counts share no factor, so
// looks still differ once the colours run out.
type look int

// family has the first looks, so that these rulesets look the same in every scenario.
var family = rules.Family()

// otherLook returns the ith look that the family does not have.
func otherLook(i int) look { return look(len(family) + i) }

func lookOf(r *rules.Ruleset, s *scenarios.Scenario) look {
	if i := slices.Index(family, r.Name); i >= 0 {
		return look(i)
	}
	others := slices.DeleteFunc(s.Lineup(), func(name string) bool { return slices.Contains(family, name) })
	return otherLook(max(0, slices.Index(others, r.Name)))
}

func (l look) colour(t *theme) color.NRGBA { return rgb(t.series[int(l)%len(t.series)]) }

// pen makes only the first look solid, and wider, so that it shows under any that coincides with it.
func (l look) pen(c *canvas) picture.Pen {
	pen := picture.Pen{Colour: l.colour(c.theme), Width: max(1.6, 0.14*c.em)}
	if l == 0 {
		pen.Width *= 1.25
		return pen
	}
	patterns := [][]float64{{6, 2.2}, {2.2, 5}, {4.5, 2.2, 0.2, 2.2}, {0.2, 2.2}, {3, 2, 0.2, 2, 0.2, 2}}
	for _, length := range patterns[int(l-1)%len(patterns)] {
		pen.Dashes = append(pen.Dashes, length*pen.Width)
	}
	return pen
}

// stroke draws a line. Dashes get a rim of paper, or two lines that coincide would blend into one.
func (l look) stroke(c *canvas, points ...point) {
	pen := l.pen(c)
	if pen.Dashes != nil {
		c.Line(picture.Pen{Colour: c.paper, Width: 1.9 * pen.Width, Dashes: pen.Dashes}, points...)
	}
	c.Line(pen, points...)
}

// mark draws the look's marker. The first is a ring, with room for another inside it.
func (l look) mark(c *canvas, at point) {
	r, colour := max(3, 0.27*c.em), l.colour(c.theme)
	if l == 0 {
		c.Disc(colour, at, 1.5*r)
		c.Disc(c.paper, at, 1.08*r)
		return
	}
	shape := []struct {
		corners    int
		turn, size float64
	}{{4, 0.125, 1.15}, {4, 0, 1.08}, {3, -0.25, 1.3}, {12, 0, 0.9}, {3, 0.25, 1.3}, {5, -0.25, 1.1}}[int(l-1)%6]
	corners := make([]point, shape.corners)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (shape.turn + float64(i)/float64(shape.corners)))
		corners[i] = xy(at.X+shape.size*r*cos, at.Y+shape.size*r*sin)
	}
	c.Polygon(colour, corners...)
}
