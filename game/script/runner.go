package script

import (
	"fmt"
	"slices"

	"tumbler/game"
	"tumbler/game/source"
)

// Failure is a step, or an outcome, that did not go as its script says.
type Failure struct {
	Err  error // names the file, the line and what happened
	Tick int
}

func (f *Failure) Error() string { return fmt.Sprintf("%v, at tick %d", f.Err, f.Tick) }

// Runner plays a script on a game.
type Runner struct {
	script *Script
	game   *game.Game
	tracks []track
	inputs []game.Input
}

// track is one player's progress through its steps.
type track struct {
	steps      []Step
	at         source.Place
	index      int
	yaw, pitch float64 // degrees, unwrapped, so that a look can turn more than half way round
	progress
}

// progress is how far the current step has come.
type progress struct {
	tick      int
	slip      slip
	turnFrom  [2]float64
	turning   float64 // degrees a second
	closest   float32 // to its target so far
	closestAt int
	steady    int  // ticks for which what is held has been still
	lifted    bool // it has risen to the height at which it is carried
	pressed   int  // ticks since the hands acted
	fell      bool
	bot       bot
}

// NewRunner starts a script that has been checked against the game's level.
func NewRunner(s *Script, g *game.Game) *Runner {
	r := &Runner{script: s, game: g, tracks: make([]track, s.Players()), inputs: make([]game.Input, s.Players())}
	for i := range r.tracks {
		r.tracks[i].steps, r.tracks[i].at = s.track(i)
	}
	r.takeAims()
	return r
}

func (r *Runner) takeAims() {
	for i, p := range r.game.State().Players[:min(len(r.tracks), len(r.game.State().Players))] {
		r.tracks[i].yaw, r.tracks[i].pitch = p.Aim.Degrees()
	}
}

// next runs the steps that take no time, and returns the inputs for the coming tick. Once the
// script is done they are idle. The error is a [*Failure].
func (r *Runner) next() (inputs []game.Input, done bool, err error) {
	if r.turnedBack() || r.game.State().Outing.Night > 0 { // the game has the aim
		r.takeAims()
	}
	done = true
	for i := range r.tracks {
		t := &r.tracks[i]
		r.inputs[i] = game.Input{}
		for ; t.index < len(t.steps); t.index, t.progress = t.index+1, (progress{}) {
			if out, busy := r.sitsOut(t, &t.steps[t.index]); busy {
				done = false
				break
			} else if out {
				continue
			}
			if t.tick == 0 {
				t.slip = r.script.Manner.slip(i, t.index)
			}
			busy, err := r.run(i, &t.steps[t.index])
			if err != nil && !r.script.Manner.Heedless {
				return nil, true, r.failure(t.at.Index(t.index), err)
			}
			if busy {
				r.inputs[i] = holding(r.inputs[i], t.steps[t.index].actions(), t.tick)
				t.tick++
				done = false
				break
			}
		}
		r.inputs[i].Aim = game.AimAt(t.yaw, t.pitch)
	}
	return r.inputs, done, nil
}

// finish judges a run that has ended. If a win or a loss cut the script short, the checks that
// were left must hold as things stand, so that none passes by being skipped.
func (r *Runner) finish() error {
	if r.script.Manner.Heedless {
		return nil
	}
	for _, t := range r.tracks {
		for i := t.index; i < len(t.steps); i++ {
			if step := &t.steps[i]; step.reading() != "" {
				if err := r.check(step); err != nil {
					return r.failure(t.at.Index(i), err)
				}
			}
		}
	}
	want, got := r.script.Outcome, r.game.State().Outcome
	if want == "" || want == source.Word(got) || want == "not-won" && got != game.Won {
		return nil
	}
	return r.failure(r.script.Source.Key("outcome"), fmt.Errorf("expected the outcome %s, but it was %s", want, got))
}

func (r *Runner) failure(at source.Place, err error) error {
	return &Failure{at.Errorf("%v", err), r.game.Ticks()}
}

// run does what a step can do now, and tells whether it needs another tick.
func (r *Runner) run(player int, step *Step) (busy bool, err error) {
	t, g := &r.tracks[player], r.game
	timeLeft := t.tick < Ticks(step.Seconds)
	switch {
	case step.Wait != nil:
		return t.tick < t.slip.ticks(*step.Wait), nil
	case step.Press != "":
		return t.tick == 0, nil
	case step.Look != nil || step.Face != "" || step.Aim != nil:
		return r.actor(player).turn(step)
	case step.Goto != nil:
		return r.actor(player).walk(step.Goto.Add(t.slip.offset))
	case step.Leap != "":
		return r.actor(player).leap(step, slices.Contains(step.Hold, "sprint"))
	case step.Take != "":
		return r.actor(player).take(step)
	case step.Operate != "":
		return r.actor(player).operate(step)
	case step.Put != nil:
		return r.actor(player).put(step.Put.Add(t.slip.offset))
	case step.Toss != nil:
		return r.actor(player).toss(step.Toss.Add(t.slip.offset))
	case step.Enter != "":
		return r.actor(player).enter(step)
	case step.Bot != "":
		return r.actor(player).handOver(step)
	case step.Until != "":
		if err = r.check(step); err != nil && timeLeft {
			return true, nil
		}
		return false, err
	case step.reading() != "":
		return timeLeft, r.check(step)
	case step.meddles():
		kind, id, vector, err := step.meddling(g)
		if err != nil {
			return false, err
		}
		return false, g.Meddle(kind, id, vector)
	default:
		return t.tick < t.slip.ticks(step.Seconds), nil
	}
}

func (r *Runner) check(step *Step) error { return step.judge(r.game, step.reading()) }
