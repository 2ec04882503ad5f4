package game

import "tumbler/physics"

// This file is what the ground, the air and water do to a player.

// Depths are shares of a player's height, at its feet.
const (
	swimDepth, floatDepth = 0.7, 0.78
	swimSpeed             = 0.55 // of a walk
	swimSlip              = 0.7
	climbOut              = 0.6 // metres above the surface that a swimmer's jump takes its feet

	playerDrag = 1   // square metres, with its coefficient, however it stands; less by the square for one under 1.8 m
	soleGrip   = 0.6 // its friction
	stiffWind  = 8   // metres a second, under which it feels none
	windSlide  = 1.5 // metres a second at which it is blown along when the wind's force is that of its grip
)

// buffet changes what a player means to do by what it stands on or is in.
func (g *Game) buffet(i int, intent *physics.Intent) {
	p := &g.state.Players[i]
	if ground := g.Ground(i); ground != Nothing && p.Grounded {
		intent.Slip = g.plan.things[ground].slip
	}
	if countOf[*Basin](g.plan) > 0 {
		g.wade(p, intent)
	}
	if len(g.air.jets) > 0 || g.level.Sky.Drags {
		g.lean(p, intent)
	}
}

func (g *Game) wade(p *Player, intent *physics.Intent) {
	const damping, leaping, diving = 4, 2, 0.7 // a second; metres a second; of its buoyancy
	height, gravity := g.plan.physique.Height, g.Gravity().Len()
	depth := g.WaterDepth(p.Position) / height
	if basin := g.plan.basinAt(&g.state, p.Position); basin != nil {
		g.splash(p.Entity, basin, p.Position.Add(up.Mul(height/3)), height/3, p.Drift[1])
	}
	p.Swimming = depth > swimDepth
	if depth == 0 {
		return
	}
	intent.Walk = intent.Walk.Mul(1 - (1-swimSpeed)*min(depth/swimDepth, 1))
	buoyancy, drift := gravity*min(depth/floatDepth, 1.3), p.Drift
	if p.Grounded || drift[1] > leaping {
		drift = Vec3{}
	}
	if p.Swimming {
		if intent.Crouch {
			buoyancy = min(buoyancy, gravity) * diving
		}
		if intent.Jump && depth < 1 { // the water gives half of the work of leaving it
			intent.Launch = g.speedToRise(climbOut + depth*height/2)
		}
		intent.Walk = physics.Limit(intent.Walk, swimSpeed*g.plan.physique.Walk)
		intent.Crouch, intent.Slip = false, swimSlip
	}
	intent.Pull = up.Mul(buoyancy).Sub(drift.Mul(damping * min(depth/floatDepth, 1)))
}

func (g *Game) dropLoad(p *Player) {
	if p.Grip.Held != Nothing {
		g.letGo(p, Dropped, Vec3{})
		if p.Echo == 0 {
			g.notify("You cannot swim with a load")
		}
	}
}

// lean feels the air at the knees, the chest and the head. A load weighs against it.
func (g *Game) lean(p *Player, intent *physics.Intent) {
	const fastestSlide = 12 // metres a second
	var force Vec3
	stature := g.plan.physique.Height / 1.8
	for _, share := range [...]float32{0.25, 0.55, 0.85} {
		flow := g.airAt(p.Position.Add(up.Mul(share*g.state.Entities[p.Entity].Look.Size[1])), p.Entity, true)
		if flow.Len() < stiffWind {
			continue
		}
		if !p.Grounded {
			flow = flow.Sub(p.Velocity())
		}
		force = force.Add(flow.Mul(airDensity / 2 * playerDrag * stature * stature / 3 * flow.Len()))
	}
	mass := g.plan.physique.Mass + g.Mass(p.Grip.Held)
	intent.Pull = intent.Pull.Add(force.Mul(1 / mass))
	if p.Grounded && !p.Working { // a hand on a wheel holds on
		strain := physics.Flat(force).Len() / (soleGrip * mass * max(g.Gravity().Len(), 1))
		intent.Walk = intent.Walk.Add(physics.Unit(physics.Flat(force)).Mul(min(windSlide*strain*strain*strain*strain, fastestSlide)))
	}
}
