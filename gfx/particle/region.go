package particle

import (
	"math"

	"tumbler/gfx/sight"
)

const (
	crowded     = 12  // facets, beyond which a region is divided
	mostSide    = 32  // regions along a grid's longest side
	leastRegion = 0.5 // metres
)

// region is the facets near a place. A crowded one becomes a grid of smaller regions when a
// particle first comes there, so neither a level's size nor its detail slows a particle down.
type region struct {
	facets []*facet
	grid   *grid
}

type grid struct {
	low     vec3
	size    float32 // of a region
	counts  [3]int
	regions []region // X fastest
}

// divide lays a grid over the facets' parts that are within a box.
func (r *region) divide(within sight.Box) {
	bounds := sight.Nowhere()
	for _, f := range r.facets {
		bounds.Include(f.bounds)
	}
	g := &grid{size: leastRegion}
	if bounds = bounds.Within(within); !bounds.Empty() {
		span := bounds.High.Sub(bounds.Low)
		side := min(2+float32(math.Sqrt(float64(len(r.facets)))), mostSide)
		g.low, g.size = bounds.Low, max(max(span[0], span[1], span[2])/side, leastRegion)
		for axis := range g.counts {
			g.counts[axis] = int(span[axis]/g.size) + 1
		}
	}
	g.regions = make([]region, g.counts[0]*g.counts[1]*g.counts[2])
	const halfDiagonal = 0.87
	for _, f := range r.facets {
		g.each(&f.bounds, func(inner *region, x, y, z int) {
			if height := g.centre(x, y, z).Sub(f.corner).Dot(f.normal); max(height, -height) <= halfDiagonal*g.size+mostRadius {
				inner.facets = append(inner.facets, f)
			}
		})
	}
	r.facets, r.grid = nil, g
}

func (g *grid) centre(x, y, z int) vec3 {
	return g.low.Add(vec3{float32(x) + 0.5, float32(y) + 0.5, float32(z) + 0.5}.Mul(g.size))
}

// each goes through the regions that a box touches.
func (g *grid) each(b *sight.Box, do func(r *region, x, y, z int)) {
	var from, to [3]int
	for axis := range from {
		from[axis] = max(int((b.Low[axis]-g.low[axis])/g.size), 0)
		to[axis] = min(int((b.High[axis]-g.low[axis])/g.size+1), g.counts[axis])
	}
	for z := from[2]; z < to[2]; z++ {
		for y := from[1]; y < to[1]; y++ {
			for x := from[0]; x < to[0]; x++ {
				do(&g.regions[(z*g.counts[1]+y)*g.counts[0]+x], x, y, z)
			}
		}
	}
}

// visit gives the facets of every smallest region that a box touches. This one must be divided.
func (r *region) visit(b *sight.Box, do func([]*facet)) {
	g := r.grid
	g.each(b, func(inner *region, x, y, z int) {
		if len(inner.facets) > crowded && g.size > 2*leastRegion {
			inner.divide(sight.Around(g.centre(x, y, z), g.size/2))
		}
		if inner.grid != nil {
			inner.visit(b, do)
		} else if len(inner.facets) > 0 {
			do(inner.facets)
		}
	})
}
