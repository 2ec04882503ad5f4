package game

import "slices"

// This file is how an attempt is timed, won and lost.

// Outcome is how an attempt stands.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// LastSeconds are those of a time limit that are counted out.
const LastSeconds = 10

// timeRanOut is the reason for a loss to the time limit.
const timeRanOut = "Time ran out."

// TicksAllowed is the time limit, or zero if there is none.
func (l *Level) TicksAllowed() int { return ticksIn(l.TimeLimit) }

// TicksToSurvive are those that win the level, or zero if lasting does not.
func (l *Level) TicksToSurvive() int { return ticksIn(l.Survive) }

// InPlay tells whether what the players do still counts: before a win or a loss, and in overtime.
func (s *State) InPlay() bool { return s.Outcome == Playing || s.Overtime }

// Hurries tells whether time is running low: the last tenth of the limit, or from 10 to 60 seconds.
func (l *Level) Hurries(s *Status) bool {
	allowed := l.TicksAllowed()
	return allowed > 0 && allowed-s.Clock <= min(max(allowed/10, LastSeconds*TicksPerSecond), 60*TicksPerSecond)
}

// OutOfTime tells whether the attempt was lost to the time limit.
func (s *Status) OutOfTime() bool { return s.Reason == timeRanOut && s.Culprit == Nothing }

// peril is a part to which an attempt can be lost.
type peril interface{ reason() string }

// WaysToLose are the reasons that a loss can have, each once.
func (g *Game) WaysToLose() (reasons []string) {
	for _, part := range g.plan.start.Parts {
		if p, ok := part.(peril); ok && !slices.Contains(reasons, p.reason()) {
			reasons = append(reasons, p.reason())
		}
	}
	if g.level.TimeLimit > 0 {
		reasons = append(reasons, timeRanOut)
	}
	return reasons
}

func (g *Game) hasTime() bool {
	return g.level.TimeLimit == 0 || g.state.Clock < g.level.TicksAllowed()
}

// runClock counts a tick that began in play, so a win in the very last one stands.
func (g *Game) runClock() {
	s := &g.state
	s.Clock++
	if g.level.Survive > 0 && s.Clock >= g.level.TicksToSurvive() && s.Outcome == Playing && !s.Unleashed {
		g.win(Nothing)
		s.Overtime = true
	}
	if !g.hasTime() {
		s.Clock = g.level.TicksAllowed() // which a penalty may have overshot
		g.lose(Nothing, Nothing, timeRanOut)
	}
}

func (g *Game) win(player EntityID) {
	g.state.Outcome = Won
	g.emit(Event{Kind: Solved, A: player, B: Nothing})
}

// lose ends play. In overtime the win stands.
func (g *Game) lose(player, culprit EntityID, reason string) {
	s := &g.state
	if !s.InPlay() {
		return
	}
	if !s.Overtime {
		s.Outcome = Lost
	}
	s.Overtime, s.Culprit, s.Reason = false, culprit, reason
	g.emit(Event{Kind: Failed, A: player, B: Nothing})
}
