package mesh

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
