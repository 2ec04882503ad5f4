package game

import (
	"tumbler/game/source"
	"tumbler/wind"
)

const fanDepth = 0.4 // metres

// FanKeys is a [[fan]] table.
//
// Blows a round jet along +Z, which pushes players and things by what they show to it, and which anything solid blocks. It
// can be stood on. A level may have 64. [Wind and water](fluids.md) has the rules.
type FanKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// The middle of its grille. It is 0.4 deep behind that.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// About the world's X, then Y, then Z. `[-90, 0, 0]` blows upwards.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	// Of the fan and its jet, which fades over the outer fifth.
	Radius float32 `toml:"radius" range:"0.2 50" default:"1.2"`
	// Metres a second, on average.
	Speed float32 `toml:"speed" need:"yes" range:"0.5 80"`
	// Where its jet has died away, having begun to at two thirds of that.
	Reach float32 `toml:"reach" range:"0.5 200" default:"12"`
	// How far it blows in [the wind's gusts](outdoors.md#wind) rather than steadily.
	Gusts float32 `toml:"gusts" range:"0 1"`
	// With one, it runs only while that is on.
	Signal source.Word `toml:"signal" is:"signal"`
	// With one it moves, for a joint to mount.
	Mass float32 `toml:"mass" range:"0.1 100000"`
}

// Fan blows.
type Fan struct {
	Housing, Rotor      EntityID
	Signal              int
	Speed, Reach, Gusts float32
	Running             float32 // the share of its speed that it has come to
	Drift               float64 // metres that its gusts have travelled
}

func (k FanKeys) addTo(p *plan, at source.Place) {
	const mostFans = 64
	p.atMost(at, countOf[*Fan](p), mostFans, "fans")
	f := &Fan{Signal: p.hears(k.Signal, at, "signal"), Speed: k.Speed, Reach: k.Reach, Gusts: k.Gusts}
	f.Running = float32(truth(f.Signal == noSignal))
	size := Vec3{2 * k.Radius, 2 * k.Radius, fanDepth}
	hub := offset(turned(k.At, k.Turn), Vec3{0, 0, -fanDepth / 2})
	t := thing{id: k.ID, at: at, solid: box(size), airy: true}
	if k.Mass > 0 {
		t.body = machine(k.Mass, 1)
	}
	f.Housing = p.add(t, hub, badge("fan", size, f.Signal))
	f.Rotor = p.dressOn(f.Housing, hub, badge("rotor", size, f.Signal))
	p.addPart(f.Housing, f)
}

func (f *Fan) tick(g *Game) {
	const starting, gustPace, spinning = 0.8, 8, 9 // seconds; metres a second; degrees a tick
	on := g.allows(f.Signal) && !g.state.Entities[f.Housing].Gone
	f.Running = approach(f.Running, float32(truth(on)), TickSeconds/starting)
	if f.Gusts > 0 && on {
		f.Drift += gustPace * TickSeconds
	}
	g.state.Entities[f.Housing].Look.Glow = f.Running
	if rotor, jet := &g.state.Entities[f.Rotor], f.jet(&g.state); f.Running > 0 {
		rotor.Rotation = rotor.Rotation.Mul(aboutZ(-spinning * jet.Strength(0) / f.Speed)).Normalize()
	}
}

func (f *Fan) jet(s *State) Jet {
	housing := &s.Entities[f.Housing]
	return Jet{
		From: housing.Apply(Vec3{0, 0, fanDepth / 2}), Along: housing.Rotation.Rotate(Vec3{0, 0, 1}), Source: f.Housing,
		Radius: housing.Look.Size[0] / 2, Reach: f.Reach, speed: f.Speed * f.Running,
		gusty: f.Gusts, gusts: wind.Field{Mean: Vec3{1, 0, 0}, Drift: f.Drift}.Gusts(),
	}
}

func (f *Fan) readings(g *Game) readings {
	return readings{
		"blowing": float64(new(f.jet(&g.state)).Strength(0)), // Metres a second, at its grille.
	}
}
