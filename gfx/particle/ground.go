package particle

import (
	"tumbler/gfx/sight"
)

const (
	mostRegions = 64   // along a side
	leastRegion = 0.5  // metres
	mostRadius  = 0.1  // that a particle keeps from the ground
	leastRadius = 2e-3 // so that rounding never takes one through
	friction    = 0.6
	restSpeed   = 0.4 // metres a second, below which a particle stays down
)

// Ground is triangles that particles bounce off. A grid of regions lists those near each place,
// so a particle's cost does not grow with the level.
type Ground struct {
	low      vec3
	perMetre float32
	counts   [3]int
	regions  [][]*facet // X fastest
}

type facet struct {
	corner, normal vec3
	// A point's dot products with these, from the corner, are its shares of the two edges there.
	alongFirst, alongSecond vec3
}

// NewGround takes the triangles' parts that are within a box.
func NewGround(triangles [][3]vec3, within sight.Box) *Ground {
	bounds := sight.Nowhere()
	for _, t := range triangles {
		bounds.Include(boundsOf(t))
	}
	if bounds = bounds.Within(within); bounds.Empty() {
		return nil
	}
	size := bounds.High.Sub(bounds.Low)
	g := &Ground{low: bounds.Low, perMetre: 1 / max(max(size[0], size[1], size[2])/mostRegions, leastRegion)}
	for axis := range g.counts {
		g.counts[axis] = int(size[axis]*g.perMetre) + 1
	}
	g.regions = make([][]*facet, g.counts[0]*g.counts[1]*g.counts[2])
	for _, t := range triangles {
		g.add(t)
	}
	return g
}

func boundsOf(t [3]vec3) sight.Box {
	bounds := sight.Around(t[0], mostRadius)
	bounds.Include(sight.Around(t[1], mostRadius))
	bounds.Include(sight.Around(t[2], mostRadius))
	return bounds
}

func (g *Ground) add(t [3]vec3) {
	first, second := t[1].Sub(t[0]), t[2].Sub(t[0])
	across := first.Cross(second)
	if across.LenSqr() == 0 {
		return
	}
	scaled := across.Mul(1 / across.LenSqr())
	f := &facet{t[0], across.Normalize(), second.Cross(scaled), scaled.Cross(first)}
	const halfDiagonal = 0.87
	reach, bounds := halfDiagonal/g.perMetre+mostRadius, boundsOf(t)
	g.visit(&bounds, func(region int, x, y, z float32) {
		centre := g.low.Add(vec3{x + 0.5, y + 0.5, z + 0.5}.Mul(1 / g.perMetre))
		if height := centre.Sub(f.corner).Dot(f.normal); max(height, -height) <= reach {
			g.regions[region] = append(g.regions[region], f)
		}
	})
}

// visit goes through the regions that a box touches.
func (g *Ground) visit(b *sight.Box, each func(region int, x, y, z float32)) {
	var from, to [3]int
	for axis := range from {
		from[axis] = max(int((b.Low[axis]-g.low[axis])*g.perMetre), 0)
		to[axis] = min(int((b.High[axis]-g.low[axis])*g.perMetre), g.counts[axis]-1)
	}
	for z := from[2]; z <= to[2]; z++ {
		for y := from[1]; y <= to[1]; y++ {
			for x := from[0]; x <= to[0]; x++ {
				each((z*g.counts[1]+y)*g.counts[0]+x, float32(x), float32(y), float32(z))
			}
		}
	}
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
	g.visit(&path, func(region int, _, _, _ float32) {
		for _, f := range g.regions[region] {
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
