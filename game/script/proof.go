package script

import (
	"slices"

	"tumbler/game"
	"tumbler/game/source"
)

// ProofKeys is the [proof] table.
//
// What [`tumbler prove`](proofs.md) must be told of a room. Play does not use it.
type ProofKeys struct {
	// The ids of its key parts: bodies, joints or parts, without any one of which `solution` must not win.
	Needs []string `toml:"needs" need:"yes" is:"reference"`
	// The ids of bodies that are meant to move while the room is left alone, though no motor drives them.
	Restless []string `toml:"restless" is:"reference"`
}

// Check finds the faults of a level's [proof], if it has one.
func (k *ProofKeys) Check(g *game.Game, at source.Place) error {
	if k == nil {
		return nil
	}
	for _, id := range k.Needs {
		if err := g.CanTakeAway(id); err != nil {
			return at.Key("needs").Errorf("%v", err)
		}
	}
	for _, id := range k.Restless {
		if _, err := g.Find(id); err != nil {
			return at.Key("restless").Errorf("%v", err)
		}
	}
	return nil
}

// Checks tells whether any step checks a reading.
func (s *Script) Checks() bool {
	_, found := s.find(func(step *Step) bool { return step.reading() != "" })
	return found
}

// Honest is a fault at the first step that does what no player can, if any does.
func (s *Script) Honest() error {
	if at, found := s.find((*Step).meddles); found {
		return at.Errorf("the script %s may only do what a player can, and this step meddles", s.Name)
	}
	return nil
}

func (s *Script) find(wanted func(*Step) bool) (source.Place, bool) {
	for player := range s.Players() {
		steps, at := s.track(player)
		if i := slices.IndexFunc(steps, func(step Step) bool { return wanted(&step) }); i >= 0 {
			return at.Index(i), true
		}
	}
	return source.Place{}, false
}

func (s *Step) meddles() bool { return s.Remove+s.Teleport+s.Push != "" }
