package game

import (
	"fmt"
	"math"
	"strconv"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	calmest, stormiest = 0.1, 16 // metres a second; with none at all, the wind would lose its way
	knobSeconds        = 10      // in which it goes through all that it can set
)

// KnobKeys is a [[knob]] table.
//
// A wheel that sets the weather: one way while a player holds `use` on it, and back with `throw`. A
// dial behind it shows the setting, and so does a notice for whoever looks at it.
type KnobKeys struct {
	StandKeys
	// The hour of the [day](#day), the wind's speed up to 16 m/s, or the way that it blows.
	Sets source.Word `toml:"sets" need:"yes" oneof:"hour wind bearing"`
	// Its paint.
	Colour Colour `toml:"colour" default:"brass"`
}

// Knob sets one quantity of the weather.
type Knob struct {
	Grip, Wheel EntityID
	Dial        Dial
	Sets        source.Word
	Shown       int // the setting that its words are of, in its finest steps
	Words       string
}

func (k KnobKeys) addTo(p *plan, at source.Place) {
	if k.Sets == "hour" && countOf[*Day](p) == 0 {
		p.failf(at.Key("sets"), "the level has no [day], and so no hour to set")
	}
	knob, size := &Knob{Sets: k.Sets, Shown: -1}, Vec3{0.8, 0.8, 0.5}
	hub := offset(p.pedestal(at, k.frame(), 0.75, noSignal), up.Mul(size[1]/2))
	knob.Grip = p.control(k.ID, at, Tune, hub, Appearance{Model: "bearing", Size: size, Tint: k.Colour})
	knob.Wheel = p.dressOn(knob.Grip, hub, Appearance{Model: "crank", Size: size, Tint: k.Colour})
	knob.Dial = p.dial(at, offset(k.frame(), Vec3{0, 0.65, -0.3}), Appearance{Model: "dial", Tint: k.Colour}, "", 0)
	knob.show(&p.start)
	p.addPart(knob.Grip, knob)
}

func (k *Knob) tick(g *Game) {
	way := g.wound(k.Grip)
	if way != 0 {
		k.turn(&g.state.Weather, way*TickSeconds/knobSeconds)
	}
	k.show(&g.state)
	g.glow(k.Wheel, way != 0)
	for _, p := range g.state.people() {
		if p.Focus == k.Grip && p.Refusal == 0 {
			g.notify(k.Words)
		}
	}
}

func (k *Knob) turn(w *Weather, share float32) {
	if w.Wind.Len() < calmest/2 && k.Sets != "hour" {
		w.Wind = Vec3{calmest, 0, 0}
	}
	switch k.Sets {
	case "hour":
		w.pass(24 * share)
	case "wind":
		w.Wind = w.Wind.Normalize().Mul(min(max(w.Wind.Len()+stormiest*share, calmest), stormiest))
	default:
		w.Wind = aboutY(-360 * share).Rotate(w.Wind)
	}
}

// share is how far through all that it can set the weather is.
func (k *Knob) share(w *Weather) float32 {
	switch k.Sets {
	case "hour":
		return w.Hour / 24
	case "wind":
		return min(w.Wind.Len()/stormiest, 1)
	default: // clockwise from the north, which is -Z, to where it comes from
		yaw, _ := Bearing(physics.Flat(w.Wind).Mul(-1))
		return float32(math.Mod(360-yaw, 360) / 360)
	}
}

func (k *Knob) show(s *State) {
	const steps, wheelTurns = 24 * 4, 8
	share := k.share(&s.Weather)
	s.Entities[k.Wheel].Rotation = aboutZ(-360 * wheelTurns * share)
	k.Dial.point(s, dialSweep*(2*share-1))
	if int(share*steps) == k.Shown {
		return
	}
	k.Shown = int(share * steps)
	number := int(share*stormiest + 0.5)
	switch k.Sets {
	case "hour":
		number, k.Words = k.Shown/4, fmt.Sprintf("The hour is %d:%02d", k.Shown/4, k.Shown%4*15)
	case "wind":
		k.Words = fmt.Sprintf("The wind blows at %d m/s", number)
	default:
		points := [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
		number, k.Words = int(share*24+0.5)%24*15, "The wind is from the "+points[int(share*8+0.5)%8]
	}
	s.Entities[k.Dial.Readout].Look.Text = strconv.Itoa(number)
}

func (k *Knob) readings(g *Game) readings {
	return readings{
		"setting": float64(k.share(&g.state.Weather)), // From 0 to 1: of the day, of 16 m/s, or of a turn clockwise from a wind out of -Z.
	}
}
