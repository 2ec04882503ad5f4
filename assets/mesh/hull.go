package mesh

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Hull draws the convex hull of the points, in flat facets. Points in one plane draw nothing.
func (p Pen) Hull(points []Vec3) { p.hull(points, true) }

// Bowl is a hull without its level top, for when something else covers that.
func (p Pen) Bowl(points []Vec3) { p.hull(points, false) }

func (p Pen) hull(points []Vec3, lidded bool) {
	const level = 1 - 1e-6
	exact := make([]mgl64.Vec3, len(points))
	for i, point := range points {
		exact[i] = mgl64.Vec3{float64(point[0]), float64(point[1]), float64(point[2])}
	}
	for _, f := range hullFacets(exact) {
		if lidded || f.normal[1] < level {
			p.Triangle(points[f.corners[0]], points[f.corners[1]], points[f.corners[2]])
		}
	}
}

type facet struct {
	corners [3]int
	normal  mgl64.Vec3
}

// hullFacets starts from a large triangle, two-sided, and lets each point in turn replace the
// facets that it can see.
func hullFacets(points []mgl64.Vec3) []facet {
	const flush = 1e-6 // metres
	if len(points) < 4 {
		return nil
	}
	farthest := func(distance func(mgl64.Vec3) float64) (best int) {
		for i, point := range points {
			if distance(point) > distance(points[best]) {
				best = i
			}
		}
		return best
	}
	newFacet := func(a, b, c int) facet {
		return facet{[3]int{a, b, c}, points[b].Sub(points[a]).Cross(points[c].Sub(points[a])).Normalize()}
	}
	a := farthest(func(p mgl64.Vec3) float64 { return p.Sub(points[0]).Len() })
	b := farthest(func(p mgl64.Vec3) float64 { return p.Sub(points[a]).Len() })
	c := farthest(func(p mgl64.Vec3) float64 { return p.Sub(points[a]).Cross(p.Sub(points[b])).Len() })
	facets := []facet{newFacet(a, b, c), newFacet(a, c, b)}
	apex := farthest(func(p mgl64.Vec3) float64 { return mgl64.Abs(p.Sub(points[a]).Dot(facets[0].normal)) })

	var edges [][2]int
	for n := range len(points) + 1 {
		i := n - 1
		if n == 0 {
			i = apex
		}
		edges = edges[:0]
		facets = slices.DeleteFunc(facets, func(f facet) bool {
			seen := points[i].Sub(points[f.corners[0]]).Dot(f.normal) > flush
			for k := 0; seen && k < 3; k++ {
				edges = append(edges, [2]int{f.corners[k], f.corners[(k+1)%3]})
			}
			return seen
		})
		for _, edge := range edges {
			if !slices.Contains(edges, [2]int{edge[1], edge[0]}) {
				facets = append(facets, newFacet(edge[0], edge[1], i))
			}
		}
	}
	if len(facets) == 2 {
		return nil
	}
	return facets
}
