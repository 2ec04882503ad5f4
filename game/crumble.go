package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	crumbs      = 3  // along each side
	risingTicks = 50 // that a slab takes to come back
	risingDepth = 14 // metres from which it does
)

// CrumbleKeys is a [[crumble]] table.
//
// A cracked slab that shudders and sheds dust once it has borne a player or been struck, and then
// falls in pieces. Another soon rises in its place, so it leaves no dead end.
type CrumbleKeys struct {
	FootingKeys
	// Seconds for which it shudders.
	Holds float32 `toml:"holds" range:"0.1 60" default:"1.1"`
	// Seconds after its fall by which it is back, unless a player is in the way, or on a floor just below.
	Returns float32 `toml:"returns" range:"1 3600" default:"4"`
}

// Crumble is a slab that gives way.
type Crumble struct {
	Slab           EntityID // which is solid but unseen, so that what is seen can shudder
	Face, Dust     EntityID
	Crumbs         Debris
	Holds, Returns int // ticks
	Age            int // ticks since it was trodden on; zero while it is sound
}

func (k CrumbleKeys) addTo(p *plan, at source.Place) {
	pose, look := k.slab("crumble")
	c := &Crumble{Holds: ticksIn(k.Holds), Returns: ticksIn(k.Returns)}
	c.Slab = p.add(thing{id: k.ID, at: at, solid: box(look.Size)}, pose, Appearance{})
	c.Face = p.dress(pose, look)
	c.Dust = p.add(thing{fittings: Fittings{Emitter: &EmitterKeys{
		Kind: "smoke", Size: look.Size, Rate: new(float32(30)), Life: 1.1, Radius: &[2]float32{0.12, 0.5},
		Colour: palette["sand"], Velocity: &Vec3{0, 0.6, 0}, Scatter: new(float32(1)), Weight: new(float32(0.5)),
	}}}, pose, Appearance{})
	cell := Vec3{k.Size[0] / crumbs, footingThickness, k.Size[1] / crumbs}
	for i := range crumbs * crumbs {
		out := Vec3{float32(i%crumbs-1) * cell[0], 0, float32(i/crumbs-1) * cell[2]}
		c.Crumbs.add(p, at, rubbleMass, offset(pose, out), Appearance{Model: "rubble", Size: cell.Mul(0.92), Tint: k.Colour})
	}
	p.addPart(c.Slab, c)
}

func (c *Crumble) tick(g *Game) {
	if c.Age == 0 && !c.loaded(g) {
		return
	}
	c.Age++
	home, face, dust := g.plan.start.Entities[c.Slab].Pose, &g.state.Entities[c.Face], &g.state.Entities[c.Dust]
	switch left := c.Holds + c.Returns - c.Age; {
	case c.Age < c.Holds:
		strain, beat := float32(c.Age)/float32(c.Holds), float64(c.Age)
		face.Position = home.Apply(Vec3{float32(math.Sin(beat * 1.1)), -strain, float32(math.Sin(beat * 0.8))}.Mul(0.015 + 0.035*strain))
		face.Look.Glow, dust.Look.Glow = strain, 1
	case c.Age == c.Holds:
		face.Gone, dust.Look.Glow = true, 0
		c.collapse(g, home)
	case left == risingTicks && g.state.anyone(func(p *Player) bool { return below(p, home, face.Look.Size) }):
		c.Age--
	case left > 0 && left < risingTicks:
		c.Crumbs.sweep(g, true)
		depth := float32(left) / risingTicks
		face.Gone = false
		face.Look.Glow = 0
		face.Position = home.Position.Sub(up.Mul(risingDepth * depth * depth * depth))
	case left > 0:
		c.Crumbs.sweep(g, false)
	case !g.state.anyone(func(p *Player) bool { return inTheWay(p, home, face.Look.Size) }):
		c.Age, face.Position, g.state.Entities[c.Slab].Gone = 0, home.Position, false
		g.note(g.live.makeBody(&g.plan.things[c.Slab], c.Slab, &g.state.Entities[c.Slab].BodyState))
	}
}

func (c *Crumble) loaded(g *Game) bool {
	if g.state.Entities[c.Slab].Gone { // a script has taken it away
		return false
	}
	for i := range g.state.Present() {
		if g.Ground(i) == c.Slab {
			return true
		}
	}
	blow := g.hardestBlow(c.Slab)
	return blow.Speed > slowestBlow && g.Loose(blow.B)
}

func (c *Crumble) collapse(g *Game, home physics.Pose) {
	g.remove(c.Slab)
	g.emit(Event{Kind: Crumbled, A: c.Slab, B: Nothing, Point: home.Position})
	c.Crumbs.scatter(g, func(at Vec3) Vec3 { // the middle goes first, and the rest tumble in after it
		in := home.Position.Sub(at)
		return in.Mul(0.5).Sub(up.Mul(2 / (1 + in.Len())))
	})
}

func inTheWay(p *Player, slab physics.Pose, size Vec3) bool {
	const girth, height = 0.3, 1.8
	feet := slab.Local(p.Position)
	return abs(feet[0]) < size[0]/2+girth && abs(feet[2]) < size[2]/2+girth && feet[1] < size[1]/2 && feet[1] > -height-size[1]/2
}

// below tells whether a slab would be a low roof over a player, or over the camera that follows, and
// too high to jump onto.
func below(p *Player, slab physics.Pose, size Vec3) bool {
	const beside, jump, headroom = 2.7, 1.3, 2.8 // metres
	feet := slab.Local(p.Position)
	depth := size[1]/2 - feet[1]
	return abs(feet[0]) < size[0]/2+beside && abs(feet[2]) < size[2]/2+beside && depth > jump && depth < headroom
}

func (c *Crumble) readings(g *Game) readings {
	return readings{
		"sound":  truth(c.Age == 0),                    // Whether it is there, and not shuddering.
		"fallen": truth(g.state.Entities[c.Slab].Gone), // Whether it has given way, and is not back yet.
	}
}
