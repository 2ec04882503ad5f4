// Package prove holds a room to all that a good one promises: that it can be won, forgives sloppy
// hands, cannot be won the wrong way, stands up to random play and keeps still when left alone.
package prove

import (
	"fmt"
	"sync"
	"time"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
	"tumbler/internal/check"
	"tumbler/internal/soak"
)

// Options say how hard to try.
type Options struct {
	Seeds  int    // of the sloppy runs, and the rounds of the soak
	Folder string // for the replay of a soak's fault
}

// Proof is one claim about one level.
type Proof struct {
	Level, Name string
	// Try says what it saw, or why the claim is false.
	Try   func() (string, error)
	alone bool // nothing may run beside it
}

// Result is how one proof went.
type Result struct {
	Level   string  `json:"level"`
	Proof   string  `json:"proof"`
	Passed  bool    `json:"passed"`
	Detail  string  `json:"detail"`  // what was seen, or what went wrong
	Seconds float64 `json:"seconds"` // that it took to run
}

// room is a level that is being proved.
type room struct {
	catalog.Level
	Options
	asWritten func() (int, error) // the solution's ticks, which two proofs want, and one playing gives
}

// Of lists the proofs of a level.
func Of(level catalog.Level, options Options) (proofs []Proof) {
	r := room{Level: level, Options: options}
	r.asWritten = sync.OnceValues(r.winAsWritten)
	add := func(name string, try func() (string, error)) {
		proofs = append(proofs, Proof{level.Name, name, try, false})
	}
	if level.Endless {
		return []Proof{r.soaking()}
	}
	add("solution", r.solution)
	if level.IsChapter() {
		add("endings", r.endings)
	}
	if !level.IsChapter() || len(level.BrassKeys) > 0 {
		add("key", r.key)
	}
	add("forgiving", r.forgiving)
	if !level.IsChapter() {
		add("tries", r.triesAll)
	}
	for i := range level.Scripts {
		if s := &level.Scripts[i]; len(s.Tries) > 0 {
			add("try "+s.Name, func() (string, error) { return r.wrongTry(s) })
		}
	}
	if level.Proof != nil && len(level.Proof.Needs) > 0 {
		for _, id := range level.Proof.Needs {
			add("needs "+id, func() (string, error) { return r.needs(id) })
		}
	} else if !level.IsChapter() {
		add("needs", func() (string, error) {
			return "", level.Source.Key("proof").Errorf(`the level names no key part, as in proof = { needs = ["crate"] }`)
		})
	}
	add("still", r.still)
	return append(proofs, r.soaking())
}

func (r room) soaking() Proof {
	soaking := Soak(r.Level, soak.Options{Seconds: float64(r.Seeds * soak.RoundSeconds), Folder: r.Folder})
	if r.Bounds == nil {
		soaking.Try = func() (string, error) {
			return "", r.Source.Errorf("the level has no bounds, so nothing could be seen to leave it")
		}
	}
	return soaking
}

// Soak is the proof that random play breaks nothing.
func Soak(level catalog.Level, options soak.Options) Proof {
	return Proof{level.Name, "soak", func() (string, error) {
		report, err := soak.Run(level, options)
		return fmt.Sprintf("%v s: %v", options.Seconds, report), err
	}, options.Thorough}
}

// Run tries proofs on all cores, and returns the results in their order.
func Run(proofs []Proof) []Result {
	results := make([]Result, len(proofs))
	var turn sync.RWMutex
	check.EachInParallel(len(proofs), func(i int) {
		lock := turn.RLocker()
		if proofs[i].alone {
			lock = &turn
		}
		lock.Lock()
		defer lock.Unlock()
		start := time.Now()
		detail, err := proofs[i].Try()
		if err != nil {
			detail = err.Error()
		}
		results[i] = Result{proofs[i].Level, proofs[i].Name, err == nil, detail, time.Since(start).Seconds()}
	})
	return results
}

// honest finds a script that uses nothing but a player's input.
func (r room) honest(name string) (*script.Script, error) {
	s, err := r.Script(name)
	if err != nil {
		return nil, err
	}
	return s, s.Honest()
}

// run is one playing of a script.
type run struct {
	script.Manner
	before, each func(*game.Game) error // either may be nil; each follows every tick
	after        int                    // ticks to idle once the script is done
}

// play returns the last state of a run.
func (r room) play(s *script.Script, how run) (*game.State, error) {
	g, err := r.Start(s)
	if err != nil {
		return nil, err
	}
	defer g.Close()
	if how.before != nil {
		if err := how.before(g); err != nil {
			return nil, err
		}
	}
	step := func(inputs ...game.Input) error {
		if err := g.Step(inputs...); err != nil || how.each == nil {
			return err
		}
		return how.each(g)
	}
	played := *s
	played.Manner = how.Manner
	err = script.Run(&played, g, script.UntilDone, step)
	for end := g.Ticks() + how.after; err == nil && g.Ticks() < end && g.State().Outcome == game.Playing; {
		err = step()
	}
	return g.State(), err
}

func seconds(ticks int) string { return fmt.Sprintf("%.1f s", float64(ticks)*game.TickSeconds) }
