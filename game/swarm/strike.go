package swarm

// throng is how many swarmers a dart must find within one cell's length of its way to stop looking
// for which of them is first. So a crowd in one spot costs it little.
const throng = 32

// mark is the swarmer that a dart would strike, and when.
type mark struct {
	swarmer  int32 // negative for none
	fraction float32
}

// Meet gives the fraction of a motion after which a point is first within a radius of the origin.
func Meet(from, motion Vec3, radius float32) (fraction float32, meets bool) {
	return meet(from[0], from[1], from[2], motion[0], motion[1], motion[2], radius)
}

func meet(x, y, z, dx, dy, dz, radius float32) (fraction float32, meets bool) {
	if x*x+y*y+z*z <= radius*radius {
		return 0, true
	}
	closing := -(x*dx + y*dy + z*dz)
	if closing <= 0 {
		return 0, false
	}
	// Going by way of the nearest point keeps the digits that the school formula loses on a long motion.
	length := dx*dx + dy*dy + dz*dz
	nearest := closing / length
	x, y, z = x+dx*nearest, y+dy*nearest, z+dz*nearest
	inside := radius*radius - (x*x + y*y + z*z)
	if inside < 0 {
		return 0, false
	}
	fraction = max(nearest-root(inside/length), 0)
	return fraction, fraction <= 1
}

// seek marks for one share of the darts, as if each were the only one.
func (f *Flock) seek(task int) {
	from, to := dartShare.of(task, len(f.darts))
	for i := from; i < to; i++ {
		f.marks[i] = f.first(&f.darts[i])
	}
}

// strike lets the darts land in their order. One whose mark an earlier has killed looks again.
func (f *Flock) strike() {
	f.report.Strikes = f.report.Strikes[:0]
	for i, m := range f.marks {
		if m.swarmer >= 0 && f.flown[m.swarmer].Life == 0 {
			m = f.first(&f.darts[i])
		}
		if m.swarmer < 0 {
			continue
		}
		s := &f.flown[m.swarmer]
		wound := min(s.Life, f.darts[i].Punch)
		s.Life -= wound
		if s.Life == 0 {
			f.dead = append(f.dead, m.swarmer)
		}
		f.report.Strikes = append(f.report.Strikes, Strike{i, m.fraction, wound, *s})
	}
}

// first follows a dart's way a cell's length at a time, until it has met a living swarmer.
func (f *Flock) first(d *Dart) mark {
	best := mark{-1, 2}
	// The grid has them where they began the tick.
	margin := d.Radius + Spacing/2 + Fastest*f.chase.Seconds
	legs := int(d.Motion.Len()/cellSize) + 1
	for leg := 0; leg < legs && len(f.flown) > 0; leg++ {
		begin, end := float32(leg)/float32(legs), float32(leg+1)/float32(legs)
		var low, high [3]int32
		for axis := range 3 {
			a, b := d.From[axis]+d.Motion[axis]*begin, d.From[axis]+d.Motion[axis]*end
			low[axis], high[axis] = cellOf(min(a, b)-margin), cellOf(max(a, b)+margin)
		}
		best = f.search(d, low, high, end, best)
		if best.fraction <= end {
			break
		}
	}
	return best
}

// search betters a mark with the swarmers in a box of cells, which holds all that are met up to a fraction.
func (f *Flock) search(d *Dart, low, high [3]int32, end float32, best mark) mark {
	g, seconds, met := &f.grid, f.chase.Seconds, 0
	for z := low[2]; z <= high[2]; z++ {
		for y := low[1]; y <= high[1]; y++ {
			for x := low[0]; x <= high[0]; x++ {
				bucket := g.bucket(x, y, z)
				for i := g.starts[bucket]; i < g.starts[bucket+1]; i++ {
					if i%int32(flightShare) == 0 && f.knots[i/int32(flightShare)].missedBy(d) {
						i += int32(flightShare) - 1
						continue
					}
					s := &f.flown[i]
					dx, dy, dz := s.Velocity[0]*seconds, s.Velocity[1]*seconds, s.Velocity[2]*seconds
					fraction, meets := meet(d.From[0]-s.Position[0]+dx, d.From[1]-s.Position[1]+dy, d.From[2]-s.Position[2]+dz,
						d.Motion[0]-dx, d.Motion[1]-dy, d.Motion[2]-dz, d.Radius+breeds[s.Breed].Radius)
					if !meets || s.Life == 0 {
						continue
					}
					if fraction < best.fraction {
						best = mark{i, fraction}
					}
					if fraction <= end {
						met++
						if met == throng {
							return best
						}
					}
				}
			}
		}
	}
	return best
}
