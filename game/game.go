// Package game is the rules of Tumbler: a pure step from a state and the players' inputs to the
// next state. It has no clock, files, sound or pictures.
package game

import (
	"errors"
	"fmt"

	"tumbler/physics"
)

// MaxPlayers is the most that a level takes.
const MaxPlayers = 8

// Options say how a level is played.
type Options struct {
	Seed    uint64
	Players int // zero: one
	Threads int // that a swarm is flown on, which changes nothing but the speed; zero: one for each core
}

// Game is a level being played. Close it to free its physics.
type Game struct {
	level *Level
	plan  *plan
	state State
	live  *live

	// These follow from the inputs, but are no part of the state.
	journal
	ticks   int
	meddles []Meddle
	past    *past // nil unless the level can be rewound
	tracks  tracks

	threads    int
	seat       int
	replicated bool // it is a [Replica]'s

	// The working memory of a tick.
	air      air
	swarming swarming
	volley   volley
	sending  []bool // the signals, as the parts set them
	touches  []physics.Touch
	inputs   [MaxPlayers]Input
	err      error // the first failure of the physics
}

// New checks a level and starts it.
func New(level *Level, options Options) (*Game, error) {
	if options.Players < 0 || options.Players > MaxPlayers {
		return nil, fmt.Errorf("there are %d players; a level takes at most %d", options.Players, MaxPlayers)
	}
	p, err := newPlan(level, max(options.Players, 1), options.Seed)
	if err != nil {
		return nil, err
	}
	g := &Game{level: level, plan: p, threads: max(options.Threads, 0), sending: make([]bool, len(p.signals))}
	g.state, g.firstMention = p.start.Clone(), make([]int32, len(p.things))
	if err := g.lineUp(); err != nil {
		g.Close()
		return nil, err
	}
	g.forget()
	g.findJets()
	for i := range g.state.Present() { // what each stands on and looks at takes a world to tell
		g.settle(i)
	}
	p.start = g.Snapshot()
	return g, nil
}

// Close frees the game's physics.
func (g *Game) Close() {
	if g.live != nil {
		g.live.world.Close()
	}
	if g.swarming.flock != nil {
		g.swarming.flock.Close()
		g.swarming = swarming{}
	}
}

// Level is the level being played.
func (g *Game) Level() *Level { return g.level }

// State is the game's own state, for reading until the next step.
func (g *Game) State() *State { return &g.state }

// Ticks counts the steps taken. Unlike State.Time, it runs on through a restart.
func (g *Game) Ticks() int { return g.ticks }

// Events are those of the last tick, for reading until the next step.
func (g *Game) Events() []Event { return g.events }

// Outlines are the shapes that appearances refer to.
func (g *Game) Outlines() []Outline { return g.plan.outlines }

// ID is an entity's id in the level, if it has one.
func (g *Game) ID(id EntityID) string { return g.plan.thing(id).id }

// Moves tells whether an entity is a body that can move.
func (g *Game) Moves(id EntityID) bool { return g.plan.thing(id).moves() }

// Lines draws the physics for debugging, into reuse if it has the room.
func (g *Game) Lines(reuse []physics.Line) ([]physics.Line, error) { return g.live.world.Lines(reuse) }

// Snapshot copies the state. Taking one changes nothing.
func (g *Game) Snapshot() State { return g.state.Clone() }

// Restore goes on from a snapshot of this level, in a new physics world. Two restores continue
// alike, but not as the run that the snapshot came from, whose contact caches are lost. No rewind
// reaches back past it, and an echo of the run that follows begins there. A snapshot with echoes is
// refused unless the game still has their tracks.
func (g *Game) Restore(snapshot *State) error {
	start := &g.plan.start
	if len(snapshot.Entities) != len(start.Entities) || len(snapshot.Joints) != len(start.Joints) ||
		len(snapshot.Players) != len(start.Players) || len(snapshot.Parts) != len(start.Parts) || len(snapshot.Springs) != len(start.Springs) {
		return errors.New("the snapshot is of another level, or of another number of players")
	}
	if err := g.tracks.match(snapshot); err != nil {
		return err
	}
	if err := g.rebuild(snapshot); err != nil {
		return err
	}
	g.state, g.coming = snapshot.Clone(), g.coming[:0]
	g.state.Rewinding = Rewinding{}
	g.forget()
	g.findJets()
	return nil
}

func (g *Game) rebuild(s *State) error {
	rebuilt, err := build(g.plan, s)
	if err != nil {
		return err
	}
	if g.live != nil {
		g.live.world.Close()
	}
	g.live = rebuilt
	return nil
}
