package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// WireKeys is a [[wire]] table.
//
// Shows the way from a cause to its effect. It is only seen: the signal needs no wire.
type WireKeys struct {
	// That lights it.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// That it runs through; at least two.
	Points []Vec3 `toml:"points" need:"yes" is:"point" range:"-100000 100000"`
}

// Wire shows the way from a cause to its effect, and lights up with their signal.
type Wire struct {
	First, Last EntityID // of its lengths
	Signal      int
}

func (k WireKeys) addTo(p *plan, at source.Place) {
	const thickness = 0.07
	if len(k.Points) < 2 {
		p.failf(at.Key("points"), "a wire needs at least 2 points")
		return
	}
	wire := &Wire{First: EntityID(len(p.things)), Signal: p.hears(k.Signal, at, "signal")}
	for i, to := range k.Points[1:] {
		along := to.Sub(k.Points[i])
		wire.Last = p.dress(physics.Pose{Position: to.Sub(along.Mul(0.5)), Rotation: towards(along)},
			badge("wire", Vec3{thickness, thickness, along.Len()}, wire.Signal))
	}
	p.addPart(wire.First, wire)
}

func (w *Wire) tick(g *Game) {
	for id := w.First; id <= w.Last; id++ {
		g.glow(id, g.state.Signals[w.Signal])
	}
}

func (w *Wire) readings(*Game) readings { return nil }
