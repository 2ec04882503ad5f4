package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

const boltTravel, boltSpeed = 0.35, 2.5 // metres; metres a second

// LatchKeys is a [[latch]] table.
//
// A bolt that holds a body by a chain. It is drawn for good by hand, by a blow or by a signal, unless
// the chain pulls on it so hard that it binds. `at` is its centre.
type LatchKeys struct {
	StandKeys
	// The body that it holds.
	Holds string `toml:"holds" need:"yes" is:"reference"`
	// Where the chain is tied to that, by default its origin.
	End *Vec3 `toml:"end" is:"point" range:"-100000 100000"`
	// Newtons above which it binds. Left out, it never does.
	Binds float32 `toml:"binds" range:"1 1000000000"`
	// That tries it.
	Signal source.Word `toml:"signal" is:"signal"`
	// Where its gauge stands, whose needle is in the coloured band while it is free to move. Left
	// out, it has none.
	Dial *Vec3 `toml:"dial" is:"point" range:"-100000 100000"`
	// Of the gauge's face.
	DialWidth float32 `toml:"dial_width" range:"0.3 5" default:"0.85"`
}

// Latch holds a body until its bolt is drawn.
type Latch struct {
	Chain       Rope
	Case, Bolt  EntityID
	Signal      int
	Binds       float32
	Load        float32 // newtons, smoothed so that a rattle does not count
	Drawn       float32 // metres
	Dial        Dial
	Seen, Heard bool
	Jams        int
}

func (k LatchKeys) addTo(p *plan, at source.Place) {
	size := Vec3{0.9, 0.6, 0.4}
	latch := &Latch{Signal: p.hears(k.Signal, at, "signal"), Binds: k.Binds, Seen: k.Dial != nil}
	latch.Chain = p.rope("", at, ChainLook, p.knot(p.body(k.Holds, at.Key("holds")), k.End), Knot{Nothing, k.At}, physics.JointDef{})
	latch.Case = p.control(k.ID, at, Pull, k.frame(), badge("latch", size, latch.Signal))
	latch.Bolt = p.dress(k.frame(), badge("bolt", size, latch.Signal))
	if latch.Seen {
		p.onlyKeys(at, "a latch with a dial", []string{"binds"}, nil)
		latch.Dial = p.dial(at, standing(*k.Dial, k.Yaw), badge("gauge", Vec3{k.DialWidth}, latch.Signal), "", 0)
	}
	p.addMachine(k.ID, latch.Chain.Joint, latch)
}

func (l *Latch) tick(g *Game) {
	const smoothing = 0.2 // of the way in each tick
	joint, asked := &g.state.Joints[l.Chain.Joint], g.rises(l.Signal, &l.Heard)
	l.Load = approach(l.Load, joint.Force, max(smoothing*abs(l.Load-joint.Force), 1))
	switch tried := !joint.Broken && (asked || g.workedOrStruck(l.Case)); {
	case tried && l.Binds > 0 && l.Load > l.Binds:
		l.Drawn = boltTravel / 4 // and it springs back
		l.Jams++
		g.emit(Event{Kind: Jammed, A: l.Case, B: Nothing, Point: g.state.Entities[l.Case].Position})
		g.notify("The latch is jammed while its chain is pulled tight")
	case tried:
		g.setHolding(l.Chain.Joint, false)
		g.notify("The latch is drawn")
	}
	if joint.Broken {
		l.Drawn = approach(l.Drawn, boltTravel, boltSpeed*TickSeconds)
	} else {
		l.Drawn = approach(l.Drawn, 0, boltSpeed/8*TickSeconds)
	}
	l.Chain.tick(g)
	g.state.Entities[l.Bolt].Position = g.state.Entities[l.Case].Apply(Vec3{l.Drawn, 0, 0})
	g.glow(l.Bolt, joint.Broken)
	if l.Seen {
		l.Dial.point(&g.state, gauged(l.Load, -l.Binds, l.Binds))
	}
}

func (l *Latch) readings(g *Game) readings {
	return readings{
		"open": truth(g.state.Joints[l.Chain.Joint].Broken), // Whether its bolt is drawn.
		"load": float64(l.Load),                             // Newtons with which the chain pulls.
		"jams": float64(l.Jams),                             // How often it has been tried, and has bound.
	}
}
