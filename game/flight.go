package game

import (
	"math"

	"tumbler/physics"
)

// This file is how an eagle flies. It has no body, and passes through trees.

const (
	soaring, lowestSoar    = 14, 9    // metres above its prey
	longestShadow          = 44       // metres from its shadow, unless the sun is too low for that
	shadowRing, shadowLead = 3.8, 2.6 // metres: the ring that its shadow goes round, and how far ahead of its prey that is
	ringSeconds            = 7
	eagleSpeed             = 11 // metres a second
)

func (e *Eagle) fly(g *Game) {
	bird, prey := &g.state.Entities[e.Bird], &g.state.Players[e.Prey]
	share, was := float32(e.Age)/float32(e.Span), bird.Velocity
	steer := func(wish Vec3, acceleration float32) {
		bird.Velocity = was.Add(physics.Limit(wish.Sub(was), acceleration*TickSeconds))
	}
	reach := func(from Vec3) { bird.Velocity = prey.Position.Add(from).Sub(bird.Position).Mul(TicksPerSecond) }
	clip := "flap"
	switch e.Hunt {
	case Circling:
		steer(physics.Limit(e.station(g, prey).Sub(bird.Position).Mul(2), eagleSpeed), 14)
		if bird.Velocity[1] < 1 && bird.Velocity.Len() < 0.9*eagleSpeed {
			clip = "glide"
		}
	case Wheeling: // round to where its prey looks, so that the dive is seen
		const far, high, fastest = 26, 10, 34 // metres, and those a second
		ahead := prey.Position.Add(prey.Aim.Heading().Rotate(Vec3{0.15 * far, high, -far}))
		steer(physics.Limit(ahead.Sub(bird.Position).Mul(2.4), fastest), 45)
		if way := bird.Position.Sub(prey.Position); way.Len() < sprayReach { // over it, and not through it
			bird.Velocity[1] = max(bird.Velocity[1], 0)
		}
	case Diving: // steeply at first, and then level, gathering speed
		left := 1 - share*(0.55+0.45*share)
		talons := g.plan.physique.Height * 0.8
		reach(physics.Flat(e.Perch).Mul(left).Add(up.Mul(talons + (e.Perch[1]-talons)*left*left*(0.4+0.6*left))))
		clip = "glide"
		if e.Near(g) { // its spread wings are seen from farther off
			clip = "dive"
		}
	case Leaving:
		steer(physics.Unit(physics.Flat(was)).Mul(0.7*eagleSpeed).Add(up.Mul(6)), 36)
	case Carrying:
		const labouring = 3.5 // metres a second
		home := g.plan.start.Entities[e.Bird].Position.Sub(bird.Position)
		steer(physics.Limit(physics.Flat(home), labouring).Add(up.Mul(min(max(home[1], 0), labouring))), 30)
	}
	bird.Position, bird.Look.Text = bird.Position.Add(bird.Velocity.Mul(TickSeconds)), clip
	e.bank(bird, was)
}

// station is where it casts its shadow on a ring round its prey, most of which is in view.
func (e *Eagle) station(g *Game, prey *Player) Vec3 {
	sun := g.sun()
	sun[1] = max(sun[1], 0.05)
	station := sun.Mul(min(soaring/sun[1], longestShadow))
	station[1] = max(station[1], lowestSoar)
	turn := 360 * float32(g.state.Time%(ringSeconds*TicksPerSecond)) / (ringSeconds * TicksPerSecond)
	centre := prey.Position.Add(prey.Aim.Heading().Rotate(Vec3{0, 0, -shadowLead}))
	return centre.Add(station).Add(aboutY(turn + 137*float32(e.Bird)).Rotate(Vec3{shadowRing, 0, 0}))
}

// bank turns it along its way, and leans it into a turn as far as lift must.
func (e *Eagle) bank(bird *Entity, was Vec3) {
	const steepest, easing, gravity = 55, 0.12, 9.81 // degrees; of the way, each tick
	if physics.Flat(bird.Velocity).Len() < 0.1 {
		return
	}
	leftwards := up.Cross(physics.Unit(physics.Flat(bird.Velocity)))
	lean := math.Atan(float64(bird.Velocity.Sub(was).Dot(leftwards)*TicksPerSecond/gravity)) * 180 / math.Pi
	e.Bank += (min(max(float32(lean), -steepest), steepest) - e.Bank) * easing
	way := bird.Velocity
	way[1] *= 0.6
	bird.Rotation = physics.Between(bird.Pose, physics.Pose{Rotation: towards(way).Mul(aboutZ(e.Bank))}, easing).Rotation
}

// frameCatch finds room from which to watch it leave.
func (e *Eagle) frameCatch(g *Game, prey *Player) {
	const far, height = 5, 1.2 // metres
	from, back := prey.Position.Add(up.Mul(height)), prey.Aim.Heading().Rotate(Vec3{0, 0, far})
	free, err := g.Clearance(physics.Ray{From: from, Motion: back}, prey)
	g.note(err)
	g.state.Showcase = Showcase{Eye: from.Add(back.Mul(free)), Target: prey.Position}
}

// carry gives its prey its own velocity and then follows that, so that nobody is dragged through a wall.
func (e *Eagle) carry(g *Game, prey *Player) {
	const stepsBack = 0.3 // seconds
	bird, show := &g.state.Entities[e.Bird], &g.state.Showcase
	talons := prey.Position.Add(up.Mul(g.plan.physique.Height * 0.6))
	bird.Position = talons.Sub(bird.Velocity.Mul(TickSeconds)) // which it is about to fly
	g.note(g.live.characters[e.Prey].SetState(physics.CharacterState{Position: prey.Position, Drift: bird.Velocity}))
	g.settle(e.Prey)
	prey.Regard = prey.Position.Add(bird.Rotation.Rotate(Vec3{0, 0, -1}))
	show.Share = min(show.Share+TickSeconds/stepsBack, 1)
	show.Target = show.Target.Add(talons.Sub(show.Target).Mul(0.2))
	if e.Age >= e.Span {
		g.lose(prey.Entity, e.Bird, e.Reason)
	}
}

// sun is the way to it, as the level is lit.
func (g *Game) sun() Vec3 {
	if sun := g.level.Sky.Sun; g.level.Day == nil && sun != nil {
		return AimAt(float64(sun[0]), float64(sun[1])).Direction()
	}
	return SunAt(g.state.Weather.Hour)
}
