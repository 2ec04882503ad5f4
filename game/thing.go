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
	joints   []int           // that hold it, or hold on to it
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

// noThing stands for Nothing, and for an entity that only a replay's stored poses have.
var noThing thing

// thing is for reading.
func (p *plan) thing(id EntityID) *thing {
	if id < 0 || int(id) >= len(p.things) {
		return &noThing
	}
	return &p.things[id]
}

func (p *plan) add(t thing, pose physics.Pose, look Appearance) EntityID {
	id := EntityID(len(p.things))
	t.id = p.name(t.id, named{t.at, id, -1, -1})
	pose.Rotation = cmp.Or(pose.Rotation, origin.Rotation)
	p.things = append(p.things, t)
	p.start.Entities = append(p.start.Entities, Entity{BodyState: physics.BodyState{Pose: pose}, Look: look})
	return id
}

// unseen adds an entity that only bears an id.
func (p *plan) unseen(id string, at source.Place) EntityID {
	return p.add(thing{id: id, at: at}, origin, Appearance{})
}

// dress adds an entity that is only seen.
func (p *plan) dress(pose physics.Pose, look Appearance) EntityID {
	return p.add(thing{}, pose, look)
}

// dressOn adds an entity that is only seen, and moves with another. Its pose is the world's.
func (p *plan) dressOn(on EntityID, pose physics.Pose, look Appearance) EntityID {
	frame := p.start.Entities[on].Pose
	local := physics.Pose{Position: frame.Local(pose.Position), Rotation: frame.Rotation.Conjugate().Mul(pose.Rotation)}
	return p.add(thing{fittings: Fittings{Mount: &Mount{on, -1}}}, local, look)
}

// block adds an unseen static box: the solid side of a part's dressing.
func (p *plan) block(at source.Place, pose physics.Pose, size Vec3) {
	p.add(thing{at: at, solid: box(size)}, pose, Appearance{})
}
