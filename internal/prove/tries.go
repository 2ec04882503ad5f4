package prove

import (
	"fmt"
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/game/source"
)

// try is one of the obvious wrong ways at a room.
type try struct {
	name       source.Word
	needsLoose bool
	means      string // what a script that claims it must be seen to do
}

func tries() []try {
	return []try{
		{"leap", false, "jumps at a sprint"},
		{"pile", true, "sets down a loose thing or stands on one"},
		{"throw", true, "throws a thing or carries it a metre"},
		{"ride", true, "has a thing in hand during a jump"},
	}
}

// triesAll proves that some script claims each try that the room allows.
func (r room) triesAll() (string, error) {
	g, err := r.Start(new(script.Script))
	if err != nil {
		return "", err
	}
	defer g.Close()
	loose := false
	for id := range g.State().Entities {
		loose = loose || g.Liftable(game.EntityID(id))
	}
	var claimed, missing []string
	for _, t := range tries() {
		if slices.ContainsFunc(r.Scripts, func(s script.Script) bool { return slices.Contains(s.Tries, t.name) }) {
			claimed = append(claimed, string(t.name))
		} else if loose || !t.needsLoose {
			missing = append(missing, string(t.name))
		}
	}
	if len(missing) > 0 {
		return "", r.Source.Errorf("no script tries to %s; each needs one with, say, tries = [%q]", strings.Join(missing, " or "), missing[0])
	}
	return strings.Join(claimed, ", "), nil
}

func (r room) wrongTry(s *script.Script) (string, error) {
	if err := s.Honest(); err != nil {
		return "", err
	}
	if s.Outcome != "not-won" {
		return "", s.Source.Key("outcome").Errorf(`a wrong try needs outcome = "not-won"`)
	}
	if !s.Checks() {
		return "", s.Source.Errorf("a wrong try needs a check, such as an expect, to show that it reaches the obstacle")
	}
	seen := witness{did: map[source.Word]bool{}}
	end, err := r.play(s, run{each: seen.watch, after: lingerTicks})
	if err != nil {
		return "", err
	}
	if end.Outcome == game.Won {
		return "", s.Source.Errorf("it wins just after its last step")
	}
	var done []string
	for _, t := range tries() {
		if !slices.Contains(s.Tries, t.name) {
			continue
		}
		if !seen.did[t.name] {
			return "", s.Source.Key("tries").Errorf("it claims to %s, but it never %s", t.name, t.means)
		}
		done = append(done, string(t.name))
	}
	return fmt.Sprint(strings.Join(done, ", "), ": does not win"), nil
}

// witness notes which of the tries the players really make.
type witness struct {
	did     map[source.Word]bool
	jumping [game.MaxFigures]bool
	tookAt  [game.MaxFigures]game.Vec3
}

func (w *witness) watch(g *game.Game) error {
	saw := func(name source.Word, so bool) { w.did[name] = w.did[name] || so }
	for i, p := range g.State().Present() {
		w.jumping[i] = w.jumping[i] && !p.Grounded
		for _, e := range g.Events() {
			if e.A != p.Entity {
				continue
			}
			switch e.Kind {
			case game.Jumped:
				w.jumping[i] = true
				saw("leap", p.Buttons&game.Sprint != 0 && p.Stride.Len() > game.WalkSpeed)
			case game.Took:
				w.tookAt[i] = p.Position
			}
			saw("pile", e.Kind == game.Dropped)
			saw("throw", e.Kind == game.Threw)
		}
		holding := p.Grip.Held != game.Nothing
		saw("pile", g.Loose(g.Ground(i)))
		saw("throw", holding && p.Position.Sub(w.tookAt[i]).Len() > 1)
		saw("ride", holding && w.jumping[i])
	}
	return nil
}
