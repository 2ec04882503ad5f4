// Package soak plays a level at random, and watches for what must never happen in one.
package soak

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync/atomic"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
	"tumbler/internal/check"
	"tumbler/internal/recording"
)

// RoundSeconds is how much random play a round has. Each round is a game of its own, so they run
// side by side, and a fault's replay is short.
const RoundSeconds = 30

// Options say how to soak a level.
type Options struct {
	Seconds float64
	Seed    uint64
	Folder  string // for the replay of a fault
}

// Tally counts the events of random play, by kind.
type Tally map[game.EventKind]int

func (t Tally) String() string {
	said := fmt.Sprintf("%d takes, %d throws, %d jumps, %d rewinds, %d wins", t[game.Took], t[game.Threw], t[game.Jumped], t[game.Resumed], t[game.Solved])
	if t[game.Echoed] > 0 {
		said += fmt.Sprintf(", %d echoes", t[game.Echoed])
	}
	return said
}

// Run plays all the rounds on all cores. Its error tells of the first that found a fault.
func Run(level catalog.Level, options Options) (Tally, error) {
	leads, err := leadsOf(level)
	if err != nil {
		return nil, err
	}
	const each = RoundSeconds * game.TicksPerSecond
	ticks := script.Ticks(options.Seconds)
	rounds := make([]round, (ticks+each-1)/each)
	faults := make([]error, len(rounds))
	var faulty atomic.Int64 // a round that found one, counted from 1
	check.EachInParallel(len(rounds), func(i int) {
		if first := faulty.Load(); first != 0 && first <= int64(i) {
			return
		}
		const scatter = 0x9e3779b97f4a7c15 // so that neighbouring seeds and rounds start far apart
		r := &rounds[i]
		*r = round{level: level, leads: leads, random: rand.New(rand.NewPCG(options.Seed*scatter, uint64(i+1)*scatter)), left: min(each, ticks-i*each)}
		if faults[i] = r.play(); faults[i] == nil {
			r.inputs = nil
		} else {
			faulty.CompareAndSwap(0, int64(i+1))
		}
	})
	total := Tally{}
	for i, r := range rounds {
		if faults[i] != nil {
			name := strings.TrimSuffix(filepath.Base(level.Name), filepath.Ext(level.Name))
			path := filepath.Join(options.Folder, fmt.Sprintf("soak-%s-%d.replay", name, options.Seed))
			kept := "the replay is " + path
			if err := r.save(path); err != nil {
				kept = "there is no replay: " + err.Error()
			}
			return total, fmt.Errorf("at tick %d, %w; %s", len(r.inputs), faults[i], kept)
		}
		for kind, count := range r.tally {
			total[kind] += count
		}
	}
	return total, nil
}

// lead is a script that takes the random player deep into a room.
type lead struct {
	script script.Script
	ticks  int
}

func leadsOf(level catalog.Level) (leads []lead, err error) {
	for _, name := range []string{level.MainScript(), "key"} {
		s, missing := level.Script(name)
		if missing != nil || s.Honest() != nil {
			continue
		}
		l := lead{script: *s}
		l.script.Manner.Heedless = true
		g, err := level.Start(s)
		if err != nil {
			return nil, err
		}
		_ = script.Run(&l.script, g, script.UntilDone, g.Step) // a round that meets the same fault reports it
		l.ticks = g.Ticks()
		g.Close()
		leads = append(leads, l)
	}
	return leads, nil
}

// save plays a round's inputs again, into a file.
func (r *round) save(path string) error {
	g, err := game.New(&r.level.Level, r.options)
	if err != nil {
		return err
	}
	defer g.Close()
	recorder, err := recording.Start(path, r.level, g, r.options.Players)
	if err != nil {
		return err
	}
	recorder.Lazy = true
	for _, inputs := range r.inputs {
		_ = safely(recorder.Recorder.Step, inputs) // only the last can fail, with the fault that is being kept
	}
	return recorder.Close()
}
