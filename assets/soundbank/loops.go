package soundbank

import (
	"slices"
	"strings"
)

const loops = `
	answering-round barcarolle battle canvas chain clockwork conveyor core-toccata courtyard creak crickets depths dungeon
	ember-gallop fan fire first-waltz gale gaol-nocturne great-clock grind grindstone harbour leaf-jig leaves links
	long-grass meshing mill-shanty open-door orrery pasture ratchet rewind rigging rumble sheave skaters-round sluice
	snowfield swarm ticking wading winch wind wings woodland`

// Loops tells whether a sound's end joins its start. Any other dies away.
func Loops(name string) bool {
	return strings.HasPrefix(name, "roll-") || strings.HasPrefix(name, "slide-") || slices.Contains(strings.Fields(loops), name)
}
