package game

import (
	"slices"

	"tumbler/physics"
)

// lineUp builds the world for players who are all on one spot, and moves each but the first aside if it can:
// right, left, farther right, and so on.
func (g *Game) lineUp() error {
	const apart = 0.8 // metres
	s, first := &g.state, g.state.foremost()
	regroup := func() error {
		for _, p := range s.people() {
			g.mingle(p)
		}
		return g.rebuild(s)
	}
	if err := regroup(); err != nil || !s.anyone(func(p *Player) bool { return p != first && p.Echo == 0 }) {
		return err
	}
	place := 0
	for _, p := range s.people() {
		aside := p.Aim.Heading().Rotate(Vec3{float32((place + 1) / 2 * (place%2*2 - 1)), 0, 0}.Mul(apart))
		place++
		if p != first {
			p.Position = g.sidestep(p, aside)
			s.Entities[p.Entity].Position = p.Position
		}
	}
	return regroup() // in a world that those steps have not pushed at
}

// sidestep is where a player comes to by stepping aside, if all the way has firm floor and is clear of bodies and
// triggers. Otherwise it is where the player is.
func (g *Game) sidestep(p *Player, aside Vec3) Vec3 {
	const pace, level = 0.1, 0.002 // metres
	sight := physics.Filter{Layer: p.layer(), Ignore: playerLayer}
	floor := g.Ground(int(p.Entity))
	at, paces := p.Position, int(aside.Len()/pace+0.5)
	for n := 1; n <= paces; n++ {
		to := p.Position.Add(aside.Mul(float32(n) / float32(paces)))
		to[1] = at[1]
		if floor != Nothing {
			step := g.live.characters[p.Entity].Build().StepHeight
			hit := g.cast(physics.Ray{From: to.Add(up.Mul(step)), Motion: up.Mul(-2 * step)}, sight)
			ground := g.live.entity(hit.Body)
			if ground == Nothing || ground != floor && g.Moves(ground) || hit.Normal[1] < 0.8 {
				return p.Position
			}
			// On a slope a capsule's foot is clear of the ground.
			if y := hit.Point[1] + g.plan.physique.Radius*(1/hit.Normal[1]-1); abs(y-to[1]) > level {
				to[1] = y
			}
		}
		at = g.plan.grounded(to)
		if g.crowds(at, p.Position, sight) {
			return p.Position
		}
	}
	return at
}

// crowds tells whether a player at one spot would be in a body or a trigger that it is not in at another.
func (g *Game) crowds(spot, other Vec3, sight physics.Filter) bool {
	const play = 0.02 // metres
	build := &g.plan.physique
	shape, err := g.live.shapes.primitive(physics.Capsule{Radius: build.Radius, Height: build.Height})
	g.note(err)
	sight.Triggers = true
	within := func(feet Vec3) []physics.Overlap {
		found, err := g.live.world.FindOverlap(physics.Probe{Shape: shape, Pose: standing(feet.Add(up.Mul(build.Height/2)), 0)}, sight, nil)
		g.note(err)
		return slices.DeleteFunc(found, func(o physics.Overlap) bool { return o.Distance > -play })
	}
	known := within(other)
	return slices.ContainsFunc(within(spot), func(o physics.Overlap) bool {
		return !slices.ContainsFunc(known, func(k physics.Overlap) bool { return k.Body == o.Body })
	})
}
