package game

import (
	"slices"
	"strings"

	"tumbler/game/source"
)

// maxTallies is how many names a level's treasures may have, which is what the HUD has room for.
const maxTallies = 12

// TreasureKeys is a [[treasure]] table.
//
// Something that a player finds by touching it. Every exit is barred until all are found, and a compass
// then shows the way.
type TreasureKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// What the player is told that it is. Those of one name are counted together, and a level may
	// have 12 names.
	Name string `toml:"name" need:"yes" is:"text"`
	// Its centre. A gem is 0.5 across, and the others 1.2.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// What it is, in the world and in the HUD.
	Look source.Word `toml:"look" oneof:"gem bag chest map" default:"gem"`
	// Its paint.
	Colour Colour `toml:"colour"`
	// That it sends once it is found.
	Signal source.Word `toml:"signal" is:"signal"`
}

// Treasure is a gem that a player finds by touching it. The exits are barred until all are found.
type Treasure struct {
	Gem           EntityID
	Tally, Signal int
}

func (k TreasureKeys) addTo(p *plan, at source.Place) {
	name, tallies := strings.TrimSpace(k.Name), &p.start.Tallies
	treasure := &Treasure{Signal: p.sends(k.Signal, at, "signal")}
	treasure.Tally = slices.IndexFunc(*tallies, func(t Tally) bool { return strings.EqualFold(t.Name, name) })
	if treasure.Tally < 0 {
		treasure.Tally, *tallies = len(*tallies), append(*tallies, Tally{Name: name, Look: string(k.Look)})
	}
	(*tallies)[treasure.Tally].Of++
	if name == "" {
		p.failf(at.Key("name"), "the treasure's name is empty")
	} else if len(*tallies) > maxTallies {
		p.failf(at.Key("name"), "a level's treasures may have at most %d different names", maxTallies)
	}
	across := float32(1.2)
	if k.Look == "gem" {
		across = 0.5
	}
	treasure.Gem = p.prize(k.ID, at, k.At, across, Appearance{Model: string(k.Look), Tint: k.Colour})
	p.addPart(treasure.Gem, treasure)
}

func (t *Treasure) tick(g *Game) {
	if g.claimed(t.Gem) {
		tally := &g.state.Tallies[t.Tally]
		tally.Have++
		g.notify("Found: " + tally.Name)
	}
	g.send(t.Signal, g.state.Entities[t.Gem].Gone)
}

func (t *Treasure) readings(g *Game) readings {
	return readings{
		"found": truth(g.state.Entities[t.Gem].Gone), // Whether a player has touched it.
	}
}

// unfound names the treasures that are still to be found.
func (s *Status) unfound() (names []string) {
	for _, tally := range s.Tallies {
		if tally.short() {
			names = append(names, tally.Name)
		}
	}
	return names
}

func (t Tally) short() bool { return t.Have < t.Of }
