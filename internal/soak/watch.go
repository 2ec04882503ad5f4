package soak

import (
	"fmt"
	"math"

	"tumbler/game"
)

const (
	absurdSpeed = 200 // metres a second
	deep        = 0.1 // metres into a player
	// With no bounds, what falls this fast has probably nothing below it.
	plummeting = 25 // metres a second

	// How long each may last, in ticks.
	longestLost     = 5 * game.TicksPerSecond
	longestFall     = 3 * game.TicksPerSecond
	longestEmbedded = game.TicksPerSecond / 2
)

// watch holds a game to the invariants. Some things may be amiss for a while, which it times.
type watch struct {
	game             *game.Game
	movers           []game.EntityID
	lost             []int // ticks, for each mover
	fallen, embedded [game.MaxFigures]int
	worries          int // how many of those are running
}

func newWatch(g *game.Game) *watch {
	w := &watch{game: g}
	for id := range game.EntityID(len(g.State().Entities)) {
		if g.Moves(id) || g.PlayerOf(id) >= 0 {
			w.movers = append(w.movers, id)
		}
	}
	w.lost = make([]int, len(w.movers))
	return w
}

func (w *watch) worried() bool { return w.worries > 0 }

// lasts counts the ticks for which something has been so, and tells whether they are too many.
func (w *watch) lasts(so bool, ticks *int, longest int) bool {
	if !so {
		*ticks = 0
		return false
	}
	*ticks++
	w.worries++
	return *ticks > longest
}

// look says what is broken after a tick, if anything is.
func (w *watch) look() error {
	state := w.game.State()
	if state.Rewinding.On { // it shows only what has been seen, and the physics is elsewhere
		return nil
	}
	w.worries = 0
	for i, id := range w.movers {
		if err := w.lookAtBody(id, &w.lost[i]); err != nil {
			return fmt.Errorf("%s %w", w.game.Describe(id), err)
		}
	}
	for i, p := range state.Present() {
		if err := w.lookAtPlayer(i); err != nil {
			return fmt.Errorf("%s %w", w.game.ID(p.Entity), err)
		}
	}
	return nil
}

func (w *watch) lookAtBody(id game.EntityID, lost *int) error {
	g := w.game
	e := &g.State().Entities[id]
	if sum := float64(e.Position.LenSqr() + e.Rotation.Dot(e.Rotation) + e.Velocity.LenSqr() + e.Spin.LenSqr()); math.IsNaN(sum) || math.IsInf(sum, 0) {
		return fmt.Errorf("has a value that is no number, in %v", e.BodyState)
	}
	below, beyond := w.where(e)
	if !below && !e.Gone && e.Velocity.Len() > absurdSpeed {
		return fmt.Errorf("goes at %.0f m/s, at %.2f", e.Velocity.Len(), e.Position)
	}
	if !w.lasts(g.Loose(id) && (e.Gone && !g.Stored(id) || !e.Gone && (below || beyond)) && !w.held(id), lost, longestLost) {
		return nil
	}
	if e.Gone {
		return fmt.Errorf("is lost: it was removed %d s ago, and has not come back", longestLost/game.TicksPerSecond)
	}
	return fmt.Errorf("is lost: it left the room %d s ago, and is now at %.2f", longestLost/game.TicksPerSecond, e.Position)
}

func (w *watch) lookAtPlayer(i int) error {
	state := w.game.State()
	e := &state.Entities[state.Players[i].Entity]
	below, beyond := w.where(e)
	if beyond && !below {
		return fmt.Errorf("has escaped from the room, at %.2f", e.Position)
	}
	if w.lasts(below, &w.fallen[i], longestFall) {
		return fmt.Errorf("fell out of the room %d s ago, and is now at %.2f", longestFall/game.TicksPerSecond, e.Position)
	}
	body, depth, err := w.game.Embedded(i)
	if w.lasts(depth > deep, &w.embedded[i], longestEmbedded) {
		return fmt.Errorf("is stuck %.2f m deep in %s, at %.2f", depth, w.game.Describe(body), e.Position)
	}
	return err
}

// where tells whether an entity is below the level's bounds, and whether it is past their sides or top.
func (w *watch) where(e *game.Entity) (below, beyond bool) {
	b, at := w.game.Level().Bounds, e.Position
	if b == nil {
		return e.Velocity[1] < -plummeting, false
	}
	return at[1] < b[0][1], at[0] < b[0][0] || at[2] < b[0][2] || at[0] > b[1][0] || at[1] > b[1][1] || at[2] > b[1][2]
}

func (w *watch) held(id game.EntityID) bool {
	for _, p := range w.game.State().Present() {
		if p.Grip.Held == id {
			return true
		}
	}
	return false
}
