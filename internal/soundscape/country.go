package soundscape

import (
	"slices"

	"tumbler/game"
	"tumbler/game/land"
)

const mown = 0.05 // metres of grass, under which the ground sounds bare

// country is those of a level's entities that are heard out of doors.
type country struct{ trees, caves, eagles []game.EntityID }

func countryOf(state *game.State) (c country) {
	for id := range game.EntityID(len(state.Entities)) {
		switch state.Entities[id].Look.Model {
		case "broadleaf", "birch", "fir":
			c.trees = append(c.trees, id)
		case "cave":
			c.caves = append(c.caves, id)
		case game.EagleLook:
			c.eagles = append(c.eagles, id)
		}
	}
	return c
}

func outdoors(level *game.Level) bool { return level.Terrain != nil || level.Day != nil }

// onLand tells whether a point of an entity is the terrain's. A film names no entity, so there it goes by height.
func (w *world) onLand(id game.EntityID, point vec3) bool {
	const reach = 0.15 // metres
	if id != game.Nothing {
		return w.state.Entities[id].Look.Model == game.TerrainLook
	}
	return w.game.Land() != nil && point[1] < w.game.GroundHeight(point[0], point[2])+reach
}

// grassAt is its depth in metres, at a point of the terrain.
func (w *world) grassAt(point vec3) float32 {
	return *w.game.Level().Terrain.Grass.Height * (1 - w.game.Land().Worn(land.Spot{point[0], point[2]}))
}

// shelter is how far into a cave a point is, from 0 to 1.
func (w *world) shelter(point vec3) (deepest float64) {
	for _, id := range w.country.caves {
		cave := &w.state.Entities[id]
		deepest = max(deepest, ease(cave.Position.Sub(point).Len(), 0.5*cave.Look.Size[0], 0.25*cave.Look.Size[0]))
	}
	return deepest
}

func (w *world) isShrub(id game.EntityID) bool { return w.state.Entities[id].Look.Model == "thicket" }

// wade sounds a player's way through deep grass, or a shrub.
func (s *Soundscape) wade(player int, speed float32, ground game.EntityID) {
	const shallow, deep = 0.15, 0.55 // metres
	w, feet := s.world, &s.world.walkers[player]
	var depth float32
	switch {
	case speed < slowestWalk:
		return
	case slices.ContainsFunc(w.state.Visits, func(v game.Visit) bool { return v.Visitor == feet.id && w.isShrub(v.Trigger) }):
		depth = deep
	case w.onLand(ground, feet.at):
		depth = w.grassAt(feet.at)
	}
	pace := float64(min(speed/game.WalkSpeed, 1.5))
	tone := from(feet.at, pace*ease(depth, shallow, deep))
	tone.Pitch = 0.8 + 0.2*pace
	s.hum(int(feet.id), s.bank.builtIn["wading"], tone)
}

func ease(value, from, to float32) float64 { return float64(land.Ease(value, from, to)) }
