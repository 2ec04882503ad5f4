package mesh

import (
	"cmp"
	"slices"
)

// Shell is triangles that share their corners, with nothing of how they look.
type Shell struct {
	Points    []Vec3
	Triangles [][3]int32
}

// Shell is the model as it stands at rest.
func (m *Model) Shell() (s Shell) {
	bones, known := NewActor(m).Bones(), map[Vec3]int32{}
	for _, part := range m.Meshes {
		points := part.Skinned(nil, bones)
		for corners := range slices.Chunk(part.Indices, 3) {
			var triangle [3]int32
			for i, corner := range corners {
				index, seen := known[points[corner]]
				if !seen {
					index = int32(len(s.Points))
					known[points[corner]], s.Points = index, append(s.Points, points[corner])
				}
				triangle[i] = index
			}
			s.Triangles = append(s.Triangles, triangle)
		}
	}
	return s
}

// Hulls gives points whose convex hulls cover the shell: one for each separate part, up to a
// limit. A part that is past the limit, or flat, joins the nearest of the others.
func (s *Shell) Hulls() (hulls [][]Vec3) {
	const mostHulls = 32
	parts := s.parts()
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(b.girth, a.girth) })
	thinnest := max(parts[0].girth/1000, 1e-3) // metres
	var centres []Vec3
	var others []part
	for _, p := range parts {
		if len(hulls) < mostHulls && p.thickness() >= thinnest {
			hulls, centres = append(hulls, p.points), append(centres, p.centre)
		} else {
			others = append(others, p)
		}
	}
	for _, p := range others {
		if len(hulls) == 0 { // all is flat
			hulls, centres = [][]Vec3{nil}, []Vec3{p.centre}
		}
		nearest := 0
		for i, centre := range centres {
			if centre.Sub(p.centre).LenSqr() < centres[nearest].Sub(p.centre).LenSqr() {
				nearest = i
			}
		}
		hulls[nearest] = append(hulls[nearest], p.points...)
	}
	for i := range hulls {
		hulls[i] = cored(outermost(hulls[i]), 2*thinnest)
	}
	return hulls
}

// cored adds a small octahedron in the middle, so that not even a sheet or a whisker is too thin
// to be a solid. Any other hull swallows it.
func cored(points []Vec3, radius float32) []Vec3 {
	var middle Vec3
	for _, point := range points {
		middle = middle.Add(point.Mul(1 / float32(len(points))))
	}
	for _, reach := range [...]Vec3{{radius, 0, 0}, {0, radius, 0}, {0, 0, radius}} {
		points = append(points, middle.Add(reach), middle.Sub(reach))
	}
	return points
}

type part struct {
	points         []Vec3
	centre, normal Vec3    // the normal is that of its largest triangle
	girth, area    float32 // across its box; of that triangle
}

func (p *part) thickness() (most float32) {
	for _, point := range p.points {
		height := point.Sub(p.points[0]).Dot(p.normal)
		most = max(most, height, -height)
	}
	return most
}

// parts gathers the points that triangles join.
func (s *Shell) parts() (parts []part) {
	leaders := make([]int32, len(s.Points))
	for i := range leaders {
		leaders[i] = int32(i)
	}
	leader := func(i int32) int32 {
		for leaders[i] != i {
			leaders[i] = leaders[leaders[i]]
			i = leaders[i]
		}
		return i
	}
	for _, t := range s.Triangles {
		leaders[leader(t[1])] = leader(t[0])
		leaders[leader(t[2])] = leader(t[0])
	}
	partOf := make([]int, len(s.Points)) // by leader, counted from 1
	for i, point := range s.Points {
		index := &partOf[leader(int32(i))]
		if *index == 0 {
			parts = append(parts, part{})
			*index = len(parts)
		}
		parts[*index-1].points = append(parts[*index-1].points, point)
	}
	for _, t := range s.Triangles {
		p, across := &parts[partOf[leader(t[0])]-1], s.Points[t[1]].Sub(s.Points[t[0]]).Cross(s.Points[t[2]].Sub(s.Points[t[0]]))
		if across.Len() > p.area {
			p.area, p.normal = across.Len(), across.Normalize()
		}
	}
	for i := range parts {
		low, high := boundsOf(parts[i].points)
		parts[i].centre, parts[i].girth = low.Add(high).Mul(0.5), high.Sub(low).Len()
	}
	return parts
}

func boundsOf(points []Vec3) (low, high Vec3) {
	low, high = points[0], points[0]
	for _, point := range points {
		for i, v := range point {
			low[i], high[i] = min(low[i], v), max(high[i], v)
		}
	}
	return low, high
}

// outermost keeps the points that reach farthest towards each point of a 5 x 5 x 5 lattice laid over
// their box. That keeps every corner of a box, and takes at most 4% off a ball's radius.
func outermost(points []Vec3) (kept []Vec3) {
	const side = 5
	if len(points) <= side*side*side {
		return points
	}
	low, high := boundsOf(points)
	for i := range side * side * side {
		toward := Vec3{float32(i%side - side/2), float32(i/side%side - side/2), float32(i/side/side - side/2)}
		for axis := range toward {
			toward[axis] /= high[axis] - low[axis] + 1e-6
		}
		x, y, z := toward.Elem()
		best, farthest := 0, points[0].Dot(toward)
		for k := range points {
			if reach := points[k][0]*x + points[k][1]*y + points[k][2]*z; reach > farthest {
				best, farthest = k, reach
			}
		}
		if !slices.Contains(kept, points[best]) {
			kept = append(kept, points[best])
		}
	}
	return kept
}
