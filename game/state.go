package game

import (
	"reflect"
	"slices"

	"tumbler/game/swarm"
	"tumbler/physics"
)

// EntityID is an index into State.Entities. It survives a restore, as physics handles do not.
type EntityID int32

// Nothing is no entity.
const Nothing EntityID = -1

// Outcome is how an attempt stands.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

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

// Appearance says how an entity is drawn. It never affects what happens.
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

// Clone returns a copy that shares nothing that changes.
func (s *State) Clone() State {
	c := *s
	c.Entities, c.Players, c.Joints = slices.Clone(s.Entities), slices.Clone(s.Players), slices.Clone(s.Joints)
	c.Visits, c.Parts, c.Signals = slices.Clone(s.Visits), slices.Clone(s.Parts), slices.Clone(s.Signals)
	c.Tallies, c.Lanes = slices.Clone(s.Tallies), slices.Clone(s.Lanes)
	c.Springs, c.Shots, c.Swarmers = slices.Clone(s.Springs), slices.Clone(s.Shots), slices.Clone(s.Swarmers)
	for i, part := range s.Parts {
		copied := reflect.New(reflect.TypeOf(part).Elem())
		copied.Elem().Set(reflect.ValueOf(part).Elem())
		c.Parts[i], _ = reflect.TypeAssert[Part](copied)
	}
	return c
}
