package swarm

const (
	// mostNeighbours is how many others a swarmer looks at in a tick, however many crowd it.
	mostNeighbours = 24
	// In a crush nearly all are too close, so a few tell it the way out.
	crush, neighboursInACrush = 400, 5

	stiffness   = 140 // metres a second each second, for each metre by which two are too close
	conformity  = 14  // likewise, for each metre a second between them too
	hardestPush = 80  // metres a second each second

	// As the count in the eight cells about a swarmer goes from one of these to the other, it gives up
	// pressing on and coasts. Else the drive of all those behind would crush the front of a throng together.
	roomy, packed = 12, 34
)

// avoid gives the acceleration with which a swarmer keeps clear of its neighbours, and falls in with
// them. Of too many it takes an even sample, another in each tick, and counts each for those it skips.
// It also tells how much room the swarmer has, from 0 to 1.
func (g *grid) avoid(i int, tick uint32, push *Vec3) (room float32) {
	s := &g.sorted[i]
	px, py, pz := s.Position[0], s.Position[1], s.Position[2]
	corner := g.bucket(cellOf(px-Spacing), cellOf(py-Spacing), cellOf(pz-Spacing))
	rows := [...]uint32{corner, (corner + g.perY) & g.mask, (corner + g.perZ) & g.mask, (corner + g.perY + g.perZ) & g.mask}
	var crowd int32
	for _, row := range rows { // one row in the whole table is cut short by its end, which only thins the sample
		crowd += g.starts[row+2] - g.starts[row]
	}
	stride, skip := 1, 0
	if crowd > mostNeighbours {
		stride = int(uint32(crowd+mostNeighbours-1) / mostNeighbours)
		if crowd > crush {
			stride = int(crowd / neighboursInACrush)
		}
		skip = int((uint32(i) + tick) % uint32(stride))
	}

	var ax, ay, az float32
	for _, row := range rows {
		others := g.sorted[g.starts[row]:g.starts[row+2]]
		for ; uint(skip) < uint(len(others)); skip += stride {
			o := &others[skip]
			x, y, z := px-o.Position[0], py-o.Position[1], pz-o.Position[2]
			if square := x*x + y*y + z*z; square < Spacing*Spacing {
				const hair = 1e-8 // so that it, or one in the very same place, pushes in no direction
				apart := root(square + hair)
				away, along := (Spacing-apart)*stiffness/apart, (Spacing-apart)*conformity
				ax += x*away + (o.Velocity[0]-s.Velocity[0])*along
				ay += y*away + (o.Velocity[1]-s.Velocity[1])*along
				az += z*away + (o.Velocity[2]-s.Velocity[2])*along
			}
		}
		skip -= len(others)
	}
	scale := float32(stride)
	if square := ax*ax + ay*ay + az*az; square*scale*scale > hardestPush*hardestPush {
		scale = hardestPush / root(square)
	}
	push[0], push[1], push[2] = ax*scale, ay*scale, az*scale
	return float32(min(max(packed-crowd, 0), packed-roomy)) * (1.0 / (packed - roomy))
}
