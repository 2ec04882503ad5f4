package view

import (
	"image/color"
	"math"

	"tumbler/game"
	"tumbler/physics"
)

var flame, firelight = game.Colour{R: 0xff, G: 0xc0, B: 0x70}, game.Colour{R: 0xff, G: 0xa8, B: 0x50, Set: true}

// ice is the light of a core, and of all that is on its side.
var ice = game.Colour{R: 0x58, G: 0xe4, B: 0xff, Set: true}

func linear(c game.Colour) vec3 {
	channel := func(v uint8) float32 { return float32(math.Pow(float64(v)/255, 2.2)) }
	return vec3{channel(c.R), channel(c.G), channel(c.B)}
}

func lineColour(kind physics.LineKind) color.NRGBA {
	switch kind {
	case physics.AwakeLine:
		return color.NRGBA{0x20, 0xff, 0x60, 0xff}
	case physics.AsleepLine:
		return color.NRGBA{0x30, 0x70, 0xff, 0xff}
	case physics.TriggerLine:
		return color.NRGBA{0xff, 0xe0, 0x20, 0xff}
	case physics.ContactLine:
		return color.NRGBA{0xff, 0x20, 0x20, 0xff}
	case physics.JointLine:
		return color.NRGBA{0xc0, 0x10, 0xe0, 0xff}
	default:
		return color.NRGBA{0x20, 0x20, 0x30, 0x90}
	}
}
