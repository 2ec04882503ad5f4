package swarm

import "math"

// knot is the box that a share of the swarm stays inside for a tick, if all of that share is in one
// bucket. The hash cannot tell those apart, so a dart that passed close by would have to try each.
type knot struct {
	tied      bool
	low, high Vec3
}

// tie makes the knot of the swarmers from one index up to another, once they have flown.
func (f *Flock) tie(from, to int) knot {
	g, at := &f.grid, &f.grid.sorted[from].Position
	if to-from < int(flightShare) || int(g.starts[g.bucket(cellOf(at[0]), cellOf(at[1]), cellOf(at[2]))+1]) < to {
		return knot{}
	}
	k := knot{tied: true}
	for axis := range 3 {
		low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
		for i := from; i < to; i++ {
			s := &f.flown[i]
			middle := (g.sorted[i].Position[axis] + s.Position[axis]) / 2
			reach := breeds[s.Breed].Radius + float32(math.Abs(float64(s.Position[axis]-middle)))
			if middle-reach < low {
				low = middle - reach
			}
			if middle+reach > high {
				high = middle + reach
			}
		}
		k.low[axis], k.high[axis] = low, high
	}
	return k
}

// missedBy tells whether a dart surely meets none of the knot.
func (k *knot) missedBy(d *Dart) bool {
	enters, leaves := float32(0), float32(1)
	for axis := 0; axis < 3 && k.tied; axis++ {
		low, high := k.low[axis]-d.Radius-d.From[axis], k.high[axis]+d.Radius-d.From[axis]
		if motion := d.Motion[axis]; motion != 0 {
			enters, leaves = max(enters, min(low/motion, high/motion)), min(leaves, max(low/motion, high/motion))
		} else if low > 0 || high < 0 {
			return true
		}
	}
	return enters > leaves
}
