package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
)

func (s *Scene) camera(share float32, aim game.Aim) (c gfx.Camera, err error) {
	switch {
	case s.Flight != nil:
		c = s.Flight.camera(s.Taste.FieldOfView)
	case len(s.state.Players) == 0:
		c = s.Overview.camera()
	case s.Orbits():
		c, err = s.orbit.camera(s, share, aim)
		s.personalise(&c, share)
	default:
		c = gfx.Camera{Eye: s.eye.at(share), Direction: aim.Direction(), FieldOfView: fieldOfView}
		s.personalise(&c, share)
	}
	c.FieldOfView = float32(math.Atan(math.Tan(float64(c.FieldOfView)*math.Pi/360)/float64(s.Magnification())) * 360 / math.Pi)
	return c, err
}

// personalise finishes a camera that is the player's own.
func (s *Scene) personalise(c *gfx.Camera, share float32) {
	c.FieldOfView *= s.Taste.FieldOfView / fieldOfView
	showcase(c, &s.state.Showcase)
	if s.Taste.Shake {
		c.Eye = c.Eye.Add(s.jolt.sway(s.seconds(share)))
	}
}

// eye follows a player's, but eases over what it does in one tick: a step, or a crouch.
type eye struct {
	before, after vec3
	lag           float32 // metres above the true eye
}

func (e *eye) follow(p *game.Player, step float32, cut bool) {
	const kept, teleport = 0.78, 1.5 // of the lag each tick; metres
	jump := p.Eye.Sub(e.after).Add(vec3{0, e.lag, 0}).Sub(p.Velocity().Mul(step * game.TickSeconds))
	if step < -2 { // a fast rewind has no single steps to ease
		jump = vec3{}
	}
	if cut || jump.Len() > teleport {
		*e = eye{before: p.Eye, after: p.Eye}
		return
	}
	e.lag = (e.lag - jump[1]) * kept
	e.before, e.after = e.after, p.Eye.Add(vec3{0, e.lag, 0})
}

func (e *eye) at(share float32) vec3 { return between(e.before, e.after, share) }

// MakeWay turns a camera so that what was in the middle is further right, by some half heights of the picture.
// The share is how far through that move it is.
func MakeWay(c *gfx.Camera, right, share float32) {
	turn := math.Atan(float64(right*eased(share)) * math.Tan(float64(c.FieldOfView)*math.Pi/360))
	c.Direction = mgl32.QuatRotate(float32(turn), vec3{0, 1, 0}).Rotate(c.Direction)
}

// Overview is a camera that keeps the moving bodies in view.
type Overview struct {
	Yaw    float64 // degrees round from its usual side
	centre vec3
	radius float32
}

func (o *Overview) follow(g *game.Game, state *game.State, cut bool) {
	var low, high vec3
	found := false
	for _, movingOnly := range [...]bool{true, false} {
		if found {
			break
		}
		for id := range game.EntityID(len(state.Entities)) {
			e := &state.Entities[id]
			if e.Gone || movingOnly && !g.Moves(id) {
				continue
			}
			if !found {
				low, high, found = e.Position, e.Position, true
			}
			for i, v := range e.Position {
				low[i], high[i] = min(low[i], v-e.Look.Size[i]/2), max(high[i], v+e.Look.Size[i]/2)
			}
		}
	}
	ease := float32(0.04)
	if cut {
		ease, o.radius = 1, 0
	}
	centre := low.Add(high).Mul(0.5)
	o.centre = between(o.centre, centre, ease)
	// It backs away at once, and closes in gently.
	const least, most = 2, 120 // metres; from farther off, all would be fog
	needed := min(max(high.Sub(low).Len()/2+centre.Sub(o.centre).Len(), least), most)
	o.radius = max(needed, o.radius+(needed-o.radius)*ease/8)
}

func (o *Overview) camera() gfx.Camera {
	direction := game.AimAt(20+o.Yaw, -18).Direction()
	// Shadows would crawl if their reach changed with every frame.
	subject := float32(math.Exp2(math.Ceil(2*math.Log2(float64(3*o.radius))) / 2))
	return gfx.Camera{Eye: o.centre.Sub(direction.Mul(2.6 * o.radius)), Direction: direction, FieldOfView: 45, Subject: subject}
}
