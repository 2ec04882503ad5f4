package physics

import (
	"errors"
	"slices"

	"tumbler/physics/cbullet"
)

const (
	// Feet follow a ground that drops away or stops rising, unless it does so this much faster
	// than a fall, in metres a second. So a lift keeps its rider, and a catapult does not.
	launchSpeed = 2.5
	overlapPlay = 0.002 // metres; sweeps allow half of it
	fastestBody = 990   // just under what the shim accepts
)

func (c *Character) setCrouched(crouched bool) {
	if c.state.Crouched != crouched {
		c.state.Crouched = crouched
		c.note(c.world.shim.SetShape(c.body, c.shape()))
	}
}

func (c *Character) placePresence(feet, velocity Vec3) {
	c.launched = Limit(velocity, fastestBody)
	c.note(c.world.SetBodyState(c.body, BodyState{Pose: Pose{Position: c.centre(feet)}, Velocity: c.launched}))
}

// launchPresence sets the presence back along the move just made, to make it again in the step.
func (c *Character) launchPresence(from Vec3, load float32) {
	s, g := &c.state, &c.ground
	if !s.Grounded {
		c.placePresence(s.Position.Sub(s.Velocity().Mul(c.world.tick)), s.Velocity())
		return
	}
	start := s.Position.Sub(s.Stride.Mul(c.world.tick))
	start[1] = max(start[1], from[1]) // clear of the step that it came down
	c.placePresence(start, s.Stride.Add(Vec3{s.Drift[0], s.Press, s.Drift[2]}))
	var err error
	c.footing, err = c.world.CreateJoint(JointDef{
		Kind: cbullet.Footing, A: c.body, B: g.body, At: g.point, Axis: s.Stride,
		Motor: Motor{Force: c.build.PushForce},
	})
	c.note(err)
	if load != 0 {
		c.note(c.world.AddForce(c.body, up.Mul(-load), Vec3{}))
	}
}

func (c *Character) dropFooting() {
	if c.footing != 0 {
		_ = c.world.DestroyJoint(c.footing) // it has gone already if its ground was destroyed
		c.footing = 0
	}
}

// follow takes from a finished step what the world did to the character.
func (c *Character) follow() error {
	s := &c.state
	c.moved = false
	c.dropFooting()
	velocity := c.read(c.body).Velocity
	if s.Grounded {
		c.ride(velocity.Sub(s.Stride))
	} else if c.struck() {
		s.Drift = s.Drift.Add(velocity.Sub(c.launched).Sub(c.world.gravity.Mul(c.world.tick)))
	}
	c.escape()
	c.placePresence(s.Position, s.Velocity())
	return c.takeError()
}

// ride goes with the ground, unless the character's own momentum has parted them.
func (c *Character) ride(own Vec3) {
	s, g := &c.state, &c.ground
	now, err := c.world.Body(g.body)
	if errors.Is(err, ErrStale) {
		c.stand(ground{}, false)
		return
	}
	point := g.point
	if now.Pose != g.info.Pose {
		point = now.Apply(g.info.Local(g.point))
	}
	carried := now.VelocityAt(point)
	if own[1]-carried[1] > launchSpeed {
		c.shift(own.Mul(c.world.tick), g.body)
		s.Drift, s.JumpAllowed = own, 0
		c.stand(ground{}, false)
		return
	}
	c.shift(point.Sub(g.point), g.body)
	if c.struck() {
		s.Stride = s.Stride.Add(Flat(own.Sub(carried)))
	}
	falling := s.Press + c.world.gravity[1]*c.world.tick
	s.Give = 0
	if now.Mass > 0 && s.Drift[1] > falling {
		s.Give = min(max((s.Drift[1]-own[1])/(s.Drift[1]-falling), 0), 1)
	}
	s.Drift, s.Press = carried, own[1]
}

func (c *Character) struck() bool {
	var err error
	c.touches, err = c.world.Touches(c.body, c.touches)
	c.note(err)
	return slices.ContainsFunc(c.touches, func(t Touch) bool { return t.Force > 0 })
}

// DeepestOverlap finds the body that goes farthest into the character. Its Body is zero if none does.
func (c *Character) DeepestOverlap() (deepest Overlap, err error) {
	probe := Probe{Shape: c.shape(), Pose: Pose{Position: c.centre(c.state.Position)}}
	c.overlaps, err = c.world.FindOverlap(probe, c.filter, c.overlaps)
	for _, o := range c.overlaps {
		if o.Distance < min(deepest.Distance, -overlapPlay) {
			deepest = o
		}
	}
	return deepest, err
}

// escape steps out of whatever has moved into the character, deepest first.
func (c *Character) escape() {
	for range mostSurfaces {
		deepest, err := c.DeepestOverlap()
		c.note(err)
		if deepest.Body == 0 {
			return
		}
		out := deepest.Normal.Mul(-deepest.Distance)
		if c.walkable(deepest.Normal) { // straight up, or it would creep down slopes
			out = up.Mul(-deepest.Distance / deepest.Normal[1])
		}
		c.shift(out, deepest.Body)
	}
}

// shift moves the character as a body carries or shoves it, sliding along everything else.
func (c *Character) shift(motion Vec3, by Body) {
	filter := c.filter
	filter.Skip[1] = by
	var last Vec3
	for i := 0; i < mostSurfaces && motion != (Vec3{}); i++ {
		hit := c.sweep(c.state.Position, motion, filter)
		c.state.Position = c.state.Position.Add(motion.Mul(hit.Fraction))
		motion, last = alongBoth(atLeast(motion.Mul(1-hit.Fraction), hit.Normal, 0), hit.Normal, last), hit.Normal
	}
}
