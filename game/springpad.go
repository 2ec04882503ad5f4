package game

import (
	"cmp"
	"slices"

	"tumbler/game/source"
	"tumbler/physics"
)

const springPadThickness = 0.2 // metres

// SpringPadKeys is a [[springpad]] table.
//
// A pad that throws whatever touches its face, player or thing, straight off it and always as fast. So it throws a
// height of `speed`² / 2g when it faces up, as it does before its `turn`.
type SpringPadKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// The middle of its face. It is 0.2 thick.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// About the world's X, then Y, then Z.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	// Its width and depth.
	Size *[2]float32 `toml:"size" range:"0.2 30" default:"[1.4, 1.4]"`
	// Metres a second.
	Speed float32 `toml:"speed" need:"yes" range:"0.5 60"`
	// The share that a thing keeps of its speed along the face. With 1 it banks off it like a billiard ball.
	Keeps float32 `toml:"keeps" range:"0 1"`
	// With one, it throws only while that is on.
	Signal source.Word `toml:"signal" is:"signal"`
	// With one it moves, for a joint to mount.
	Mass float32 `toml:"mass" range:"0.1 100000"`
	// Seconds of its throw that a line of beads shows, as far as the first thing in its way, and on from there if that has a `bounce`.
	Shows float32 `toml:"shows" range:"0 6"`
	// The width of each of those.
	Bead float32 `toml:"bead" range:"0.02 2" default:"0.15"`
	// Their paint. Left out, it is red, or that of the `signal`.
	Colour Colour `toml:"colour"`
}

// SpringPad throws what touches it.
type SpringPad struct {
	Base, Face   EntityID
	Signal       int
	Speed, Keeps float32
	Out          float32 // how far its face has sprung, up to 1
	Throws       int
	Beads        int // the entities that follow Face
}

func (k SpringPadKeys) addTo(p *plan, at source.Place) {
	face, size := turned(k.At, k.Turn), Vec3{k.Size[0], springPadThickness, k.Size[1]}
	pad := &SpringPad{Signal: p.hears(k.Signal, at, "signal"), Speed: k.Speed, Keeps: k.Keeps}
	t := thing{id: k.ID, at: at, solid: box(size), body: machine(k.Mass, 1-k.Keeps), sags: true}
	if k.Mass == 0 {
		t.body.Layer, t.body.Ignore = sceneryLayer, 0
	}
	pad.Base = p.add(t, offset(face, up.Mul(-size[1]/2)), badge("springs", size, pad.Signal))
	pad.Face = p.dressOn(pad.Base, p.start.Entities[pad.Base].Pose, badge("springpad", size, pad.Signal))
	throw, gravity := face.Rotation.Rotate(up).Mul(k.Speed), p.gravity()
	bead := Appearance{Model: "bead", Size: Vec3{k.Bead, k.Bead, k.Bead}, Tint: palette["red"]}
	if pad.Signal != noSignal {
		bead.Tint = p.start.Entities[pad.Face].Look.Tint
	}
	bead.Tint = cmp.Or(k.Colour, bead.Tint)
	for t := float32(beadSeconds); t <= k.Shows; t += beadSeconds {
		p.dressOn(pad.Base, standing(k.At.Add(throw.Mul(t)).Add(gravity.Mul(t*t/2)), 0), bead)
		pad.Beads++
	}
	p.addPart(pad.Base, pad)
}

func (s *SpringPad) tick(g *Game) {
	const travel, settling = 0.3, 0.88 // metres; the share of that which is left each tick
	const threading = 3                // ticks for which its beads lie
	s.Out *= settling
	if s.Out < 0.01 {
		s.Out = 0
	}
	armed := g.allows(s.Signal)
	g.glow(s.Face, armed)
	if armed {
		for _, id := range s.loads(g, make([]EntityID, 0, 8)) {
			s.throw(g, id)
		}
	}
	g.state.Entities[s.Face].Position[1] = travel * s.Out
	if g.state.Time%threading == 0 {
		s.threadBeads(g)
	}
}

// loads appends what rests on its face, or has just struck that.
func (s *SpringPad) loads(g *Game, loads []EntityID) []EntityID {
	const play = 0.03 // metres
	note := func(id EntityID, point Vec3) {
		if id != Nothing && g.state.Entities[s.Base].Local(point)[1] > springPadThickness/2-play && !slices.Contains(loads, id) {
			loads = append(loads, id)
		}
	}
	g.touches, _ = g.live.world.Touches(g.live.bodies[s.Base], g.touches) // one that has been removed touches nothing
	for _, touch := range g.touches {
		if touch.Force > 0 {
			note(g.live.entity(touch.Body), touch.Point)
		}
	}
	for e := range g.eventsOf(s.Base, Touched) {
		note(e.A+e.B-s.Base, e.Point)
	}
	for i, p := range g.state.Present() {
		if p.Grounded && g.Ground(i) == s.Base {
			note(p.Entity, p.Position)
		}
	}
	return loads
}

func (s *SpringPad) throw(g *Game, id EntityID) {
	e, normal := &g.state.Entities[id], g.state.Entities[s.Base].Rotation.Rotate(up)
	velocity := alongFace(e.Velocity, normal).Mul(s.Keeps).Add(normal.Mul(s.Speed))
	switch player := g.PlayerOf(id); {
	case player >= 0:
		p := &g.state.Players[player]
		p.CharacterState = physics.CharacterState{Position: p.Position, Drift: velocity, Crouched: p.Crouched}
		g.note(g.live.characters[player].SetState(p.CharacterState))
	case g.Mass(id) > 0 && g.holder(id) < 0:
		g.note(g.live.world.SetVelocity(g.live.bodies[id], velocity, Vec3{}))
	default:
		return
	}
	e.Velocity, e.Spin, e.Asleep = velocity, Vec3{}, false
	s.Out = 1
	s.Throws++
	g.emit(Event{Kind: Sprang, A: s.Base, B: id, Point: e.Position, Normal: normal, Speed: s.Speed})
}

func (s *SpringPad) readings(*Game) readings {
	return readings{
		"throws": float64(s.Throws), // How many it has made.
	}
}
