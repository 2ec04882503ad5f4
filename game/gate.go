package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

// A gate is a real portcullis on a motor, so something sturdy can prop it open.
const (
	gateMass      = 40   // kilograms
	gateThickness = 0.12 // metres
	gateLift      = 2500 // newtons
	gateSlam      = 1000
	gatePost      = 0.45 // metres across
	gateCog       = 0.9
	gatePatience  = 6 // ticks for which one that starts raised waits for its signal, which logic delays
)

// GateKeys is a [[gate]] table.
//
// A portcullis that rises while a signal is on. It can be propped open.
type GateKeys struct {
	StandKeys
	// Between its posts, each of which is 0.45 more.
	Width float32 `toml:"width" range:"0.3 20" default:"2"`
	// Of its opening.
	Height float32 `toml:"height" range:"0.3 20" default:"2.6"`
	// That opens it. Left out, it has no motor, and waits for a crank or a rope.
	Signal source.Word `toml:"signal" is:"signal"`
	// Whose colour and glyph it bears, for a gate that a control works through `[[logic]]`. Left out, it is `signal`.
	Badge source.Word `toml:"badge" is:"signal"`
	// Seconds that it takes to rise.
	Opening float32 `toml:"opening" range:"0.1 600" default:"0.9"`
	// Seconds that it takes to fall.
	Shutting float32 `toml:"shutting" range:"0.1 600" default:"0.4"`
	// True: it starts open. Its joint's position counts from where it starts.
	Raised bool `toml:"raised"`
}

// Gate rises while its signal is on.
type Gate struct {
	Lamp   EntityID
	Cogs   [2]EntityID
	Drive  Drive
	Facing Quat
	Height float32
	Start  float32 // metres above the floor
}

func (k GateKeys) addTo(p *plan, at source.Place) {
	frame, size := k.frame(), Vec3{k.Width, k.Height, gateThickness}
	shown := p.hears(k.Badge, at, "badge")
	gate, signal := &Gate{Facing: frame.Rotation, Height: k.Height}, p.hears(k.Signal, at, "signal")
	if shown == noSignal {
		shown = signal
	}
	travel := limitsTo(k.Height)
	if k.Raised {
		gate.Start, travel = k.Height, limitsTo(-k.Height)
	}
	start := offset(frame, up.Mul(size[1]/2+gate.Start))
	leaf := p.add(thing{id: k.ID, at: at, solid: box(size), body: machine(gateMass, 0.1)},
		start, badge("portcullis", size, shown))
	track := p.rail(at, leaf, up, travel)
	opening := physics.Motor{Speed: k.Height / k.Opening, Force: gateLift}
	shutting := physics.Motor{Speed: -k.Height / k.Shutting, Force: gateSlam}
	gate.Drive = p.newDrive(at, track, signal, opening, shutting)
	if k.Raised && signal != noSignal {
		p.start.Joints[track].Motor = gate.Drive.On
	}

	p.dress(frame, Appearance{Model: "gateway", Size: Vec3{size[0], size[1], gatePost}})
	lintel := up.Mul(size[1] + gatePost)
	p.block(at, offset(frame, lintel), Vec3{size[0], 2 * gatePost, gatePost})
	gate.Lamp = p.dress(offset(frame, lintel), badge("lamp", Vec3{0.6, 0.6, gatePost + 0.2}, shown))
	for i, side := range [...]float32{-1, 1} {
		post := Vec3{side * (size[0] + gatePost) / 2, size[1] + gatePost/2, 0}
		p.block(at, offset(frame, post), Vec3{gatePost, 2*size[1] + gatePost, gatePost})
		gate.Cogs[i] = p.dress(offset(frame, Vec3{post[0] + side*0.12, lintel[1], gatePost/2 + 0.12}),
			Appearance{Model: "cog", Size: Vec3{gateCog, gateCog, 0.08}})
	}
	p.addMachine(k.ID, track, gate)
}

func (t *Gate) tick(g *Game) {
	if t.Start == 0 || g.state.Time > gatePatience {
		t.Drive.run(g)
	}
	g.glow(t.Lamp, g.hears(t.Drive.Signal))
	angle := g.state.Joints[t.Drive.Joint].Position / (gateCog / 2)
	g.state.Entities[t.Cogs[0]].Rotation = t.Facing.Mul(mgl32.QuatRotate(angle, Vec3{0, 0, 1}))
	g.state.Entities[t.Cogs[1]].Rotation = t.Facing.Mul(mgl32.QuatRotate(-angle, Vec3{0, 0, 1}))
}

func (t *Gate) readings(g *Game) readings {
	return readings{
		"open": float64((t.Start + g.state.Joints[t.Drive.Joint].Position) / t.Height), // How far it has risen, from 0 to 1.
	}
}
