package game

import (
	"cmp"

	"tumbler/game/source"
	"tumbler/physics"
)

// Collision layers. Machines are set into the scenery, so they pass through it.
const (
	sceneryLayer physics.Layers = 1 << iota
	thingLayer
	machineLayer
	chainLayer
	rubbleLayer
	walkerLayer
	firstPlayerLayer // each has its own
	playerLayer      = firstPlayerLayer<<MaxFigures - firstPlayerLayer
)

// thing is the unchanging half of an entity.
type thing struct {
	id       string
	at       source.Place
	solid    *solid          // nil: it has no body
	body     physics.BodyDef // but for its shape and state
	takeable bool
	upright  bool    // it is stood up as it is taken
	sags     bool    // a player who stands on it may be unable to climb off
	verb     Verb    // of a control
	airy     bool    // the wind blows through it
	slip     float32 // the share of a player's grip that is lost on it
	limpid   bool    // a guard sees through it
	choosy   bool    // a trigger that notices only players
	cover    bool    // a trigger that hides a player from above
	cast     string  // the one of the cast that it is, if any
	spring   int     // its index in State.Springs, if it is a tile
	fittings Fittings
}

func (t *thing) moves() bool { return t.body.Mass > 0 || t.body.Kind == physics.Kinematic }

func (p *plan) add(t thing, state physics.BodyState, look Appearance) EntityID {
	id := EntityID(len(p.things))
	t.id = p.name(t.id, named{t.at, id, -1, -1})
	state.Rotation = cmp.Or(state.Rotation, Quat{W: 1})
	p.things = append(p.things, t)
	p.start.Entities = append(p.start.Entities, Entity{BodyState: state, Look: look})
	return id
}

// dress adds an entity that is only seen.
func (p *plan) dress(pose physics.Pose, look Appearance) EntityID {
	return p.add(thing{}, physics.BodyState{Pose: pose}, look)
}

// dressOn adds an entity that is only seen, and moves with another. Its pose is the world's.
func (p *plan) dressOn(on EntityID, pose physics.Pose, look Appearance) EntityID {
	frame := p.start.Entities[on].Pose
	local := physics.Pose{Position: frame.Local(pose.Position), Rotation: frame.Rotation.Conjugate().Mul(pose.Rotation)}
	return p.add(thing{fittings: Fittings{Mount: &Mount{on, -1}}}, physics.BodyState{Pose: local}, look)
}

// block adds an unseen static box: the solid side of a part's dressing.
func (p *plan) block(at source.Place, pose physics.Pose, size Vec3) {
	p.add(thing{at: at, solid: box(size)}, physics.BodyState{Pose: pose}, Appearance{})
}
