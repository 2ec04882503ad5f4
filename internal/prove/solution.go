package prove

import (
	"fmt"
	"strings"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/check"
)

const (
	longestPar = 120 // seconds
	// FullSeeds is how many sloppy runs make a full proof. One in ten of them may fail.
	FullSeeds = 20
	// What is left flying or rolling when a script ends has this long to win.
	lingerTicks = 3 * game.TicksPerSecond
)

// win plays the solution, and gives the ticks that it took.
func (r room) win(s *script.Script, manner script.Manner) (int, error) {
	end, err := r.play(s, run{Manner: manner})
	if err != nil {
		return 0, err
	}
	if end.Outcome != game.Won {
		return 0, s.Source.Errorf("the solution does not win; it ends as %s", end.Outcome)
	}
	return end.Clock, nil
}

func (r room) winAsWritten() (int, error) {
	s, err := r.honest("solution")
	if err != nil {
		return 0, err
	}
	return r.win(s, script.Manner{})
}

func (r room) solution() (string, error) {
	ticks, err := r.asWritten()
	switch at := r.Source.Key("par"); {
	case err != nil:
		return "", err
	case r.Par == 0:
		return "", at.Errorf("the level has no par; its solution takes %s", seconds(ticks))
	case r.Par >= longestPar && !r.IsChapter():
		return "", at.Errorf("par is %v s, but a room must take under %d", r.Par, longestPar)
	case ticks > script.Ticks(float64(r.Par)):
		return "", at.Errorf("par is %v s, but the solution takes %s", r.Par, seconds(ticks))
	}
	return fmt.Sprintf("wins in %s; par is %v", seconds(ticks), r.Par), nil
}

func (r room) key() (string, error) {
	s, err := r.honest("key")
	if err != nil {
		return "", err
	}
	end, err := r.play(s, run{})
	switch {
	case err != nil:
		return "", err
	case !end.HasKey:
		return "", s.Source.Errorf("the level hides no [[key]]")
	case !end.Key:
		return "", s.Source.Errorf("the script ends without the key")
	}
	return "found in " + seconds(end.Clock), nil
}

// forgiving with few seeds is a short cut to the full proof: all of them must win, or else the full
// twenty decide. So no room that passes the full proof fails the short one.
func (r room) forgiving() (string, error) {
	s, err := r.honest("solution")
	if err != nil {
		return "", err
	}
	if _, err := r.asWritten(); err != nil {
		return "", s.Source.Errorf("the solution does not win even as it is written")
	}
	seeds, failures := r.Seeds, r.sloppy(s, 1, r.Seeds)
	if len(failures) > 0 && seeds < FullSeeds {
		seeds, failures = FullSeeds, append(failures, r.sloppy(s, seeds+1, FullSeeds)...)
	}
	const mostShown = 4
	told := strings.Join(append([]string{fmt.Sprintf("wins %d of %d sloppy runs", seeds-len(failures), seeds)},
		failures[:min(len(failures), mostShown)]...), "; ")
	if len(failures) > seeds/10 {
		return "", fmt.Errorf("it must win %d, but %s", seeds-seeds/10, told)
	}
	return told, nil
}

// sloppy plays the seeds from first to last, and says how each that failed did so.
func (r room) sloppy(s *script.Script, first, last int) (failures []string) {
	errs := make([]error, last-first+1)
	check.EachInParallel(len(errs), func(i int) { _, errs[i] = r.win(s, script.Manner{Sloppy: uint64(first + i)}) })
	for i, err := range errs {
		if err != nil {
			failures = append(failures, fmt.Sprintf("with --sloppy %d, %v", first+i, err))
		}
	}
	return failures
}

func (r room) needs(id string) (string, error) {
	s, err := r.honest("solution")
	if err != nil {
		return "", err
	}
	away := func(g *game.Game) error { return g.TakeAway(id) } // again after each tick, in case it is given back
	end, err := r.play(s, run{Manner: script.Manner{Heedless: true}, before: away, each: away, after: lingerTicks})
	if err != nil {
		return "", fmt.Errorf("without %s the level cannot be played: %w", id, err)
	}
	if end.Outcome == game.Won {
		return "", r.Source.Key("proof").Key("needs").Errorf("the solution still wins without %s, in %s", id, seconds(end.Clock))
	}
	return "the solution does not win without it", nil
}
