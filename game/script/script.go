// Package script plays a level by a list of steps, and checks what comes of them. Apart from the
// three meddling steps, all that a script does is produce [game.Input].
package script

import (
	"math"
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/game/source"
)

// Script is a [[script]] table.
type Script struct {
	Name    string      `toml:"name" need:"yes"`
	Seed    uint64      `toml:"seed" range:"0 9223372036854775807"`
	Outcome source.Word `toml:"outcome" oneof:"won lost not-won"`
	Steps   []Step      `toml:"steps" need:"yes"`
	Others  []Other     `toml:"others"`

	Source source.Place `toml:"-"`
}

// Other is a further player's steps, which run beside the first player's.
type Other struct {
	Steps []Step `toml:"steps" need:"yes"`
}

// Step is one line of a script.
type Step struct {
	Wait    *float64      `toml:"wait" range:"0 3600"`
	Hold    []source.Word `toml:"hold" oneof:"forward back left right jump hop crouch sprint use throw turn restart"`
	Press   source.Word   `toml:"press" oneof:"forward back left right jump crouch sprint use throw turn restart"`
	Look    *[2]float64   `toml:"look" range:"-36000 36000"`
	Face    string        `toml:"face"`
	Goto    *game.Vec3    `toml:"goto" range:"-100000 100000"`
	Seconds float64       `toml:"seconds" range:"0 3600"`

	Expect string   `toml:"expect"`
	Until  string   `toml:"until"`
	Always string   `toml:"always"`
	Near   *float64 `toml:"near"`
	Within *float64 `toml:"within" range:"0 1000000000"`
	Above  *float64 `toml:"above"`
	Below  *float64 `toml:"below"`

	Remove   string    `toml:"remove"`
	Teleport string    `toml:"teleport"`
	To       game.Vec3 `toml:"to" range:"-100000 100000"`
	Push     string    `toml:"push"`
	Impulse  game.Vec3 `toml:"impulse"`
}

// Players is how many the script plays.
func (s *Script) Players() int { return 1 + len(s.Others) }

// Options start a game for the script.
func (s *Script) Options() game.Options { return game.Options{Seed: s.Seed, Players: s.Players()} }

// Ticks rounds seconds to the nearest tick.
func Ticks(seconds float64) int { return int(math.Round(seconds * game.TicksPerSecond)) }

// track gives one player's steps and their place in the file.
func (s *Script) track(player int) ([]Step, source.Place) {
	if player == 0 {
		return s.Steps, s.Source.Key("steps")
	}
	return s.Others[player-1].Steps, s.Source.Key("others").Index(player - 1).Key("steps")
}

// verb is a kind of step, with the other keys that it needs and those that it takes.
type verb struct {
	name         string
	needs, takes string
}

// verbs has hold last, because others take it as a further key.
func verbs() []verb {
	const bounds = "near within above below"
	return []verb{
		{"wait", "", ""},
		{"press", "", "hold"},
		{"look", "", "seconds hold"},
		{"face", "", "seconds hold"},
		{"goto", "", "hold"},
		{"expect", "", bounds},
		{"until", "seconds", bounds + " hold"},
		{"always", "seconds", bounds + " hold"},
		{"remove", "", ""},
		{"teleport", "to", ""},
		{"push", "impulse", ""},
		{"hold", "seconds", ""},
	}
}

func verbOf(at source.Place) (verb, bool) {
	all := verbs()
	i := slices.IndexFunc(all, func(v verb) bool { return at.Has(v.name) })
	if i < 0 {
		return verb{}, false
	}
	return all[i], true
}

// Check finds the faults of a script that can be found without running it.
func (s *Script) Check(g *game.Game) error {
	for player := range s.Players() {
		steps, at := s.track(player)
		for i := range steps {
			if err := s.checkStep(g, &steps[i], at.Index(i)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Script) checkStep(g *game.Game, step *Step, at source.Place) error {
	v, found := verbOf(at)
	if !found {
		return at.Errorf("the step does nothing; it needs a key such as wait, hold, goto or expect")
	}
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
		if (step.Near == nil) != (step.Within == nil) {
			return at.Errorf("near and within go together")
		}
		if step.Near == nil && step.Above == nil && step.Below == nil {
			return at.Errorf("the step checks nothing; it needs near and within, above or below")
		}
		_, err = g.Read(step.reading())
	case "remove", "teleport", "push":
		if s.Outcome == "won" {
			return at.Errorf("a script that must win may only do what a player can, and %s is not that", v.name)
		}
		_, _, _, err = step.meddling(g)
	case "face":
		_, err = g.Find(step.Face)
	}
	if err != nil {
		return at.Errorf("%v", err)
	}
	onlyRestarts := !slices.ContainsFunc(step.actions(), func(action source.Word) bool { return action != "restart" })
	if len(g.State().Players) == 0 && (!onlyRestarts || len(at.Given("look", "face", "goto")) > 0) {
		return at.Errorf("the step moves a player, but the level has no [player]")
	}
	return nil
}

func (s *Step) reading() string { return s.Expect + s.Until + s.Always }

func (s *Step) actions() []source.Word {
	if s.Press != "" {
		return append([]source.Word{s.Press}, s.Hold...)
	}
	return s.Hold
}

func (s *Step) meddling(g *game.Game) (kind game.MeddleKind, id game.EntityID, vector game.Vec3, err error) {
	if s.Teleport != "" {
		kind, vector = game.Teleport, s.To
	} else if s.Push != "" {
		kind, vector = game.Push, s.Impulse
	}
	if id, err = g.Find(s.Remove + s.Teleport + s.Push); err == nil {
		err = g.CanMeddle(kind, id)
	}
	return kind, id, vector, err
}
