package kit

import (
	"math"
	"slices"
	"sync"

	"tumbler/assets/mesh"
)

// orb is a sphere of few triangles, which share their corners.
type orb struct {
	points  []vec3
	indices []uint32
}

// Orbs, by their triangles.
var orb8, orb20, orb300 = ringed(4, 1), ringed(6, 3), ringed(24, 22, 19, 13, 7, 3)

// ringed makes an orb when it is first wanted, from the points in each ring between its equator and a pole.
func ringed(rings ...int) func() *orb {
	return sync.OnceValue(func() *orb {
		o, steps := new(orb), float32(len(rings)-1)
		if rings[len(rings)-1] > 1 {
			steps += 0.65
		}
		for ring, count := range rings {
			rise := mesh.Round(90 * float32(ring) / steps)
			for _, half := range []float32{1, -1}[:min(ring+1, 2)] {
				for i := range count {
					on := mesh.Round(360 * (float32(i) + 0.25*half*float32(ring)) / float32(count))
					o.points = append(o.points, vec3{on[0] * rise[0], half * rise[1], on[1] * rise[0]})
				}
			}
		}
		var hull mesh.Mesh
		hull.Pen().Hull(o.points)
		for _, i := range hull.Indices {
			o.indices = append(o.indices, uint32(slices.Index(o.points, hull.Vertices[i].Position)))
		}
		return o
	})
}

// draw asks for the vertex of each point.
func (o *orb) draw(m *mesh.Mesh, vertex func(way vec3) mesh.Vertex) {
	first := uint32(len(m.Vertices))
	for _, way := range o.points {
		m.Vertices = append(m.Vertices, vertex(way))
	}
	for _, i := range o.indices {
		m.Indices = append(m.Indices, first+i)
	}
}

// compass is directions, of which any run is spread evenly over the sphere.
var compass = sync.OnceValue(func() (ways *[1024]vec3) {
	const plastic = 1.324717957
	ways = new([1024]vec3)
	for i := range ways {
		_, round := math.Modf(float64(i) / plastic)
		_, up := math.Modf(0.5 + float64(i)/plastic/plastic)
		on := mesh.Round(360 * float32(round)).Mul(float32(2 * math.Sqrt(up*(1-up))))
		ways[i] = vec3{on[0], float32(2*up - 1), on[1]}
	}
	return ways
})
