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
	if c.jump(intent.Jump); intent.Launch > 0 {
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

func (c *Character) walk(wish Vec3, grip float32) {
	s := &c.state
	c.steer(wish, grip*c.build.Acceleration)
	motion := s.Stride.Mul(c.world.tick)
	if motion == (Vec3{}) {
		return
	}
	highest := c.ground.point[1] + c.build.StepHeight
	path := c.slideAlongGround(s.Position, motion, c.ground.normal)
	g, found := c.findGround(path.end, c.build.StepHeight, highest)
	if path.walls > 0 {
		if over, top, ok := c.stepUp(motion, highest); ok && over.end.Sub(path.end).Dot(Unit(motion)) > 1e-3 {
			path, g, found = over, top, true
		}
	}
	s.Position = path.end
	c.meetWalls(path.hits[:path.walls], wish)
	c.stand(g, found)
	if found {
		s.Stride = onSlope(s.Stride, g.normal)
	}
}

// stepUp tries the motion from a step higher, and comes down again.
func (c *Character) stepUp(motion Vec3, highest float32) (path, ground, bool) {
	from := c.state.Position
	rise := c.build.StepHeight * c.sweep(from, up.Mul(c.build.StepHeight), c.filter).Fraction
	over := c.slideAlongGround(from.Add(up.Mul(rise)), motion, up)
	g, found := c.findGround(over.end, rise+groundReach, highest)
	if !found || g.point[1] > highest+stepPlay {
		return over, g, false
	}
	top := c.read(g.body)
	return over, g, top.Mass == 0 || top.Mass >= c.build.Mass*lightestStep
}

// path is where a walk ended, and the walls that it met, with their normals made level.
type path struct {
	end   Vec3
	hits  [mostSurfaces]Hit
	walls int
}

// slideAlongGround follows slopes, and takes anything too steep to be an upright wall.
func (c *Character) slideAlongGround(from, motion, slope Vec3) path {
	p := path{end: from}
	heading := motion
	for range mostSurfaces {
		tilted := onSlope(motion, slope)
		hit := c.sweep(p.end, tilted, c.filter)
		p.end = p.end.Add(tilted.Mul(hit.Fraction))
		if hit.Body == 0 {
			break
		}
		motion = motion.Mul(1 - hit.Fraction)
		if c.walkable(hit.Normal) {
			slope = hit.Normal
			continue
		}
		if hit.Normal = Unit(Flat(hit.Normal)); hit.Normal == (Vec3{}) {
			hit.Normal = Unit(motion).Mul(-1) // a ceiling that the slope rises into
		}
		motion = atLeast(motion, hit.Normal, 0)
		cornered := p.walls > 0 && motion.Dot(p.hits[p.walls-1].Normal) < -1e-5
		p.hits[p.walls] = hit
		p.walls++
		if cornered || motion.Dot(heading) <= 1e-9 {
			break
		}
	}
	return p
}

// meetWalls slows the stride to the pace at which each wall gives way.
func (c *Character) meetWalls(walls []Hit, wish Vec3) {
	s := &c.state
	heading := s.Stride
	var paces [mostSurfaces]float32
	for i, wall := range walls {
		paces[i] = min(c.push(wall, wish), 0)
		s.Stride = atLeast(s.Stride, wall.Normal, paces[i])
	}
	for i, wall := range walls {
		// A corner turns the stride into the other wall, or back the way it came.
		if s.Stride.Dot(wall.Normal) < paces[i]-1e-3 || s.Stride.Dot(heading) < 0 {
			s.Stride = Vec3{}
		}
	}
}

// push leans on a wall if that has mass, and returns its speed towards the character.
func (c *Character) push(wall Hit, wish Vec3) float32 {
	s := &c.state
	info := c.read(wall.Body)
	// Hands find the height at which a thing slides rather than topples.
	wall.Point[1] = min(max(info.Centre[1], s.Position[1]), s.Position[1]+c.Height())
	pace := info.VelocityAt(wall.Point).Sub(s.Drift).Dot(wall.Normal)
	if shortfall := pace - wish.Dot(wall.Normal); shortfall > 0 && info.Mass > 0 {
		c.pushed = wall.Body
		force := wall.Normal.Mul(min(shortfall/yield(&info, wall)/c.world.tick, c.build.PushForce))
		c.note(c.world.AddForceAt(wall.Body, force.Mul(-1), wall.Point))
		if c.ground.info.Kind == Dynamic { // so that nobody rows a raft by pushing its cargo
			c.note(c.world.AddForce(c.ground.body, force, Vec3{}))
		}
	}
	return pace
}

// yield is the speed that a body gives way by, at a hit, for each unit of impulse.
func yield(info *BodyInfo, hit Hit) float32 {
	arm := hit.Point.Sub(info.Centre).Cross(hit.Normal)
	return 1/info.Mass + info.InverseInertia.Mul3x1(arm).Dot(arm)
}

func (c *Character) fly(wish Vec3, grip float32, pull Vec3) {
	s, tick := &c.state, c.world.tick
	c.steer(wish, grip*c.build.AirControl)
	// Moving at the tick's mean velocity makes the arc exact.
	fall := c.world.gravity.Add(pull).Mul(tick)
	motion := s.Velocity().Add(fall.Mul(0.5)).Mul(tick)
	s.Drift = Limit(s.Drift.Add(fall), fastestFall)

	var last Vec3
	for range mostSurfaces {
		hit := c.sweep(s.Position, motion, c.filter)
		s.Position = s.Position.Add(motion.Mul(hit.Fraction))
		if hit.Body == 0 {
			return
		}
		motion = motion.Mul(1 - hit.Fraction)
		if g, found := c.groundAt(s.Position, hit, noLedge); found && (c.walkable(hit.Normal) || motion[1] < 0) {
			c.stand(g, true)
			s.Position = c.slideAlongGround(s.Position, Flat(motion), g.normal).end
			c.stand(c.findGround(s.Position, groundReach, noLedge))
			return
		}
		c.bump(hit)
		motion, last = alongBoth(deflect(motion, hit.Normal, 0), hit.Normal, last), hit.Normal
	}
}

// bump shares momentum with what a flying character strikes.
func (c *Character) bump(hit Hit) {
	s := &c.state
	info := c.read(hit.Body)
	pace := info.VelocityAt(hit.Point).Dot(hit.Normal)
	if closing := pace - s.Velocity().Dot(hit.Normal); closing > 0 && info.Mass > 0 {
		give := yield(&info, hit)
		impulse := closing / (give + 1/c.build.Mass)
		c.note(c.world.AddForceAt(hit.Body, hit.Normal.Mul(-impulse/c.world.tick), hit.Point))
		pace -= impulse * give
	}
	s.Drift = deflect(s.Drift, hit.Normal, pace)
	s.Stride = atLeast(s.Stride, Unit(Flat(hit.Normal)), min(pace, 0))
}

// deflect turns a velocity along a surface. Running at one never becomes climbing it.
func deflect(v, normal Vec3, pace float32) Vec3 {
	if normal[1] > 0 {
		v = atLeast(v, Unit(Flat(normal)), min(pace, 0))
	}
	return atLeast(v, normal, pace)
}

// alongBoth follows the crease between two surfaces if leaving one means entering the other.
func alongBoth(motion, normal, other Vec3) Vec3 {
	if motion.Dot(other) > -1e-6 {
		return motion
	}
	crease := Unit(normal.Cross(other))
	return crease.Mul(motion.Dot(crease))
}
