package game

import (
	"reflect"

	"tumbler/game/swarm"
	"tumbler/physics"
)

// EntityID is an index into State.Entities. It survives a restore, as physics handles do not.
type EntityID int32

// Nothing is no entity.
const Nothing EntityID = -1

// State is everything that decides what happens next, as plain data.
type State struct {
	Time      int // ticks since the attempt began, less those that were rewound
	Outcome   Outcome
	Seed      uint64
	Entities  []Entity
	Players   []Player
	Joints    []Joint
	Parts     []Part
	Signals   []bool
	Showcase  Showcase
	Dark      float32 // how far the picture has faded, up to 1
	Weather   Weather
	Rewinding Rewinding
	Status
	Springs []Spring // of sprung floors
	Lanes   []Lane   // one for each player, in a level with echoes

	// These come last, so that a change of length moves little else in the history.

	Visits   []Visit // sorted
	Shots    []Shot
	Swarmers []swarm.Swarmer // in an order that changes with every tick
}

// Showcase is a place from which the players are shown something, in place of their own eyes.
type Showcase struct {
	Share       float32 // how far the view has moved there, from 0 to 1
	Eye, Target Vec3
}

// Entity is a pose and an appearance. Its behaviour is a body's, a player's or a part's.
type Entity struct {
	physics.BodyState
	Look   Appearance
	Gone   bool
	Enters int // visits that it has had, as a trigger
}

// Appearance says how an entity is drawn. Only its Size, and whether it is seen at all, can affect what happens.
type Appearance struct {
	Model   string // of the kit; empty draws nothing
	Size    Vec3
	Text    string // stamped on it
	Tint    Colour
	Glow    float32 // 0 to 1
	Turning float32 // degrees a second about its own Z, for dressing that is never still
	Outline int     // for the model "outline", its index in Game.Outlines
}

// Joint is what changes about a joint.
type Joint struct {
	physics.JointState
	Motor physics.Motor
}

// Clone returns a copy that shares nothing that changes. It finds the lists by reflection, so none can be forgotten.
func (s *State) Clone() State {
	c := *s
	unshare(reflect.ValueOf(&c).Elem())
	for i, part := range s.Parts {
		copied := reflect.New(reflect.TypeOf(part).Elem())
		copied.Elem().Set(reflect.ValueOf(part).Elem())
		c.Parts[i], _ = reflect.TypeAssert[Part](copied)
	}
	return c
}

// unshare gives a struct its own copy of each of its lists.
func unshare(v reflect.Value) {
	for _, field := range v.Fields() {
		if field.Kind() == reflect.Struct {
			unshare(field)
		} else if field.Kind() == reflect.Slice {
			field.Set(reflect.AppendSlice(field.Slice3(0, 0, 0), field))
		}
	}
}
