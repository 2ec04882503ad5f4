package particle

import (
	"math"

	"tumbler/gfx/sight"
)

const (
	mostRadius  = 0.1  // metres that a particle keeps from the ground
	leastRadius = 2e-3 // so that rounding never takes one through
	friction    = 0.6
	restSpeed   = 0.4 // metres a second, below which a particle stays down
)

// Ground is triangles that particles bounce off.
type Ground struct {
	all region
}

type facet struct {
	corner, normal vec3
	// A point's dot products with these, from the corner, are its shares of the two edges there.
	alongFirst, alongSecond vec3
	bounds                  sight.Box
}

// NewGround takes triangles that are solid from both sides.
func NewGround(triangles [][3]vec3) *Ground {
	g := new(Ground)
	for _, t := range triangles {
		first, second := t[1].Sub(t[0]), t[2].Sub(t[0])
		across := first.Cross(second)
		if across.LenSqr() == 0 {
			continue
		}
		scaled := across.Mul(1 / across.LenSqr())
		f := &facet{t[0], across.Normalize(), second.Cross(scaled), scaled.Cross(first), sight.Nowhere()}
		for _, corner := range t {
			f.bounds.Include(sight.Around(corner, mostRadius))
		}
		g.all.facets = append(g.all.facets, f)
	}
	g.all.divide(sight.Around(vec3{}, math.MaxFloat32))
	return g
}

// bounce tells whether the ground is in the way of a move. If so, it takes the particle that far.
func (g *Ground) bounce(p *particle, dx, dy, dz, springiness, radius float32) bool {
	const seam = 1e-4 // by which facets overlap
	path := sight.Box{Low: vec3{p.x, p.y, p.z}, High: vec3{p.x, p.y, p.z}}
	for axis, by := range [...]float32{dx, dy, dz} {
		if by < 0 {
			path.Low[axis] += by
		} else {
			path.High[axis] += by
		}
	}
	radius = min(max(radius, leastRadius), mostRadius)
	var met *facet
	soonest := float32(1)
	g.all.visit(&path, func(facets []*facet) {
		for _, f := range facets {
			x, y, z := p.x-f.corner[0], p.y-f.corner[1], p.z-f.corner[2]
			height, fall := dot(&f.normal, x, y, z), -dot(&f.normal, dx, dy, dz)
			if height < 0 {
				height, fall = -height, -fall
			}
			if fall <= 0 || height-radius >= fall*soonest {
				continue
			}
			share := max(height-radius, 0) / fall
			// It is tried where it comes within its radius, and where it would go through.
			if f.covers(x+dx*share, y+dy*share, z+dz*share, seam) || height < fall && f.covers(x+dx*height/fall, y+dy*height/fall, z+dz*height/fall, seam) {
				met, soonest = f, share
			}
		}
	})
	if met == nil {
		return false
	}
	velocity := vec3{p.vx, p.vy, p.vz}
	into := met.normal.Mul(velocity.Dot(met.normal))
	along := velocity.Sub(into)
	if into.Len() < restSpeed {
		springiness = 0
	}
	along = along.Mul(max(1-friction*(1+springiness)*into.Len()/(along.Len()+1e-6), 0))
	p.vx, p.vy, p.vz = along.Sub(into.Mul(springiness)).Elem()
	p.x, p.y, p.z, p.spin = p.x+dx*soonest, p.y+dy*soonest, p.z+dz*soonest, p.spin*springiness
	return true
}

func (f *facet) covers(x, y, z, margin float32) bool {
	first, second := dot(&f.alongFirst, x, y, z), dot(&f.alongSecond, x, y, z)
	return first >= -margin && second >= -margin && first+second <= 1+margin
}

func dot(v *vec3, x, y, z float32) float32 { return v[0]*x + v[1]*y + v[2]*z }
