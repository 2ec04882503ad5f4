package game

// Status is what the players are told of their attempt. Parts write it, and the HUD shows it.
type Status struct {
	Clock          int    // ticks that count: it stops at a win or a loss, and for StopClock
	Rewinds, Falls int    // so far; no rewind undoes these, or the clock
	Reason         string // why the attempt was lost
	Tallies        []Tally
	Compass        Compass
	Notice         Notice
	HasKey, Key    bool // whether the level hides a brass key, and whether that is found
}

// Tally counts things of one name. One of a kind is shown as a thing that is held.
type Tally struct {
	Name     string
	Have, Of int
}

// Compass points the way.
type Compass struct {
	On bool
	To Vec3
}

// Notice is something that is said in passing.
type Notice struct {
	Text string
	Time int // when, as State.Time has it
}

// TicksAllowed is the time limit, or zero if there is none.
func (l *Level) TicksAllowed() int { return int(l.TimeLimit*TicksPerSecond + 0.5) }

// runClock counts a tick that began in play, so a win in the very last one stands.
func (g *Game) runClock() {
	if g.state.Clock++; g.state.Clock == g.level.TicksAllowed() {
		g.lose(Nothing, "Time ran out.")
	}
}

func (g *Game) lose(player EntityID, reason string) {
	if g.state.Outcome == Playing {
		g.state.Outcome, g.state.Reason = Lost, reason
		g.emit(Event{Kind: Failed, A: player, B: Nothing})
	}
}

func (g *Game) notify(text string) { g.state.Notice = Notice{text, g.state.Time} }
