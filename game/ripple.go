package game

import (
	"math"

	"tumbler/physics"
)

// This file is how a sprung floor moves.

const (
	tileTravel  = 0.4  // metres, either way
	fastestTile = 4    // metres a second
	fastestBody = 2.2  // of the body that stands for one, since ground that drops away faster leaves a player's feet
	fullGlow    = 0.1  // metres from rest
	tilePlay    = 1e-3 // metres by which what is seen and stood on may be off its spring, so that both can come to rest

	shotWeight = 6 // a shot shakes the floor as if its impulse were this many times more, so that it shows
)

// spring is that of a tile, or nil for any other entity. No tile has the first, which is in a margin.
func (g *Game) spring(id EntityID) *Spring {
	if g.plan.thing(id).spring == 0 {
		return nil
	}
	return &g.state.Springs[g.plan.things[id].spring]
}

// dip gives an entity a downward impulse if it is a tile, which it shares evenly with the four beside it.
func (g *Game) dip(id EntityID, impulse float32) {
	if g.spring(id) == nil {
		return
	}
	i := g.plan.things[id].spring
	t := g.state.Parts[g.plan.tiles[i].part].(*Tiles)
	patch := [...]int{i, i - 1, i + 1, i - t.Across, i + t.Across}
	for _, each := range patch {
		if g.plan.tiles[each].tile != Nothing {
			g.state.Springs[each].Speed -= impulse / t.Mass / float32(len(patch))
		}
	}
}

// load presses on the tiles with the players, and with whatever has struck them in this tick.
func (t *Tiles) load(g *Game) {
	press := func(id EntityID, impulse float32) {
		if g.spring(id) != nil && g.state.Parts[g.plan.tiles[g.plan.things[id].spring].part] == t {
			g.dip(id, impulse)
		}
	}
	mass := func(player EntityID) float32 { return g.live.characters[g.PlayerOf(player)].Build().Mass }
	for i := range g.state.Present() {
		press(g.Ground(i), -g.Gravity()[1]*mass(g.state.Players[i].Entity)*TickSeconds)
	}
	for _, e := range g.coming {
		switch {
		case e.Kind == Landed:
			press(e.B, mass(e.A)*e.Speed)
		case e.Kind == Jumped:
			press(e.B, mass(e.A)*g.speedToRise(g.plan.physique.JumpHeight))
		case e.Kind == Touched && e.Speed > 2*slowestBlow && g.Mass(e.A)+g.Mass(e.B) > 0:
			press(e.A, e.Impulse)
			press(e.B, e.Impulse)
		}
	}
}

// swing steps the springs: speeds first and heights from those, which gains no energy.
func (t *Tiles) swing(g *Game) {
	const calm = 1e-6 // below which a spring stops, as numbers near zero are slow to work with
	springs, sites := runIn(g.state.Springs, t.Springs), runIn(g.plan.tiles, t.Springs)
	kept := float32(math.Exp(float64(-t.Drag * TickSeconds)))
	for i, site := range sites {
		if s := &springs[i]; site.tile != Nothing {
			around := springs[i-1].Height + springs[i+1].Height + springs[i-t.Across].Height + springs[i+t.Across].Height
			s.Speed = (s.Speed + (t.Coupling*(around-4*s.Height)-t.Pull*s.Height)*TickSeconds) * kept
		}
	}
	for i, site := range sites {
		s := &springs[i]
		if s.Speed*s.Speed+s.Height*s.Height < calm*calm {
			*s = Spring{}
		} else if s.Speed*s.Speed > fastestTile*fastestTile {
			s.Speed = float32(math.Copysign(fastestTile, float64(s.Speed)))
		}
		s.Height += s.Speed * TickSeconds
		if s.Height*s.Height > tileTravel*tileTravel {
			*s = Spring{Height: float32(math.Copysign(tileTravel, float64(s.Height)))}
		}
		if site.tile == Nothing {
			continue
		}
		e, rest := &g.state.Entities[site.tile], t.Corner[1]-tileThickness/2.0
		if off := rest + s.Height - e.Position[1]; off*off > tilePlay*tilePlay {
			e.Position[1], e.Look.Glow = rest+s.Height, min(abs(s.Height)/fullGlow, 1)
		}
	}
}

// tileDuty is what the body of a tile has to do. A new world starts them all at parking.
type tileDuty uint8

const (
	parking tileDuty = iota // go back to its rest
	parked
	bearing // follow its spring
)

// bear moves the bodies of the tiles that anything could touch, and parks the others.
func (t *Tiles) bear(g *Game) {
	for i := range g.state.Present() {
		t.callUp(g, &g.state.Entities[g.state.Players[i].Entity], g.live.characters[i].Build().Radius)
	}
	for _, id := range g.plan.dynamic {
		if e := &g.state.Entities[id]; !e.Gone {
			t.callUp(g, e, g.plan.things[id].solid.size.Len()/2)
		}
	}
	for i := t.Springs.From; i < t.Springs.To; i++ {
		tile, duty := g.plan.tiles[i].tile, &g.live.tileDuties[i]
		if *duty == parked || tile == Nothing || g.live.bodies[tile] == 0 {
			continue
		}
		body, goal := g.bodyInfo(tile), t.Corner[1]-tileThickness/2.0
		if *duty == bearing {
			goal += g.state.Springs[i].Height
		}
		var speed float32
		if off := goal - body.Position[1]; off*off > tilePlay*tilePlay {
			speed = min(max(off*TicksPerSecond, -fastestBody), fastestBody)
		}
		if speed != body.Velocity[1] {
			g.note(g.live.world.SetVelocity(g.live.bodies[tile], up.Mul(speed), Vec3{}))
		}
		if speed == 0 && *duty == parking {
			*duty = parked
		} else {
			*duty = parking // unless it is called up again
		}
	}
}

// callUp gives duty to the tiles under a round thing, and those that it is about to be over.
func (t *Tiles) callUp(g *Game, e *Entity, radius float32) {
	const notice = tileTravel / fastestBody // seconds in which a body can come from its rest to anywhere
	from := e.Position.Sub(t.Corner)
	to := from.Add(physics.Flat(e.Velocity).Mul(notice))
	span := func(axis int) (first, last int) {
		index := func(metres float32) int { return int(math.Round(float64(metres / t.Size))) }
		return max(index(min(from[axis], to[axis])-radius), 0), min(index(max(from[axis], to[axis])+radius), t.Across-1)
	}
	firstX, lastX := span(0)
	for z, lastZ := span(2); z <= lastZ; z++ {
		for x := firstX; x <= lastX; x++ {
			g.live.tileDuties[t.Springs.From+z*t.Across+x] = bearing
		}
	}
}
