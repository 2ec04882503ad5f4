package game

import (
	"iter"

	"tumbler/game/source"
	"tumbler/physics"
)

const handLineSlack = 0.025 // metres, between two posts

// SpanKeys string a row of jointed pieces between two points.
type SpanKeys struct {
	// By which joints, scripts and other tables name its middle piece.
	ID string `toml:"id" is:"id"`
	// Its first end.
	From Vec3 `toml:"from" need:"yes" is:"point" range:"-100000 100000"`
	// Its last.
	To Vec3 `toml:"to" need:"yes" is:"point" range:"-100000 100000"`
	// The body that its first end is fixed to. Left out, it is `world`.
	A string `toml:"a" is:"reference"`
	// Likewise for its last.
	B string `toml:"b" is:"reference"`
	// Metres by which its middle starts below the line between its ends.
	Sag float32 `toml:"sag" range:"0 1000"`
	// How many it has.
	Pieces int `toml:"pieces" range:"1 100" default:"8"`
	// Of the whole. It stretches under more than about twenty times a piece's.
	Mass float32 `toml:"mass" need:"yes" range:"0.1 100000"`
}

// Span is a row of jointed pieces.
type Span struct {
	First, Last EntityID
	Lines       EntityID // the first cord of a bridge's hand lines, or 0
}

// stringUp adds the pieces, each of which lies along its own Z, and the joints between them.
func (k *SpanKeys) stringUp(p *plan, at source.Place, joint physics.JointDef, piece func(length float32, pose physics.Pose) (thing, physics.Pose, Appearance)) *Span {
	before, last := p.anchor(k.A, at, "a"), p.anchor(k.B, at, "b")
	const longestPiece = 100 // metres; far longer ones are beyond the solver's precision
	if apart := k.To.Sub(k.From).Len(); apart < 0.1*float32(k.Pieces) {
		p.failf(at.Key("to"), "its ends are too close for %d pieces, each of at least 0.1", k.Pieces)
	} else if apart > longestPiece*float32(k.Pieces) {
		p.failf(at.Key("to"), "its ends are too far apart for %d pieces, each of at most %d", k.Pieces, longestPiece)
	}
	if p.err != nil {
		return nil
	}
	point := func(i int) Vec3 {
		share := float32(i) / float32(k.Pieces)
		return k.From.Add(k.To.Sub(k.From).Mul(share)).Sub(up.Mul(4 * k.Sag * share * (1 - share)))
	}
	span := &Span{First: EntityID(len(p.things))}
	for i := range k.Pieces {
		along := point(i + 1).Sub(point(i))
		t, pose, look := piece(along.Len(), physics.Pose{Position: point(i).Add(along.Mul(0.5)), Rotation: towards(along)})
		t.at, t.body.Mass = at, k.Mass/float32(k.Pieces)
		if i == k.Pieces/2 {
			t.id = k.ID
		}
		span.Last, joint.At = p.add(t, pose, look), point(i)
		p.join(jointPlan{at: at, a: span.Last, b: before, def: joint})
		before = span.Last
	}
	joint.At = k.To
	p.join(jointPlan{at: at, a: span.Last, b: last, def: joint})
	p.addPart(span.First+EntityID(k.Pieces/2), span)
	return span
}

func (s *Span) tick(g *Game) {
	if s.Lines == 0 {
		return
	}
	id := s.Lines
	for from, to := range s.handLines(&g.plan.start) {
		line := Cord{id, from, to}
		line.draw(&g.state, handLineSlack, g.state.Entities[from.Body].Gone || g.state.Entities[to.Body].Gone)
		id++
	}
}

// handLines run along each side of a bridge from post to post, and down to the deck at its ends.
func (s *Span) handLines(start *State) iter.Seq2[Knot, Knot] {
	const postOut, postHeight = 0.46, 0.85 // as the slats are drawn: a share of their width, and metres
	first, last := start.Entities[s.First].Look.Size, start.Entities[s.Last].Look.Size
	return func(yield func(Knot, Knot) bool) {
		for _, x := range [...]float32{-postOut * first[0], postOut * first[0]} {
			from := Knot{s.First, Vec3{x, 0, first[2] / 2}}
			for piece := s.First; piece <= s.Last+1; piece++ {
				to := Knot{piece, Vec3{x, postHeight, 0}}
				if piece > s.Last {
					to = Knot{s.Last, Vec3{x, 0, -last[2] / 2}}
				}
				if !yield(from, to) {
					return
				}
				from = to
			}
		}
	}
}

func (s *Span) readings(g *Game) readings {
	lowest := g.state.Entities[s.First].Position[1]
	for _, piece := range g.state.Entities[s.First : s.Last+1] {
		lowest = min(lowest, piece.Position[1])
	}
	return readings{
		"lowest": float64(lowest), // The height of its lowest piece.
	}
}

// ChainKeys is a [[chain]] table.
//
// Links that are solid, so that it can be snagged on a post or dragged over an edge.
type ChainKeys struct {
	SpanKeys
}

func (k ChainKeys) addTo(p *plan, at source.Place) {
	const radius = 0.11 // metres
	k.stringUp(p, at, physics.JointDef{Kind: physics.Ball}, func(length float32, pose physics.Pose) (thing, physics.Pose, Appearance) {
		size := Vec3{2 * radius, length + 2*radius, 2 * radius} // each ends inside the next, so that nothing catches between two
		pose.Rotation = pose.Rotation.Mul(aboutX(90))
		link := thing{solid: capsule(radius, size[1]), body: rigging(0, 0.02)}
		link.body.Layer, link.body.Ignore, link.body.Material.Drag = chainLayer, chainLayer, 0.3
		return link, pose, Appearance{Model: "chain", Size: size}
	})
}

// BridgeKeys is a [[bridge]] table.
//
// A rope bridge of hinged sections, which sags under its load and never twists.
type BridgeKeys struct {
	SpanKeys
	// Of its walk.
	Width float32 `toml:"width" range:"0.3 20" default:"1.6"`
}

func (k BridgeKeys) addTo(p *plan, at source.Place) {
	const thickness, damping = 0.1, 30 // metres; newton metres for each radian a second
	hinge := physics.JointDef{Kind: physics.Hinge, Axis: towards(k.To.Sub(k.From)).Rotate(Vec3{1, 0, 0}), Spring: physics.Spring{Damping: damping}}
	span := k.stringUp(p, at, hinge, func(length float32, pose physics.Pose) (thing, physics.Pose, Appearance) {
		size := Vec3{k.Width, thickness, length}
		return thing{solid: box(size), body: machine(0, 1.5), sags: true}, offset(pose, up.Mul(-thickness/2)), Appearance{Model: "slats", Size: size}
	})
	if p.err != nil {
		return
	}
	span.Lines = EntityID(len(p.things))
	for from, to := range span.handLines(&p.start) {
		p.cord(RopeLook, from, to, handLineSlack)
	}
}
