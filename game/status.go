package game

import "slices"

// TimeRanOut is the reason for a loss to the time limit.
const TimeRanOut = "Time ran out."

// LastSeconds are those of a time limit that are counted out.
const LastSeconds = 10

// Status is what the players are told of their attempt. Parts write it, and the HUD shows it.
type Status struct {
	Clock          int      // ticks that count: it stops when play ends, and for StopClock
	Rewinds, Falls int      // so far; no rewind undoes these, or the clock
	Retries        int      // from checkpoints
	Reason         string   // why the attempt was lost
	Culprit        EntityID // to which it was, if to any
	Tallies        []Tally
	Health         Health
	Overtime       bool // the level has been won by lasting, and the players still stand
	Unleashed      bool // the debug command has been used, so lasting counts for nothing
	Outing         Outing
	Compass        Compass
	Threat         Threat
	Notice         Notice
	Briefing       Briefing
	HasKey, Key    bool // whether the level hides a brass key, and whether that is found
}

// Tally counts things of one name. One of a kind is shown as a thing that is held.
type Tally struct {
	Name, Look string
	Have, Of   int
}

// Compass points the way.
type Compass struct {
	On    bool
	To    Vec3
	Label string // that says where to, if anything need
}

// Threat is the most pressing danger, which may be out of sight.
type Threat struct {
	Alarm Alarm
	At    Vec3
	Name  string // by which it is announced, and pointed out in the picture; or none
}

// Alarm is how pressing a threat is.
type Alarm uint8

// The alarms, from the least.
const (
	Calm Alarm = iota
	Suspected
	Pursued
)

// Briefing is a longer text, which stays up for long enough to be read.
type Briefing struct {
	Text        string
	From, Until int // as State.Time has them
}

// NoticeSeconds is how long a notice is shown for.
const NoticeSeconds = 3

const noticeTicks = NoticeSeconds * TicksPerSecond

// Notice is something that is said in passing.
type Notice struct {
	Text string
	Time int // when, as State.Time has it
}

// TicksAllowed is the time limit, or zero if there is none.
func (l *Level) TicksAllowed() int { return int(l.TimeLimit*TicksPerSecond + 0.5) }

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
func (s *Status) OutOfTime() bool { return s.Reason == TimeRanOut && s.Culprit == Nothing }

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
		reasons = append(reasons, TimeRanOut)
	}
	return reasons
}

// runClock counts a tick that began in play, so a win in the very last one stands.
func (g *Game) runClock() {
	s := &g.state
	s.Clock++
	if g.level.Survive > 0 && s.Clock >= g.level.TicksToSurvive() && s.Outcome == Playing && !s.Unleashed {
		s.Outcome, s.Overtime = Won, true
		g.emit(Event{Kind: Solved, A: Nothing, B: Nothing})
	}
	if g.level.TimeLimit > 0 && g.state.Clock >= g.level.TicksAllowed() {
		g.state.Clock = g.level.TicksAllowed() // which a penalty may have overshot
		g.lose(Nothing, Nothing, TimeRanOut)
	}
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

func (g *Game) notify(text string) { g.state.Notice = Notice{text, g.state.Time} }

// remind keeps a notice up for some ticks more, but lets any other have its time. Advice that is
// given in every tick for which it holds needs none.
func (g *Game) remind(text string, ticks int) {
	if last := g.state.Notice; last.Text == "" || last.Text == text || g.state.Time-last.Time > noticeTicks {
		g.state.Notice = Notice{text, g.state.Time + ticks - noticeTicks}
	}
}
