package game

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

func (g *Game) notify(text string) { g.state.Notice = Notice{text, g.state.Time} }

// remind keeps a notice up for some ticks more, but lets any other have its time. Advice that is
// given in every tick for which it holds needs none.
func (g *Game) remind(text string, ticks int) {
	if last := g.state.Notice; last.Text == "" || last.Text == text || g.state.Time-last.Time > noticeTicks {
		g.state.Notice = Notice{text, g.state.Time + ticks - noticeTicks}
	}
}
