package physics

import (
	"math"

	"tumbler/physics/cbullet"
)

const (
	jumpGrace    = 0.1 // seconds
	fastestWalk  = 100 // metres a second
	fastestFall  = 200
	mostSurfaces = 4 // that one motion slides along
	// A body lighter than this share of the character is kicked along rather than stepped on.
	lightestStep = 1.0 / 20
)

// Move walks, jumps or falls for one tick. Call it once before each [World.Step], which then
// carries the character with its ground and lets other bodies push it. It also runs without a
// step, as a network client needs to predict its own player.
func (c *Character) Move(intent Intent) error {
	if !(intent.Walk.Len() <= fastestWalk) || !finite(intent.Load) {
		return cbullet.Invalid("the intent walks at %v with a load of %v; it must be finite and under %d m/s",
			intent.Walk, intent.Load, fastestWalk)
	}
	if !(intent.Launch >= 0 && intent.Launch <= fastestBody) {
		return cbullet.Invalid("the intent launches at %v; it must be from 0 to %d m/s", intent.Launch, fastestBody)
	}
	if !(intent.Pull.Len() <= fastestBody/c.world.tick && intent.Slip >= 0 && intent.Slip <= 1) {
		return cbullet.Invalid("the intent has a pull of %v and a slip of %v; the one must be finite, and the other from 0 to 1", intent.Pull, intent.Slip)
	}
	s := &c.state
	from := s.Position
	c.dropFooting()
	c.crouch(intent.Crouch)
	c.ground, c.pushed = ground{}, 0
	if s.Grounded {
		c.stand(c.findGround(from, groundReach, from[1]+c.build.StepHeight))
	}
	c.jump(intent.Jump)
	if intent.Launch > 0 {
		c.takeOff(max(s.Drift[1], intent.Launch))
	}
	if s.Grounded && intent.Pull[1] > max(-c.world.gravity[1], 0) {
		c.takeOff(max(s.Drift[1], 0))
	}
	if s.Grounded {
		c.walk(Flat(intent.Walk), 1-intent.Slip)
	} else {
		c.fly(Flat(intent.Walk), 1-intent.Slip, intent.Pull)
	}
	c.launchPresence(from, intent.Load-intent.Pull[1]*c.build.Mass)
	c.moved = true
	return c.takeError()
}

// squeezed tells whether moving ground has come up into a character that a ceiling holds down.
func (c *Character) squeezed() bool {
	const play = 0.04 // metres
	if c.state.Crouched || !c.state.Grounded || c.ground.info.Kind == Static {
		return false
	}
	deepest, err := c.DeepestOverlap()
	c.note(err)
	return deepest.Distance < -play && c.walkable(deepest.Normal)
}

func (c *Character) crouch(wanted bool) {
	wanted = wanted || c.squeezed()
	headroom := up.Mul(c.build.Height - c.build.CrouchHeight)
	if wanted || c.state.Crouched && c.sweep(c.state.Position, headroom, c.filter).Body == 0 {
		c.setCrouched(wanted)
	}
}

func (c *Character) jump(pressed bool) {
	s, tick := &c.state, c.world.tick
	s.JumpWanted, s.JumpAllowed = max(s.JumpWanted-tick, 0), max(s.JumpAllowed-tick, 0)
	if pressed {
		s.JumpWanted = jumpGrace + 1.5*tick // this tick, and half of one against rounding
	}
	if s.Grounded {
		s.JumpAllowed = jumpGrace + tick/2
	}
	// A sprung floor gives only for a moment, so a jump waits for it as long as it may.
	settling := s.Grounded && s.Give > 0.02 && s.JumpWanted > tick
	if s.JumpWanted == 0 || s.JumpAllowed == 0 || settling {
		return
	}
	if !s.Grounded {
		s.Drift[1] = max(s.Drift[1], 0)
	}
	c.takeOff(s.Drift[1] + (1-s.Give)*float32(math.Sqrt(float64(2*max(-c.world.gravity[1], 0)*c.build.JumpHeight))))
}

func (c *Character) takeOff(rising float32) {
	c.state.Drift[1], c.state.JumpWanted, c.state.JumpAllowed = rising, 0, 0
	c.stand(ground{}, false)
}

// stand puts the feet on a ground, or lets go of it.
func (c *Character) stand(g ground, found bool) {
	s := &c.state
	if !found {
		c.ground, s.Grounded, s.Stride[1], s.Press = ground{}, false, 0, 0
		return
	}
	g.info = c.read(g.body)
	carried := g.info.VelocityAt(g.point)
	if !s.Grounded {
		s.Stride = Flat(s.Velocity().Sub(carried))
		s.Press = min(s.Drift[1], carried[1])
	}
	c.ground, s.Grounded, s.Position, s.Drift = g, true, g.feet, carried
}

func (c *Character) steer(wish Vec3, acceleration float32) {
	stride := Flat(c.state.Stride)
	if c.state.Grounded {
		stride = Unit(stride).Mul(c.state.Stride.Len())
	}
	c.state.Stride = stride.Add(Limit(wish.Sub(stride), acceleration*c.world.tick))
}
