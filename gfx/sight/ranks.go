package sight

import (
	"math"
	"slices"
)

// Flier is one of a flock, as the GPU reads it.
type Flier struct {
	Position, Velocity vec3
}

// Ranks are rankDepth metres deep. The last but one takes all that is farther, and the last what is not seen.
const (
	rankDepth = 0.5
	unseen    = 255
)

// Ranks puts a great flock roughly in order of distance, by counting rather than comparing.
type Ranks struct {
	Fliers []Flier // the nearest first, and those that are not seen last

	ends   [unseen + 1]int // of each rank, in Fliers
	rankOf []uint8
}

// Form takes fliers of a radius, and puts each back where it was some seconds ago.
func (r *Ranks) Form(fliers []Flier, secondsAgo, radius float32, frustum *Frustum, eye vec3) {
	r.rankOf, r.Fliers = slices.Grow(r.rankOf[:0], len(fliers))[:len(fliers)], slices.Grow(r.Fliers[:0], len(fliers))[:len(fliers)]
	var next [unseen + 1]int
	planes := frustum.planes[:frustum.count]
	for i := range fliers {
		x, y, z := fliers[i].before(secondsAgo)
		// Whether it is outside is gathered from sign bits, since a branch would be guessed wrong too often.
		var outside uint32
		for k := range planes {
			p := &planes[k]
			outside |= math.Float32bits(p[0]*x + p[1]*y + p[2]*z + (p[3] + radius))
		}
		x, y, z = x-eye[0], y-eye[1], z-eye[2]
		depth := uint32(float32(math.Sqrt(float64(x*x+y*y+z*z))) / rankDepth)
		rank := uint8(min(depth, unseen-1)) | uint8(int32(outside)>>31)
		r.rankOf[i] = rank
		next[rank]++
	}
	end := 0
	for rank, count := range next {
		next[rank], end = end, end+count
		r.ends[rank] = end
	}
	for i, rank := range r.rankOf {
		to := &r.Fliers[next[rank]]
		to.Position[0], to.Position[1], to.Position[2] = fliers[i].before(secondsAgo)
		to.Velocity = fliers[i].Velocity
		next[rank]++
	}
}

func (f *Flier) before(seconds float32) (x, y, z float32) {
	return f.Position[0] - f.Velocity[0]*seconds, f.Position[1] - f.Velocity[1]*seconds, f.Position[2] - f.Velocity[2]*seconds
}

// Seen is how many are.
func (r *Ranks) Seen() int { return r.ends[unseen-1] }

// Within is how many are seen within some metres, or up to a rank beyond. The farthest rank never is.
func (r *Ranks) Within(metres float32) int { return r.ends[int(min(metres/rankDepth, unseen-2))] }
