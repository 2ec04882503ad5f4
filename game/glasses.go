package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

const wearingReach = 1.25 // metres from the eye

// Eyewear is how it stands with a player's glasses.
type Eyewear uint8

// The ways that it can stand.
const (
	NoGlasses Eyewear = iota
	GlassesOff
	GlassesOn
)

// GlassesKeys is a [[glasses]] table.
//
// A pair that lies with its centre at `at`, and is found only from 1.25 m or less; so on the floor,
// only by crouching, as one who looks from farther off is told. A player who has them puts them on and off with `use`, when that has nothing
// else to do. Through them `veiled` numerals are seen.
type GlassesKeys struct {
	StandKeys
	// Of their lenses.
	Colour Colour `toml:"colour" default:"#20d8e8"`
}

// Glasses lie until a player takes them.
type Glasses struct {
	Pair EntityID
}

func (k GlassesKeys) addTo(p *plan, at source.Place) {
	glasses := &Glasses{p.control(k.ID, at, Wear, k.frame(), Appearance{Model: "glasses", Size: Vec3{0.3, 0.12, 0.24}, Tint: k.Colour})}
	p.addPart(glasses.Pair, glasses)
}

func (s *Glasses) tick(g *Game) {
	for _, p := range g.state.people() {
		switch pair := &g.state.Entities[s.Pair]; {
		case pair.Gone:
		case g.workedBy(p, s.Pair):
			p.Eyewear, p.Lenses = GlassesOff, pair.Look.Tint
			g.remove(s.Pair)
			g.emit(Event{Kind: Found, A: p.Entity, B: s.Pair, Point: pair.Position})
			g.notify("Found: a pair of glasses")
		case p.Focus == s.Pair:
			g.state.Notice = Notice{} // the prompt takes over
		case !s.eyed(g, p):
		case p.Eye[1]-pair.Position[1] > wearingReach:
			g.notify("A pair of glasses, out of reach. Crouch, and get close")
		default:
			g.notify("A pair of glasses, out of reach. Get closer")
		}
	}
}

// eyed tells whether a player looks straight at them, or reaches roughly their way.
func (s *Glasses) eyed(g *Game, p *Player) bool {
	const straight, roughly = 0.985, 0.87 // the cosines of 10 and 30 degrees
	way := g.state.Entities[s.Pair].Position.Sub(p.Eye)
	aim := p.aimsAlong(way)
	if !p.Idle() || way.Len() > 2*reach || aim < roughly {
		return false
	}
	if p.Buttons&Use != 0 && way.Len() < reach { // even through what they lie under
		return true
	}
	return aim > straight && !g.blocked(physics.Ray{From: p.Eye, Motion: way}, playerLayer|rubbleLayer, func(id EntityID) bool { return id != s.Pair })
}

// changeGlasses puts a player's on or off.
func (g *Game) changeGlasses(p *Player) {
	p.Eyewear = GlassesOn + GlassesOff - p.Eyewear
	g.emit(Event{Kind: Donned, A: p.Entity, B: Nothing, Point: p.Eye})
}

func (s *Glasses) readings(g *Game) readings {
	return readings{
		"found": truth(g.state.Entities[s.Pair].Gone), // Whether a player has them.
	}
}
