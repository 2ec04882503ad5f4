package prove

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/physics"
)

// spell is a stretch of time alone, and how much a body may move in it.
type spell struct {
	ticks                  int
	metres, degrees, speed float32
	fault                  string
}

var (
	// As the room starts, things may bed in, and a loaded plate may sink its whole travel.
	settling = spell{3 * game.TicksPerSecond, 0.07, 3, 0.7, "lurches as the room starts"}
	resting  = spell{60 * game.TicksPerSecond, 0.003, 0.3, 0.02, "moves by itself"}
)

func (r room) still() (string, error) {
	g, err := r.Start(new(script.Script))
	if err != nil {
		return "", err
	}
	defer g.Close()
	if _, err := r.leave(g, settling, nil); err != nil {
		return "", err
	}
	meant, err := r.leave(g, resting, slices.Clone(g.State().Signals))
	if err != nil {
		return "", err
	}
	driven := len(meant)
	for i := range g.State().Present() { // nothing sleeps underfoot
		linksOf(g).spread(meant, g.Ground(i))
	}
	stirred := set{} // nor while water or air pushes it, or what it is linked to
	for id := range game.EntityID(len(g.State().Entities)) {
		if g.Stirred(id) {
			linksOf(g).spread(stirred, id)
		}
	}
	for id, e := range g.State().Entities {
		if id := game.EntityID(id); g.Mass(id) > 0 && !e.Asleep && !e.Gone && !meant[id] && !stirred[id] {
			return "", fmt.Errorf("%s never falls asleep", g.Describe(id))
		}
	}
	if driven > 0 {
		return fmt.Sprintf("for a minute, but for %d bodies that are meant to move", driven), nil
	}
	return "for a minute", nil
}

// leave lets a spell pass, in which the signals must stay as given, if they are. It returns the
// bodies that were meant to move in it.
func (r room) leave(g *game.Game, s spell, signals []bool) (meant set, err error) {
	start, drivers, links := g.Snapshot(), r.restless(g), linksOf(g)
	var bodies []game.EntityID
	for id := range game.EntityID(len(start.Entities)) {
		if g.Mass(id) > 0 || g.PlayerOf(id) >= 0 {
			bodies = append(bodies, id)
		} else if g.Moves(id) {
			drivers[id] = true // it is kinematic
		}
	}
	meant, strays := set{}, map[game.EntityID]string{}
	for range s.ticks {
		if err := g.Step(); err != nil {
			return nil, err
		}
		if err := r.uneventful(g, signals); err != nil {
			return nil, fmt.Errorf("left alone for %s, %w", seconds(g.Ticks()), err)
		}
		now := g.State()
		for i, joint := range now.Joints {
			const slowest = 0.01 // metres or radians a second
			if m := joint.Motor; m.Force > 0 && max(m.Speed, -m.Speed) > slowest && joint.Speed/m.Speed > 0.5 {
				drivers[g.Joined(i)[0]] = true
			}
		}
		for _, id := range bodies {
			if strays[id] == "" {
				strays[id] = s.judge(&start.Entities[id], &now.Entities[id], g.Ticks())
			}
		}
		if g.Ticks()%10 == 0 {
			reached := set{}
			for id := range drivers {
				if g.Mass(id) > 0 || now.Entities[id].Pose != start.Entities[id].Pose {
					links.spread(reached, id)
				}
			}
			maps.Copy(meant, reached)
		}
	}
	for _, id := range bodies {
		if strays[id] != "" && !meant[id] {
			return nil, fmt.Errorf("%s %s: %s", g.Describe(id), s.fault, strays[id])
		}
	}
	return meant, nil
}

func (r room) restless(g *game.Game) set {
	ids := set{}
	if r.Proof != nil {
		for _, name := range r.Proof.Restless {
			id, _ := g.Find(name) // the level has been checked
			ids[id] = true
		}
	}
	return ids
}

// judge says how a body has moved too much, if it has.
func (s spell) judge(from, now *game.Entity, tick int) string {
	if now.Asleep && now.Pose == from.Pose {
		return ""
	}
	switch moved, turned := now.Position.Sub(from.Position).Len(), degreesBetween(from.Pose, now.Pose); {
	case moved > s.metres:
		return fmt.Sprintf("by %s it has gone over %v mm, to %.3f", seconds(tick), 1000*s.metres, now.Position)
	case turned > s.degrees:
		return fmt.Sprintf("by %s it has turned over %v degrees", seconds(tick), s.degrees)
	case now.Velocity.Len() > s.speed:
		return fmt.Sprintf("at %s its velocity is %.3f", seconds(tick), now.Velocity)
	}
	return ""
}

func degreesBetween(a, b physics.Pose) float32 {
	sine := min(a.Rotation.Conjugate().Mul(b.Rotation).V.Len(), 1)
	return float32(2 * math.Asin(float64(sine)) * 180 / math.Pi)
}

// uneventful says what happened in the last tick that should not in an empty room.
func (r room) uneventful(g *game.Game, signals []bool) error {
	state := g.State()
	if state.Outcome == game.Won || state.Outcome == game.Lost && !r.meantToBeLost(state) {
		return fmt.Errorf("the room is %s", state.Outcome)
	}
	for i := range signals {
		if state.Signals[i] != signals[i] {
			return fmt.Errorf("the signal %s changes", g.SignalName(i))
		}
	}
	for _, e := range g.Events() {
		switch e.Kind {
		case game.Broke:
			return fmt.Errorf("a joint of %s breaks", g.Describe(g.Joined(e.Joint)[0]))
		case game.Found:
			return fmt.Errorf("%s is found", g.Describe(e.B))
		}
	}
	return nil
}

// meantToBeLost tells whether a loss is what idling deserves: the time is up, or in a level that is
// won by lasting some peril has come for the player, who has had time to move.
func (r room) meantToBeLost(state *game.State) bool {
	return state.OutOfTime() || r.Survive > 0 && state.Culprit != game.Nothing && state.Clock > settling.ticks
}
