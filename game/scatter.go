package game

import (
	"tumbler/game/land"
	"tumbler/game/source"
)

// SpreadKeys say where on the terrain things are scattered.
//
// They are spread by Poisson-disk sampling from the terrain's seed, and keep off its clearings, trails
// and steep ground, and off all that was planted or scattered before. A ring may reach beyond the crags.
type SpreadKeys struct {
	// The least distance between two.
	Apart float32 `toml:"apart" need:"yes" range:"0.5 1000"`
	// The most that there are. Left out, they fill the ring.
	Count int `toml:"count" range:"1 20000"`
	// The nearest and the farthest that they are from `round`. Left out, all within the crags.
	Ring *[2]float32 `toml:"ring" range:"0 1000"`
	// The ring's centre. Its height is ignored.
	Round Vec3 `toml:"round" is:"point" range:"-100000 100000"`
	// How far they keep from the player's start.
	Clear float32 `toml:"clear" range:"0 1000" default:"5"`
	// The share of the ground that is left to glades, about 25 m across.
	Glades float32 `toml:"glades" range:"0 0.9"`
}

// ScatterKeys is a [[scatter]] table.
//
// Many plants or rocks on the [terrain](#terrain), each turned at random and up to a quarter larger or smaller.
// Of a level's scattered trees and birches the first 400 are all unlike, and the rest repeat them or each other.
type ScatterKeys struct {
	GrowthKeys
	SpreadKeys
	// Each has one of these, in place of its own.
	Colours []Colour `toml:"colours"`
}

func (k ScatterKeys) addTo(p *plan, at source.Place) {
	const usualVariants, mostUnique, stray = 6, 400, 0.25 // those of a variant share a mesh
	species := speciesOf(k.Kind)
	size := source.Or(k.Size, species.size)
	spots := p.spreadDiscs(k.SpreadKeys, at, size[0]*species.girth)
	if p.err != nil {
		return
	}
	dice, variants := p.scatterDice(), usualVariants
	if species.unique {
		variants = max(mostUnique-p.unique, variants)
		p.unique += len(spots)
	}
	var looks []Appearance
	for i, foot := range spots {
		if i < variants {
			vary := func(share float32) float32 { return 1 + share*(2*dice.Float32()-1) }
			look := Appearance{Model: species.model, Size: Vec3{size[0], size[1] * vary(stray/3), size[2]}.Mul(vary(stray * 2 / 3))}
			if len(k.Colours) > 0 {
				look.Tint = k.Colours[i%len(k.Colours)]
			}
			looks = append(looks, look)
		}
		species.plant(p, thing{at: at}, standing(foot, 360*dice.Float32()), looks[i%len(looks)])
	}
}

// scatterDice go by the order of the scatters alone, so that adding a prop or a player moves no tree.
func (p *plan) scatterDice() dice {
	p.scatters++
	return diceFor(p.land.Seed, p.scatters)
}

// spread gives points on the ground for small things.
func (p *plan) spread(k SpreadKeys, at source.Place) []Vec3 { return p.spreadDiscs(k, at, 0.6) }

// spreadDiscs gives points on the ground with a radius of room, and claims that.
func (p *plan) spreadDiscs(k SpreadKeys, at source.Place, radius float32) (points []Vec3) {
	const mostSampled, gladeWidth, steepest = 500_000, 25, 0.8 // spots in a level; metres; the normal's height
	if p.land == nil {
		p.failf(at, "there is no [terrain] to scatter things on")
		return nil
	}
	ring := source.Or(k.Ring, [2]float32{0, p.land.Radius - radius})
	if k.Ring == nil {
		p.onlyKeys(at, "a scatter with no ring", nil, nil, "round")
		if ring[1] < 0 {
			p.failf(at.Key("size"), "one of these is too large for the terrain")
		}
	} else if ring[0] > ring[1] {
		p.failf(at.Key("ring"), "the ring's nearest, %v, is beyond its farthest, %v", ring[0], ring[1])
	}
	p.sampled += 2 * ring[1] * ring[1] / (k.Apart * k.Apart)
	if p.sampled > mostSampled {
		p.failf(at.Key("apart"), "the level's scatters are over the limit of %d places to choose from; set them farther apart", mostSampled)
	}
	if p.err != nil {
		return nil
	}
	for _, spot := range land.Poisson(p.scatterDice(), ring[1], k.Apart) {
		here := spot.Add(spotOf(k.Round))
		switch x, z := here.Elem(); {
		case len(points) == k.Count && k.Count > 0:
		case spot.Len() < ring[0], !p.planted.Free(here, radius), !p.land.Open(here, radius):
		case len(p.start.Players) > 0 && here.Sub(spotOf(p.start.Players[0].Position)).Len() < k.Clear:
		case land.Ease(land.Noise(x/gladeWidth, z/gladeWidth, p.land.Seed), -0.9, 0.9) < k.Glades:
		case p.land.Normal(x, z, p.land.Spacing)[1] < steepest && radius < 2*p.land.Spacing: // what is larger can lean on a crag
		default:
			points = append(points, Vec3{x, p.land.Height(x, z), z})
		}
	}
	if len(p.things)+len(points) > MaxEntities { // before they take any memory
		p.overfull(at)
		return nil
	}
	for _, point := range points {
		p.planted.Add(spotOf(point), radius)
	}
	return points
}
