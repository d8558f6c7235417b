package drawing

import (
	"image/color"
	"math"
)

// theme holds colours as 0xRRGGBB where there are many.
type theme struct {
	paper, ink, soft, muted, grid color.NRGBA
	series                        []uint32 // the first six follow Okabe and Ito, for colour-blind readers
	alive, dead                   []uint32 // in the order of the fates
	heat, danger                  []uint32 // ramps from low to high, of a good thing and of a bad one
	harm                          []uint32 // a ramp from the worst wound to the mildest
}

var (
	light = theme{
		paper: rgb(0xffffff), ink: rgb(0x1f2430), soft: rgb(0x5f6b85), muted: rgb(0xb9c0cd), grid: rgb(0xe2e5ec),
		series: []uint32{
			0x0072b2, 0xd55e00, 0x009467, 0xb85794, 0xb07c00, 0x475569, 0x7048c8, 0x1596b5, 0x8c4a2f, 0x6b8a12, 0xc4264b,
		},
		alive:  []uint32{0x123f6b, 0x1f78b4, 0x8ec4e6, 0x4db6a0, 0xc5e8dd, 0x8a8fd6},
		dead:   []uint32{0xd55e00, 0xf5b971, 0x8f1d21, 0xd98cb3, 0x3d2b2b, 0xc9a227, 0x8c7a6b},
		heat:   []uint32{0xfdf6d8, 0xbfe3bd, 0x5cb9c3, 0x2378b5, 0x1c2f73},
		danger: []uint32{0xfdf6d8, 0xf8d08f, 0xec7f45, 0xb5323a, 0x5c1130},
		harm:   []uint32{0x5c1130, 0xb5323a, 0xec7f45, 0xf8d08f},
	}
	dark = theme{
		paper: rgb(0x14171f), ink: rgb(0xeef0f5), soft: rgb(0xa3acc0), muted: rgb(0x566076), grid: rgb(0x2e3442),
		series: []uint32{
			0x5aa9f5, 0xff8f45, 0x4fdc8b, 0xe592c4, 0xe8c13f, 0xb8c2d4, 0xab91ff, 0x62dfe8, 0xcf9a7d, 0xadd152, 0xff6f8b,
		},
		alive:  []uint32{0x2b5f99, 0x3d97d6, 0xa5d2ee, 0x4db6a0, 0xc5e8dd, 0x8a8fd6},
		dead:   []uint32{0xe8731a, 0xf5c58a, 0xb8383c, 0xd98cb3, 0x85625c, 0xc9a227, 0xb5a596},
		heat:   []uint32{0x252c52, 0x245f96, 0x35a0b0, 0x9bd6b0, 0xf7f2c6},
		danger: []uint32{0x33254a, 0x8a2552, 0xd4484a, 0xf08f55, 0xf8e3b0},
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
	return mix(rgb(stops[i]), rgb(stops[i+1]), at-float64(i))
}

// mix returns the colour a share of the way from a to b.
func mix(a, b color.NRGBA, share float64) color.NRGBA {
	between := func(from, to uint8) uint8 {
		return uint8(math.Round(float64(from) + (float64(to)-float64(from))*share))
	}
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: 255}
}

// inkOn returns a colour for text that reads on a fill.
func inkOn(fill color.NRGBA) color.NRGBA {
	if 0.299*float64(fill.R)+0.587*float64(fill.G)+0.114*float64(fill.B) > 135 {
		return dark.paper
	}
	return light.paper
}

// Part is a kind of block in a stack, such as one fate.
type Part struct {
	Name   string
	colour func(t *theme) color.NRGBA
}

// The numbers of colours for the fates of the living and of the dead.
var AliveShades, DeadShades = len(light.alive), len(light.dead)

// Alive returns a part in one of the colours of the living.
func Alive(name string, shade int) Part {
	return Part{name, func(t *theme) color.NRGBA { return rgb(t.alive[shade]) }}
}

// Dead returns a part in one of the colours of the dead.
func Dead(name string, shade int) Part {
	return Part{name, func(t *theme) color.NRGBA { return rgb(t.dead[shade]) }}
}

// Harm returns a part for a wound, from 0 for the worst to 1 for the mildest.
func Harm(name string, mildness float64) Part {
	return Part{name, func(t *theme) color.NRGBA { return ramp(t.harm, mildness) }}
}
