package prove

import (
	"fmt"
	"slices"

	"tumbler/game"
	"tumbler/game/script"
)

// endings holds if every way to lose a chapter is shown by a script that uses only a player's input.
func (r room) endings() (string, error) {
	g, err := r.Start(new(script.Script))
	if err != nil {
		return "", err
	}
	ways := g.WaysToLose()
	g.Close()
	unseen := slices.Clone(ways)
	for i := range r.Scripts {
		if s := &r.Scripts[i]; game.Outcome(s.Outcome) == game.Lost && s.Honest() == nil {
			end, err := r.play(s, run{})
			if err != nil {
				return "", err
			}
			unseen = slices.DeleteFunc(unseen, func(reason string) bool { return reason == end.Reason })
		}
	}
	if len(unseen) > 0 {
		return "", r.Source.Errorf(`no script with outcome = "lost" ends with %q`, unseen[0])
	}
	return fmt.Sprintf("a script shows each of %d ways to lose", len(ways)), nil
}
