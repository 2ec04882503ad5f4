package script

import (
	"fmt"
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/game/source"
)

const longestSeconds = 36_000 // as for a level's time limit

var errTooLong = fmt.Errorf("the script is over the limit of %d hours", longestSeconds/3600)

// verb is a kind of step, with the other keys that it needs and those that it takes.
type verb struct {
	name         string
	needs, takes string
}

const bounds = "near within above below"

// verbs has hold last, because others take it as a further key.
var verbs = []verb{
	{"wait", "", ""},
	{"press", "", "hold"},
	{"look", "", "seconds hold"},
	{"face", "", "seconds hold"},
	{"aim", "", "seconds hold"},
	{"goto", "", "hold"},
	{"leap", "", "hold"},
	{"take", "", "hold"},
	{"operate", "", "seconds hold"},
	{"put", "", "hold"},
	{"toss", "", "hold"},
	{"enter", "", "hold"},
	{"bot", "", "seconds"},
	{"expect", "", bounds},
	{"until", "seconds", bounds + " hold"},
	{"always", "seconds", bounds + " hold"},
	{"remove", "", ""},
	{"teleport", "to", ""},
	{"push", "impulse", ""},
	{"hold", "seconds", ""},
}

// Check finds the faults of a script that can be found without running it.
func (s *Script) Check(g *game.Game) error {
	for player := range s.Players() {
		steps, at := s.track(player)
		seconds := 0.0
		for i := range steps {
			if err := s.checkStep(g, &steps[i], at.Index(i)); err != nil {
				return err
			}
			if seconds += source.Or(steps[i].Wait, 0) + steps[i].Seconds; seconds > longestSeconds {
				return at.Index(i).Errorf("with this step, %v", errTooLong)
			}
		}
	}
	return nil
}

func (s *Script) checkStep(g *game.Game, step *Step, at source.Place) error {
	i := slices.IndexFunc(verbs, func(v verb) bool { return at.Has(v.name) })
	if i < 0 {
		return at.Errorf("the step does nothing; it needs a key such as wait, hold, goto or expect")
	}
	v := verbs[i]
	allowed := strings.Fields(v.name + " " + v.needs + " " + v.takes)
	for _, key := range at.Keys() {
		if !slices.Contains(allowed, key) {
			return at.Errorf("a step with %s takes no %s", v.name, key)
		}
	}
	if v.needs != "" && !at.Has(v.needs) {
		return at.Errorf("a step with %s needs the key %s", v.name, v.needs)
	}

	var err error
	switch v.name {
	case "expect", "until", "always":
		if err := step.vet(g, step.reading(), "step", at); err != nil {
			return err
		}
	case "remove", "teleport", "push":
		if s.Outcome == "won" {
			return at.Errorf("a script that must win may only do what a player can, and %s is not that", v.name)
		}
		_, _, _, err = step.meddling(g)
	case "enter":
		_, err = step.digits(g)
	case "face", "leap", "take", "operate":
		_, err = g.Find(step.Face + step.Leap + step.Take + step.Operate)
	}
	if err != nil {
		return at.Errorf("%v", err)
	}
	if (step.Press == "echo" || step.Press == "take-back") && g.Level().Echoes == 0 {
		return at.Errorf("the step presses %s, but the level has no key echoes", step.Press)
	}
	for _, own := range []source.Word{"use", "throw", "rewind"} {
		if slices.Contains(step.Hold, own) && len(at.Given("take", "operate", "put", "toss")) > 0 {
			return at.Errorf("a step with %s works the hands itself, and cannot hold %s", v.name, own)
		}
	}
	presses := slices.ContainsFunc(step.actions(), func(action source.Word) bool { return action != "restart" && action != "rewind" })
	steers := len(at.Given("look", "face", "aim", "goto", "leap", "take", "operate", "put", "toss", "enter", "bot")) > 0
	if len(g.State().Players) == 0 && (presses || steers) {
		return at.Errorf("the step moves a player, but the level has no [player]")
	}
	return nil
}
