package game

import (
	"errors"
	"reflect"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// A track is a run, with a trace for each tick of State.Time, so that what is rewound is cut from it. Like the
// history it follows from the inputs, and is no part of the state.
type track []trace

// trace is what a player did in one tick. The zero trace is that of one who was out of the game.
type trace struct {
	// As the tick began.
	present, grounded bool
	feet              Vec3
	ground            EntityID // if that can move, or else Nothing
	onGround          Vec3     // the feet, in its frame

	input  Input    // as it was heeded: Jump is down only as it is pressed
	feat   Feat     // of the hands
	used   EntityID // that they took or worked, or kept working
	pushed EntityID

	// As it ended.
	held   EntityID
	windUp int32
}

// tracks are all that a game keeps.
type tracks struct {
	runs   [MaxPlayers]track // being made, by seat
	echoes [MaxEchoes]track  // each ends with a trace of standing still
	sums   [MaxEchoes]uint64
}

// match fails unless these are the tracks of a state's echoes.
func (t *tracks) match(s *State) error {
	for i, lane := range s.Echoes()[:s.EchoesMade()] {
		if lane.Sum != t.sums[i] || lane.Ticks != len(t.echoes[i]) {
			return errors.New("the snapshot has an echo whose track this game does not have")
		}
	}
	return nil
}

// dropRuns is for a state that the runs do not lead up to. An echo of what follows is out of the game until then.
func (t *tracks) dropRuns() {
	for seat := range t.runs {
		t.runs[seat] = t.runs[seat][:0]
	}
}

func (t *tracks) bytes() (total int) {
	for _, kept := range slices.Concat(t.runs[:], t.echoes[:]) {
		total += cap(kept) * int(reflect.TypeFor[trace]().Size())
	}
	return total
}

// upTo cuts a track to a length, or fills it with absence.
func (t track) upTo(ticks int) track {
	for len(t) < ticks {
		t = append(t, trace{})
	}
	return t[:ticks]
}

// tracing tells whether this tick goes into the runs.
func (g *Game) tracing() bool {
	return len(g.state.Lanes) > 0 && g.state.Outcome == Playing && g.state.Time < LongestEcho
}

// stillTrace is the trace of a player who stays as it is.
func (g *Game) stillTrace(p *Player) trace {
	t := trace{
		present: true, grounded: p.Grounded, feet: p.Position, input: Input{Aim: p.Aim, Buttons: p.Buttons & Crouch},
		ground: Nothing, used: Nothing, pushed: Nothing, held: p.Grip.Held,
	}
	if ground := g.Ground(int(p.Entity)); g.Moves(ground) {
		t.ground, t.onGround = ground, g.state.Entities[ground].Local(p.Position)
	}
	if p.Working {
		t.used, t.input.Buttons = p.Focus, p.Buttons&(Crouch|Use|Throw)
	}
	return t
}

// beginTraces notes where the people are before a tick, and what they ask for.
func (g *Game) beginTraces(inputs []Input) {
	for seat := range g.plan.seats {
		run := &g.tracks.runs[seat]
		*run = run.upTo(g.state.Time)
		if !g.state.Has(seat) {
			continue
		}
		p, in := &g.state.Players[seat], g.InputOf(seat, inputs)
		t := g.stillTrace(p)
		if _, typed := in.Buttons.Digit(); !typed {
			in.Buttons &^= commands
		}
		t.input = in
		t.input.Buttons &^= p.Buttons&Jump | Restart | StopClock | Rewind | Retry
		*run = append(*run, t)
	}
}

// endTraces notes what came of it.
func (g *Game) endTraces() {
	for seat, p := range g.state.people() {
		t := &g.tracks.runs[seat][g.state.Time]
		t.held, t.windUp, t.used = p.Grip.Held, int32(p.Grip.WindUp), Nothing
		t.pushed = g.pushed(p)
		if p.Working {
			t.used = p.Focus
		}
		if p.Balk != (Tilt{}) {
			t.input.Forward, t.input.Right = 0, 0
		}
		for _, e := range g.coming {
			feat := featOf(e.Kind)
			if feat == 0 || e.A != p.Entity || feat == Works && g.plan.things[e.B].verb == Wear { // what is found is a person's
				continue
			}
			g.state.Lanes[seat].add(g.state.Time, feat)
			if feat != Jumps {
				t.feat, t.used = feat, e.B
			}
		}
	}
}

// seal makes a seat's run the track of an echo, and gives its lane.
func (g *Game) seal(seat, echo int) Lane {
	run, end := g.tracks.runs[seat], g.stillTrace(&g.state.Players[seat])
	if g.state.Outcome == Playing && g.state.Time <= LongestEcho {
		run = run.upTo(g.state.Time)
	} else if len(run) > 0 { // it has gone on unkept
		end = run[len(run)-1]
		end.input = Input{Aim: end.input.Aim, Buttons: end.input.Buttons & (Crouch | Use | Throw)}
		end.feat = 0
		end.windUp = 0
	}
	sealed := append(slices.Clone(run), end)
	g.tracks.echoes[echo], g.tracks.sums[echo] = sealed, sealed.sum()
	lane := Lane{Ticks: len(sealed), Seat: seat, Sum: g.tracks.sums[echo]}
	for _, mark := range g.state.Lanes[seat].Made() {
		if int(mark.Tick) < len(run) && run[mark.Tick].present { // and not from before a checkpoint
			lane.add(int(mark.Tick), mark.Feat)
		}
	}
	return lane
}

func (t track) sum() uint64 {
	var bits []byte
	digest := xxhash.New()
	for i := range t {
		bits = appendBits(bits[:0], reflect.ValueOf(&t[i]))
		_, _ = digest.Write(bits) // never fails
	}
	return digest.Sum64()
}
