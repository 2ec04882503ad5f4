package game

import (
	"tumbler/game/history"
	"tumbler/physics"
)

const (
	// LongestRewind is how many ticks of the past are kept.
	LongestRewind = 10 * 60 * TicksPerSecond
	// HistoryBytes is the most memory that they take.
	HistoryBytes = 56_000_000
	// A level keeps every tick up to this many entities, every second up to twice as many, and so on.
	entitiesPerTick = 2000
)

// past is what a game remembers of its attempt. Like the state, it follows from the inputs.
type past struct {
	moments *history.History[State]
	later   State // the moment after the one that is shown
	falls
}

// Past gives the bytes that the game holds for rewinds, and for echoes.
func (g *Game) Past() (history, tracks int) {
	if g.past != nil {
		history = g.past.moments.Bytes()
	}
	return history, g.tracks.bytes()
}

// forget starts the past afresh.
func (g *Game) forget() {
	g.tracks.dropRuns()
	switch {
	case !g.level.Rewind:
	case g.past == nil:
		g.past = &past{moments: history.New[State](LongestRewind, HistoryBytes), later: g.Snapshot()}
	default:
		g.past.moments.Clear()
		g.past.falls = falls{}
	}
}

// CanRewind tells whether the button would do anything. It can undo a loss, but not one on time.
func (g *Game) CanRewind() bool { return g.past != nil && g.state.Outcome != Won && g.hasTime() }

// remembers is false after a loss, so that any rewind undoes that.
func (g *Game) remembers() bool { return g.past != nil && g.state.Outcome == Playing }

// remember runs before a tick, so that it sees any meddling since the last.
func (g *Game) remember() {
	if g.remembers() && g.state.Time%(1+len(g.state.Entities)/entitiesPerTick) == 0 {
		g.past.moments.Record(g.state.Time, &g.state)
	}
}

func (g *Game) beginRewind() {
	moments := g.past.moments
	moments.Record(g.state.Time, &g.state)
	g.state.Rewinding = Rewinding{On: true, From: g.state.Time, Limit: float32(g.state.Time - moments.First())}
	g.announce(Reversed)
}

// rewind plays a tick backwards, or ends the rewind. The physics stands still meanwhile.
func (g *Game) rewind(inputs []Input) {
	r, held := &g.state.Rewinding, anyPresses(inputs, Rewind)
	if held && (!r.On || r.Fall && r.Spent()) { // the button also carries on from where a fall ends
		g.state.Rewinds++
		if !r.On {
			g.beginRewind()
		}
		r.Fall, r.Ticks, r.Limit = false, 0, float32(r.From-g.past.moments.First())
	}
	counts := !anyPresses(inputs, StopClock)
	switch {
	case counts && g.state.Clock+1 == g.level.TicksAllowed(): // time is about to run out
		g.endRewind(inputs)
	case r.Driven() || held && r.For == 0:
		r.Wind()
		g.showMoment()
	default:
		g.endRewind(inputs)
	}
	if counts {
		g.runClock()
	}
}

// showMoment makes the state that of the moment which the rewind has come to. Between two that were kept
// it is the earlier one, with everything moved part of the way to the later.
func (g *Game) showMoment() {
	moments, later, time := g.past.moments, &g.past.later, g.state.Moment()
	for float64(moments.Last()) > time {
		if float64(moments.Previous()) <= time {
			moments.Load(later)
		}
		moments.Undo()
	}
	g.recall()
	if float64(g.state.Time) < time {
		g.state.approach(later, float32((time-float64(g.state.Time))/float64(later.Time-g.state.Time)))
		g.state.Time = int(time)
	}
}

// recall makes the state that of the last moment kept, but for what no rewind undoes.
func (g *Game) recall() {
	s := &g.state
	now := *s
	var echoes [MaxEchoes]Lane
	copy(echoes[:], s.Echoes())
	g.past.moments.Load(s)
	if now.Rewinding.For != 0 { // they are already those of the next run
		for i, lane := range echoes[:len(s.Echoes())] {
			lane.Retracing = Retracing{Cursor: max(min(s.Time, lane.Ticks-1), 0)}
			s.Echoes()[i] = lane
		}
	}
	s.Clock, s.Rewinds, s.Falls, s.Rewinding = now.Clock, now.Rewinds, now.Falls, now.Rewinding
}

// approach moves what can be seen to move a share of the way to another state.
func (s *State) approach(later *State, share float32) {
	const fastest = 1 // metres a tick, beyond which a thing was put there, and did not travel
	ticks := abs(later.Time - s.Time)
	for i := range s.Entities {
		e, to := &s.Entities[i], &later.Entities[i]
		if e.Pose != to.Pose && !to.Gone && e.Position.Sub(to.Position).Len() <= fastest*float32(ticks) {
			e.Pose = physics.Between(e.Pose, to.Pose, share)
		}
	}
	s.Weather = s.Weather.Towards(later.Weather, share)
	for i, p := range s.Present() {
		p.Aim = p.Aim.Towards(later.Players[i].Aim, share)
		p.Position, p.Eye = s.Entities[p.Entity].Position, EyeOf(&s.Entities[p.Entity])
	}
}

// endRewind goes on from the moment that has been reached. The players keep the aim that they had
// then, but their buttons are today's: none counts as pressed, and no throw as let go.
func (g *Game) endRewind(inputs []Input) {
	if g.state.Rewinding.For != 0 {
		g.beginAgain(inputs)
		return
	}
	g.recall()
	fall := g.state.Rewinding.Fall
	g.state.Rewinding = Rewinding{}
	for i, p := range g.state.people() {
		in := g.InputOf(i, inputs)
		p.Buttons, p.Grip.WindUp, p.Balk = in.Buttons&^Rewind, 0, Tilt{}
		if fall {
			p.halt(in)
		}
	}
	g.past.resume(g.state.Time, fall)
	g.note(g.rebuild(&g.state))
	g.retakeSeats(inputs)
	g.findJets()
	g.announce(Resumed)
}
