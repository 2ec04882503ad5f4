package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	rubbleSize = 0.7 // metres, about
	mostRubble = 4   // along each side
	rubbleMass = 8   // kilograms
)

// BreakableKeys is a [[breakable]] table.
//
// A cracked wall that one hard blow brings down. What struck it goes on, slower by the wall's
// `strength`. Its rubble is in the way of nothing.
type BreakableKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Its centre.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Its full extents.
	Size Vec3 `toml:"size" need:"yes" is:"local" range:"0.05 100"`
	// About the world's X, then Y, then Z.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	// The least blow that breaks it, in newton seconds: the mass of what strikes it times the speed.
	Strength float32 `toml:"strength" need:"yes" range:"1 1000000"`
	// That it sends once it is broken.
	Signal source.Word `toml:"signal" is:"signal"`
	// Its paint.
	Colour Colour `toml:"colour"`
}

// Breakable is a wall, and after a hard blow its rubble.
type Breakable struct {
	Wall     EntityID
	Rubble   Debris
	Signal   int
	Strength float32
	Hardest  float32 // blow so far
	Begun    Event   // the blow of the tick before
}

func (k BreakableKeys) addTo(p *plan, at source.Place) {
	pose := turned(k.At, k.Turn)
	wall := &Breakable{Signal: p.sends(k.Signal, at, "signal"), Strength: k.Strength}
	wall.Wall = p.add(thing{id: k.ID, at: at, solid: box(k.Size)}, pose, Appearance{Model: "cracked", Size: k.Size, Tint: k.Colour})
	var count [3]int
	var cell Vec3
	for axis, length := range k.Size {
		count[axis] = min(max(int(length/rubbleSize+0.5), 1), mostRubble)
		cell[axis] = length / float32(count[axis])
	}
	lump := Vec3{min(cell[0], rubbleSize), min(cell[1], rubbleSize) * 0.6, min(cell[2], rubbleSize)}.Mul(0.85)
	for i := range count[0] * count[1] * count[2] {
		centre := k.Size.Mul(-0.5)
		for axis, index := range [...]int{i % count[0], i / count[0] % count[1], i / count[0] / count[1]} {
			centre[axis] += cell[axis] * (float32(index) + 0.5)
		}
		wall.Rubble.add(p, at, rubbleMass, offset(pose, centre), Appearance{Model: "rubble", Size: lump, Tint: k.Colour})
	}
	p.addPart(wall.Wall, wall)
}

func (b *Breakable) tick(g *Game) {
	if !g.state.Entities[b.Wall].Gone {
		blow := b.wholeBlow(g.hardestBlow(b.Wall))
		b.Hardest = max(b.Hardest, blow.Impulse)
		if blow.Impulse >= b.Strength {
			b.smash(g, blow)
		}
		return
	}
	g.send(b.Signal, true)
	b.Rubble.sweep(g, false)
}

// wholeBlow adds the start of a blow that landed as the last tick ended to the rest of it.
func (b *Breakable) wholeBlow(blow Event) Event {
	begun := b.Begun
	b.Begun = blow
	if blow.Impulse > 0 && begun.B == blow.B {
		blow.Impulse, blow.Speed = blow.Impulse+begun.Impulse, max(blow.Speed, begun.Speed)
	}
	return blow
}

func (b *Breakable) smash(g *Game, blow Event) {
	g.remove(b.Wall)
	g.emit(Event{Kind: Smashed, A: b.Wall, B: blow.B, Point: blow.Point, Impulse: blow.Impulse})
	if g.Mass(blow.B) > 0 { // the wall has stopped it dead
		g.knock(blow.B, blow.Normal.Mul(blow.Impulse-b.Strength))
	}
	b.Rubble.scatter(g, func(at Vec3) Vec3 {
		away := at.Sub(blow.Point)
		return blow.Normal.Add(physics.Unit(away).Mul(0.6)).Mul(blow.Speed * float32(math.Exp(-float64(away.Len())/2)))
	})
}

func (b *Breakable) readings(g *Game) readings {
	return readings{
		"smashed": truth(g.state.Entities[b.Wall].Gone), // Whether it is down.
		"blow":    float64(b.Hardest),                   // The hardest that it has had, in newton seconds.
	}
}
