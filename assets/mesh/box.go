package mesh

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
