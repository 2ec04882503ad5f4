package game

import (
	"cmp"
	"math"
	"strconv"

	"tumbler/game/source"
	"tumbler/physics"
)

// A plate is a real pad on a spring, and its load is how far that has sunk. So stacks, riders
// and things that lie half on it all count as they would on a scale.
const (
	padMass      = 20   // kilograms
	padHeight    = 0.08 // metres above the floor, empty
	padThickness = 0.2
	padTravel    = 0.06
	padSettling  = 0.08 // seconds
	// A plate turns on a little under its threshold, and off a little under that, so that a load
	// of just the threshold holds it steadily.
	plateOn, plateOff = 0.98, 0.94
	dialSweep         = 120 // degrees from empty to the threshold
)

// PlateKeys is a [[plate]] table.
//
// Sends a signal while enough rests on it. It is a real scale: a stack counts whole, and what lies
// half on the floor counts in part. It reads up to 180 kg, or twice its `mass`.
type PlateKeys struct {
	StandKeys
	// Of its square pad.
	Width float32 `toml:"width" range:"0.3 20" default:"1.4"`
	// That turns it on.
	Mass float32 `toml:"mass" need:"yes" range:"1 100000"`
	// That it sends.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// Where its dial stands. Left out, that is just behind it.
	Dial *Vec3 `toml:"dial" is:"point" range:"-100000 100000"`
	// Its paint. Left out, that is its signal's.
	Colour Colour `toml:"colour"`
}

// Plate sends its signal while enough mass rests on it.
type Plate struct {
	Pad       EntityID
	Dial      Dial
	Spring    int // joint
	Signal    int
	Threshold float32 // kilograms
	Capacity  float32 // that presses it all the way down
	Load      float32
	On        bool
}

func (k PlateKeys) addTo(p *plan, at source.Place) {
	frame, width := k.frame(), k.Width
	plate := &Plate{Signal: p.sends(k.Signal, at, "signal"), Threshold: k.Mass, Capacity: max(180, 2*k.Mass)}

	painted := func(model string, size Vec3) Appearance {
		look := badge(model, size, plate.Signal)
		look.Tint = cmp.Or(k.Colour, look.Tint)
		return look
	}
	size := Vec3{width, padThickness, width}
	pad := offset(frame, up.Mul(padHeight-padThickness/2))
	plate.Pad = p.add(thing{id: k.ID, at: at, solid: box(size), body: machine(padMass, 1)},
		pad, painted("pad", size))
	gravity := max(-p.gravity()[1], 0.1)
	stiffness := plate.Capacity * gravity / padTravel
	plate.Spring = p.joinToWorld(at, plate.Pad, physics.JointDef{
		Kind: physics.Slider, At: pad.Position, Axis: up,
		Limits: physics.Limits{On: true, Low: -padTravel, High: 0.002},
		Spring: physics.Spring{Stiffness: stiffness, Damping: stiffness * padSettling, Rest: padMass * gravity / stiffness},
	})
	p.dress(frame, Appearance{Model: "rim", Size: size})

	post := standing(source.Or(k.Dial, frame.Apply(Vec3{0, 0, -width/2 - 0.45})), k.Yaw)
	plate.Dial = p.dial(at, post, painted("dial", Vec3{}), plate.readout(), plate.needle())
	p.addPart(plate.Pad, plate)
}

// needle points straight up at the threshold, and moves ever more slowly past it.
func (p *Plate) needle() float32 {
	share := float64(p.Load / p.Threshold)
	if share > 1 {
		share = 2 - math.Pow(share, -0.8)
	}
	return float32(share-1) * dialSweep
}

func (p *Plate) wholeLoad() int { return int(p.Load + 0.5) }

func (p *Plate) readout() string { return strconv.Itoa(p.wholeLoad()) + "/" + kilograms(p.Threshold) }

func (p *Plate) tick(g *Game) {
	shown := p.wholeLoad()
	p.Load = max(-g.state.Joints[p.Spring].Position/padTravel*p.Capacity, 0)
	p.On = p.Load >= p.Threshold*plateOn || p.On && p.Load >= p.Threshold*plateOff
	g.send(p.Signal, p.On)
	g.glow(p.Pad, p.On)
	p.Dial.point(&g.state, p.needle())
	if p.wholeLoad() != shown {
		g.state.Entities[p.Dial.Readout].Look.Text = p.readout()
	}
}

func (p *Plate) readings(*Game) readings {
	return readings{
		"load": float64(p.Load), // Kilograms on it.
		"on":   truth(p.On),     // Whether it sends its signal.
	}
}
