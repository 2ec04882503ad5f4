// Package soak plays a level at random, and watches for what must never happen in one.
package soak

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
	"tumbler/internal/check"
)

// RoundSeconds is how much random play a round has. Each round is a game of its own, so they run
// side by side, and a fault's replay is short.
const RoundSeconds = 30

// longestRound is twice what a rewind can undo, so that the history is seen to stop growing.
const longestRound = 2 * game.LongestRewind

// Options say how to soak a level.
type Options struct {
	Seconds float64
	Seed    uint64
	Folder  string // for the replay of a fault
	// Thorough records and verifies every round, and spends a third of the time on one long round, whose
	// memory it weighs. Nothing else may then run in the process.
	Thorough bool
}

// Report is what a soak saw.
type Report struct {
	Events   map[game.EventKind]int // of random play
	Verified int                    // replays
	Heaviest int                    // bytes that the long round's game took
}

func (r Report) String() string {
	e := r.Events
	said := fmt.Sprintf("%d takes, %d throws, %d jumps, %d rewinds, %d restarts, %d wins",
		e[game.Took], e[game.Threw], e[game.Jumped], e[game.Resumed], e[game.Restarted], e[game.Solved])
	if e[game.Echoed] > 0 {
		said += fmt.Sprintf(", %d echoes", e[game.Echoed])
	}
	if r.Verified > 0 {
		said += fmt.Sprintf("; %d replays verified; at most %s", r.Verified, size(r.Heaviest))
	}
	return said
}

// Run plays all the rounds on all cores. Its error tells of the first that found a fault.
func Run(level catalog.Level, options Options) (Report, error) {
	rounds, err := roundsOf(level, options)
	if err != nil {
		return Report{}, err
	}
	results := make([]result, len(rounds))
	var faulty atomic.Int64 // a round that found one, counted from 1
	check.EachInParallel(len(rounds), func(i int) {
		if first := faulty.Load(); first != 0 && first <= int64(i) {
			return
		}
		if results[i] = rounds[i].try(options.Thorough); results[i].fault != nil {
			faulty.CompareAndSwap(0, int64(i+1))
		}
	})
	report := Report{Events: map[game.EventKind]int{}}
	for i, r := range results {
		if r.fault == nil && rounds[i].long {
			report.Heaviest, r.fault = verify(level, r.recorded, true)
		}
		if r.fault != nil {
			return report, fmt.Errorf("%w; %s", r.fault, keep(r.recorded, level, options))
		}
		for kind, count := range r.events {
			report.Events[kind] += count
		}
		if options.Thorough {
			report.Verified++
		}
	}
	return report, nil
}

func roundsOf(level catalog.Level, options Options) (rounds []round, err error) {
	leads, err := leadsOf(level)
	for left := script.Ticks(options.Seconds); left > 0; {
		r := round{level: level, leads: leads, seed: options.Seed, number: len(rounds) + 1, ticks: min(RoundSeconds*game.TicksPerSecond, left)}
		if r.long = options.Thorough && len(rounds) == 0; r.long {
			r.ticks = min(max(left/3, r.ticks), longestRound)
		}
		rounds, left = append(rounds, r), left-r.ticks
	}
	return rounds, err
}

// keep writes the replay of a fault, and says where.
func keep(recorded []byte, level catalog.Level, options Options) string {
	name := strings.TrimSuffix(filepath.Base(level.Name), filepath.Ext(level.Name))
	path := filepath.Join(options.Folder, fmt.Sprintf("soak-%s-%d.replay", name, options.Seed))
	if err := os.WriteFile(path, recorded, 0o644); err != nil {
		return "there is no replay: " + err.Error()
	}
	return "the replay is " + path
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
