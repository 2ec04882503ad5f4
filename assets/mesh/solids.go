package mesh

import "math"

// Bevel is the width of the soft edge that every solid has, in metres.
const Bevel = 0.025

// bevel is as wide as the thinnest side of a solid has room for.
func (p Pen) bevel(thinnest float32) float32 {
	if p.coarse {
		return 0
	}
	return min(Bevel, thinnest/4)
}

// Box draws a bevelled box about the pen. A bevel's vertices keep the normals of the faces beside
// it, so that it shades as if it were round.
func (p Pen) Box(x, y, z float32) {
	half := Vec3{x / 2, y / 2, z / 2}
	bevel, longest := p.bevel(min(x, y, z)), 0
	for axis := range half {
		if half[axis] > half[longest] {
			longest = axis
		}
	}
	var at [8][3]uint32 // by corner, and by the axis that the face looks along
	for corner := range at {
		for axis := range 3 {
			var position, normal Vec3
			for i := range 3 {
				side := float32(corner>>i&1*2 - 1)
				if position[i] = side * (half[i] - bevel); i == axis {
					position[i], normal[i] = side*half[i], side
				}
			}
			at[corner][axis] = p.vertex(position, normal, position[longest], position[(longest+1)%3]+position[(longest+2)%3])
		}
		if !p.coarse {
			p.face(at[corner][:]...)
		}
	}
	for axis := range 3 {
		a, u, v := 1<<axis, 1<<((axis+1)%3), 1<<((axis+2)%3)
		for _, c := range [...]int{0, a} {
			p.face(at[c][axis], at[c|u][axis], at[c|u|v][axis], at[c|v][axis])
		}
		for _, c := range [...]int{0, u, v, u | v} {
			if !p.coarse {
				p.face(at[c][(axis+1)%3], at[c|a][(axis+1)%3], at[c|a][(axis+2)%3], at[c][(axis+2)%3])
			}
		}
	}
}

// Tile draws only the front of a bevelled box: a face at z = 0 that looks along Z. The joints
// round it get less of the fill light. A coarse one leaves them open, to show what is behind.
func (p Pen) Tile(x, y float32) {
	bevel := min(Bevel, min(x, y)/4)
	var inner, outer [4]uint32
	for i, side := range [...]Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		if p.coarse {
			top := Vec3{side[0] * (x - bevel) / 2, side[1] * (y - bevel) / 2, 0}
			inner[i] = p.vertex(top, Vec3{0, 0, 1}, top[0], top[1])
			continue
		}
		edge := Vec3{side[0] * x / 2, side[1] * y / 2, -bevel}
		top := Vec3{edge[0] - side[0]*bevel, edge[1] - side[1]*bevel, 0}
		inner[i] = p.vertex(top, Vec3{0, 0, 1}, top[0], top[1])
		outer[i] = p.vertex(edge, Vec3{side[0], side[1], 0.9}.Normalize(), edge[0], edge[1])
		p.mesh.Vertices[outer[i]].Openness = 110
		p.mesh.Vertices[outer[i]].Colour = p.finish.Colour.Scaled(0.72)
	}
	p.face(inner[:]...)
	for i := 0; i < len(inner) && !p.coarse; i++ {
		p.face(inner[i], outer[i], outer[(i+1)%4], inner[(i+1)%4])
	}
}

// Grid draws a flat face at z = 0 that looks along Z, in cells that share their corners.
func (p Pen) Grid(columns, rows int, width, height float32) {
	across := uint32(columns + 1)
	for i := range (columns + 1) * (rows + 1) {
		column, row := i%(columns+1), i/(columns+1)
		at := Vec3{(float32(column) - float32(columns)/2) * width, (float32(row) - float32(rows)/2) * height, 0}
		if corner := p.vertex(at, Vec3{0, 0, 1}, at[0], at[1]); column > 0 && row > 0 {
			p.face(corner, corner-1, corner-1-across, corner-across)
		}
	}
}

// Lathe turns a profile of radii and heights, given from the bottom up, about Y.
// Corners sharper than about 50 degrees stay creased.
func (p Pen) Lathe(sides int, profile ...Vec2) {
	if p.coarse {
		sides, profile = coarsened(sides, profile)
	}
	outward := func(i int) Vec2 {
		along := profile[i+1].Sub(profile[i])
		return Vec2{along[1], -along[0]}.Mul(1 / max(along.Len(), 1e-9))
	}
	ring := func(point, segment, neighbour int) uint32 {
		normal, at := outward(segment), profile[point]
		if neighbour >= 0 && neighbour < len(profile)-1 && outward(neighbour).Dot(normal) > 0.65 {
			normal = normal.Add(outward(neighbour)).Normalize()
		}
		first := uint32(len(p.mesh.Vertices))
		for _, on := range Arc(Vec2{}, Vec2{1, 1}, 0, 360, sides)[:sides] {
			p.vertex(Vec3{on[0] * at[0], at[1], on[1] * at[0]}, Vec3{on[0] * normal[0], normal[1], on[1] * normal[0]},
				at[1]+at[0]/2, on[0]*at[0])
		}
		return first
	}
	for i := range len(profile) - 1 {
		low, high := ring(i, i, i-1), ring(i+1, i, i+1)
		for side := range uint32(sides) {
			next := (side + 1) % uint32(sides)
			p.face(low+side, low+next, high+next, high+side)
		}
	}
}

// coarsened drops the sides, and the points of a profile, that make less than half a bevel's odds.
func coarsened(sides int, profile []Vec2) (int, []Vec2) {
	const slack = Bevel / 2
	kept, widest := []Vec2{profile[0]}, profile[0][0]
	for i := 1; i < len(profile); i++ {
		if widest = max(widest, profile[i][0]); i < len(profile)-1 {
			last := kept[len(kept)-1]
			chord, out := profile[i+1].Sub(last), profile[i].Sub(last)
			if bulge := chord[0]*out[1] - chord[1]*out[0]; max(bulge, -bulge) < slack*chord.Len() && out.Dot(chord) <= chord.Dot(chord) {
				continue
			}
		}
		kept = append(kept, profile[i])
	}
	// The middle of a side lies r (pi / n)^2 / 2 inside its circle.
	return min(sides, 1+max(int(math.Pi*math.Sqrt(float64(widest/(2*slack)))), 3)), kept
}

// sidesFor keeps a circle's corners out of sight.
func sidesFor(radius float32) int { return min(8+int(radius*80), 40) }

// Cylinder draws a bevelled cylinder about the pen, along Y.
func (p Pen) Cylinder(radius, height float32) {
	h, bevel := height/2, p.bevel(min(radius, height))
	if p.coarse {
		p.Lathe(sidesFor(radius), Vec2{0, -h}, Vec2{radius, -h}, Vec2{radius, h}, Vec2{0, h})
		return
	}
	p.Lathe(sidesFor(radius), Vec2{0, -h}, Vec2{radius - 2*bevel, -h}, Vec2{radius - bevel, -h}, Vec2{radius, bevel - h},
		Vec2{radius, h - bevel}, Vec2{radius - bevel, h}, Vec2{radius - 2*bevel, h}, Vec2{0, h})
}

// Rod draws a thin tube about the pen, along Y, whose ends are hidden in something else.
func (p Pen) Rod(radius, height float32) {
	p.Lathe(8, Vec2{radius, -height / 2}, Vec2{radius, height / 2})
}

// Capsule draws a capsule about the pen, along Y. One of height 0 is a ball.
func (p Pen) Capsule(radius, height float32) {
	sides, tube, radii := sidesFor(radius), max(height/2-radius, 0), Vec2{radius, radius}
	low, high := Arc(Vec2{0, -tube}, radii, -90, 0, sides/4), Arc(Vec2{0, tube}, radii, 0, 90, sides/4)
	if tube == 0 {
		high = high[1:]
	}
	p.Lathe(sides, append(low, high...)...)
}

// Ring draws a hoop of square section about the pen, round Z.
func (p Pen) Ring(inner, outer, depth float32) {
	d, bevel := depth/2, p.bevel(min(outer-inner, depth))
	if p.coarse {
		p.Pitch(90).Lathe(sidesFor(outer), Vec2{inner, d}, Vec2{inner, -d}, Vec2{outer, -d}, Vec2{outer, d}, Vec2{inner, d})
		return
	}
	p.Pitch(90).Lathe(sidesFor(outer), Vec2{inner, d - bevel}, Vec2{inner, bevel - d}, Vec2{inner + bevel, -d}, Vec2{outer - bevel, -d},
		Vec2{outer, bevel - d}, Vec2{outer, d - bevel}, Vec2{outer - bevel, d}, Vec2{inner + bevel, d}, Vec2{inner, d - bevel})
}

// Prism draws an outline in the XY plane, with a depth along Z and bevelled rims. The outline
// runs anticlockwise, and all of it can be seen from the mean of its points.
func (p Pen) Prism(depth float32, outline ...Vec2) {
	middle, bevel := mean(outline), p.bevel(depth)
	if p.coarse {
		p.At(0, 0, depth/2).Decal(outline...)
		p.At(0, 0, -depth/2).decal(Vec3{0, 0, -1}, outline)
	}
	flat := func(at Vec2, side float32) uint32 {
		return p.vertex(at.Vec3(side*depth/2), Vec3{0, 0, side}, at[1], at[0])
	}
	inset := func(at Vec2) Vec2 {
		in := middle.Sub(at)
		return at.Add(in.Mul(min(1.4*bevel/in.Len(), 0.3)))
	}
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		out := Vec3{b[1] - a[1], a[0] - b[0], 0}.Normalize()
		var wall [2][2]uint32
		for s, side := range [...]float32{-1, 1} {
			for e, end := range [...]Vec2{a, b} {
				wall[s][e] = p.vertex(end.Vec3(side*(depth/2-bevel)), out, end[1], end[0]+side*depth/2)
			}
			if !p.coarse {
				capA, capB := flat(inset(a), side), flat(inset(b), side)
				p.face(flat(middle, side), capA, capB)
				p.face(capA, wall[s][0], wall[s][1], capB)
			}
		}
		p.face(wall[0][0], wall[0][1], wall[1][1], wall[1][0])
	}
}

// Decal draws a flat outline that looks along Z, on the terms of Prism.
func (p Pen) Decal(outline ...Vec2) { p.decal(Vec3{0, 0, 1}, outline) }

func (p Pen) decal(normal Vec3, outline []Vec2) {
	corner := func(at Vec2) uint32 { return p.vertex(at.Vec3(0), normal, at[1], at[0]) }
	var fan []uint32
	if len(outline) > 4 { // fewer are convex, and need no middle
		fan = append(fan, corner(mean(outline)))
	}
	for _, point := range outline {
		fan = append(fan, corner(point))
	}
	if len(outline) > 4 {
		fan = append(fan, fan[1])
	}
	p.face(fan...)
}

func mean(points []Vec2) (middle Vec2) {
	for _, point := range points {
		middle = middle.Add(point.Mul(1 / float32(len(points))))
	}
	return middle
}
