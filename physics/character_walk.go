package physics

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
		hit.Normal = Unit(Flat(hit.Normal))
		if hit.Normal == (Vec3{}) {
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
