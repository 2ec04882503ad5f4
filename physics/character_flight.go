package physics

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
