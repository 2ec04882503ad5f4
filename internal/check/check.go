// Package check runs the scripts of many levels, on all cores, and reports on them.
package check

import (
	"cmp"
	"regexp"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
)

// Result is how one script went.
type Result struct {
	Level   string  `json:"level"`
	Script  string  `json:"script"`
	Passed  bool    `json:"passed"`
	Failure string  `json:"failure,omitempty"`
	Ticks   int     `json:"ticks"`
	Seconds float64 `json:"seconds"` // that it took to run
	Drift   *Drift  `json:"drift,omitempty"`

	paths trajectories
}

// Name is what a filter matches.
func (r *Result) Name() string { return r.Level + " " + r.Script }

// Options say what to run.
type Options struct {
	Levels       []string       // names and files
	Filter       *regexp.Regexp // nil: every script
	Trajectories bool           // keep them, for a baseline
}

// Open reads levels on all cores. Its error is that of the first that is faulty.
func Open(names []string) ([]catalog.Level, error) {
	levels, errs := make([]catalog.Level, len(names)), make([]error, len(names))
	EachInParallel(len(levels), func(i int) { levels[i], errs[i] = catalog.Open(names[i]) })
	return levels, cmp.Or(errs...)
}

// Run reads every level before it runs any, and returns the results in the levels' order.
func Run(options Options) ([]Result, error) {
	levels, err := Open(options.Levels)
	if err != nil {
		return nil, err
	}
	var results []Result
	var jobs []func(*Result) error
	for _, level := range levels {
		for i := range level.Scripts {
			result := Result{Level: level.Name, Script: level.Scripts[i].Name}
			if options.Filter == nil || options.Filter.MatchString(result.Name()) {
				results = append(results, result)
				jobs = append(jobs, func(r *Result) error { return r.run(level, &level.Scripts[i], options.Trajectories) })
			}
		}
	}
	EachInParallel(len(jobs), func(i int) {
		r, start := &results[i], time.Now()
		err := jobs[i](r)
		if r.Passed, r.Seconds = err == nil, time.Since(start).Seconds(); err != nil {
			r.Failure = err.Error()
		}
	})
	return results, nil
}

func (r *Result) run(level catalog.Level, s *script.Script, keepPaths bool) error {
	g, err := level.Start(s)
	if err != nil {
		return err
	}
	defer g.Close()
	if keepPaths {
		r.paths = trajectories{}
	}
	return script.Run(s, g, script.UntilDone, func(inputs ...game.Input) error {
		err := g.Step(inputs...)
		if r.Ticks = g.Ticks(); keepPaths {
			r.paths.extend(g)
		}
		return err
	})
}

// EachInParallel does something for each index below a count, on all cores.
func EachInParallel(count int, do func(i int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range count {
		group.Go(func() error { do(i); return nil })
	}
	_ = group.Wait() // nothing above fails
}
