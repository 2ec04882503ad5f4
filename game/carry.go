package game

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/physics"
)

// What is carried stays an ordinary body, pulled along by arms of limited strength. So it stops
// at walls, and can push nothing harder than they could.
const (
	armForce        = 600 // newtons
	armAcceleration = 90  // metres a second squared, which is what limits a light thing
	armTorque       = 120 // newton metres
	armQuickness    = 18  // the share of its error that a hand closes in a second
	armLength       = 0.8 // metres from the eye to the near side of the thing
	heaviestSag     = 0.2
	footRoom        = 0.15 // metres, at least, from a player's feet up to an upright thing's
	widestSwing     = 45   // degrees by which the hands lead it round, so that it never cuts through the player
	turningSpeed    = 120  // degrees a second
	hiddenTicks     = 30   // for which it may be out of sight before it slips
)

// Grip is a player's hold on a thing.
type Grip struct {
	Held     EntityID
	Rotation Quat // of the thing, seen from the player's heading
	WindUp   int  // ticks for which a throw has been held
	Hidden   int  // ticks for which something has been in the way
	Open     bool // use went down on empty hands, and is still down
}

// take grips a thing square on, by the smallest turn, so that it is set down level.
func (g *Game) take(p *Player, id EntityID) {
	rotation := p.Aim.Heading().Conjugate().Mul(g.state.Entities[id].Rotation)
	if g.plan.things[id].upright {
		rotation = mgl32.QuatBetweenVectors(rotation.Rotate(up), up).Mul(rotation)
	}
	for _, wanted := range [...]Vec3{up, {0, 0, 1}} {
		var nearest Vec3
		for _, axis := range [...]Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}} {
			if side := rotation.Rotate(axis); side.Dot(wanted) > nearest.Dot(wanted) {
				nearest = side
			}
		}
		rotation = mgl32.QuatBetweenVectors(nearest, wanted).Mul(rotation)
	}
	p.Grip = Grip{Held: id, Rotation: rotation.Normalize()}
	g.emit(Event{Kind: Took, A: p.Entity, B: id})
}

// girth is how far a thing reaches sideways from its middle, however it is turned.
func (g *Game) girth(id EntityID) float32 {
	size := g.plan.things[id].solid.size
	return max(size[0], size[1], size[2]) * 0.7
}

// slipped tells whether the player has lost hold: by standing on it, or leaving it behind.
func (g *Game) slipped(i int) bool {
	p := &g.state.Players[i]
	away := g.bodyInfo(p.Grip.Held).Centre.Sub(p.Eye)
	hit := g.cast(physics.Ray{From: p.Eye, Motion: away}, g.sightPast(p))
	p.Grip.Hidden++
	if hit.Body == 0 {
		p.Grip.Hidden = 0
	}
	return p.Grip.Hidden > hiddenTicks || away.Len() > reach+2*g.girth(p.Grip.Held) ||
		g.Ground(i) == p.Grip.Held
}

// Hang is how far above a player's eye and how far ahead of it the hands want the centre of what
// they hold, at a pitch in degrees: below the crosshair, and clear of the body.
func (g *Game) Hang(p *Player, pitch float64) (height, away float32) {
	const clearance = 0.45 // metres from the player's middle
	girth := g.girth(p.Grip.Held)
	point := AimAt(0, pitch).Direction().Mul(armLength + girth)
	height, away = point[1]-min(girth, 0.45), max(-point[2], clearance+girth)
	if g.level.Camera.Orbits() { // where the hero's hands are seen to be, as the camera usually looks a little down
		height, away = (float32(pitch)+15)*0.012-0.42, 0.32+girth
	}
	height -= heaviestSag * g.Mass(p.Grip.Held) / heaviest
	if held := &g.plan.things[p.Grip.Held]; held.upright { // a foot that dragged would trip it
		height = max(height, g.state.Entities[p.Entity].Position[1]+footRoom+held.solid.size[1]/2-p.Eye[1])
	}
	return height, away
}

// holdPoint is where the hands want a thing's centre now, on its way round to the front.
func (g *Game) holdPoint(p *Player, thing *physics.BodyInfo) Vec3 {
	yaw, pitch := p.Aim.Degrees()
	height, away := g.Hang(p, pitch)
	now, _ := Bearing(thing.Centre.Sub(p.Eye))
	yaw = now + min(max(math.Remainder(yaw-now, 360), -widestSwing), widestSwing)
	return p.Eye.Add(aboutY(float32(yaw)).Rotate(Vec3{0, height, -away}))
}

// carry pulls the held thing into place for one tick, and returns the upward force that takes.
func (g *Game) carry(p *Player) float32 {
	const gain = 0.6 / TickSeconds // a speed is reached over a few ticks, which keeps contacts calm
	if p.Buttons&Turn != 0 {
		p.Grip.Rotation = aboutY(turningSpeed * TickSeconds).Mul(p.Grip.Rotation).Normalize()
	}
	thing := g.bodyInfo(p.Grip.Held)
	support := g.Gravity().Mul(-thing.Mass)
	strength := min(armForce, thing.Mass*armAcceleration)
	spare := sqrt(max(strength*strength-support.LenSqr(), 0))

	// It comes in no faster than the arms can stop it.
	gap := g.holdPoint(p, &thing).Sub(thing.Centre)
	closing := physics.Limit(gap.Mul(armQuickness), sqrt(spare/thing.Mass*gap.Len()))
	pull := physics.Limit(p.Velocity().Add(closing).Sub(thing.Velocity).Mul(thing.Mass*gain), spare)
	force := physics.Limit(support.Add(pull), strength)
	if force[1] < 0 && g.resting(p.Grip.Held) {
		force[1] = 0 // pressing down would pass a light thing off as a heavy one
	}

	turn := p.Aim.Heading().Mul(p.Grip.Rotation).Mul(thing.Rotation.Conjugate())
	if turn.W < 0 {
		turn = turn.Scale(-1)
	}
	spin := physics.Limit(turn.V.Mul(armQuickness), 8)
	twist := armTorque * strength / armForce
	if held := &g.plan.things[p.Grip.Held]; held.upright { // or the arms' own push would tip it over a low wall
		twist = max(twist, strength*held.solid.size[1]/3)
	}
	torque := physics.Limit(thing.Inertia.Mul3x1(spin.Sub(thing.Spin)).Mul(gain), twist)
	g.note(g.live.world.AddForce(g.live.bodies[p.Grip.Held], force, torque))
	return max(force[1], 0)
}

func (g *Game) resting(id EntityID) bool {
	var err error
	g.touches, err = g.live.world.Touches(g.live.bodies[id], g.touches)
	g.note(err)
	return slices.ContainsFunc(g.touches, func(t physics.Touch) bool { return t.Normal[1] > 0.3 })
}
