package kit

import "tumbler/assets/mesh"

// bond lays a row of pieces along a face, half a piece on from the row before. Most are one colour,
// so a coarse pen gets those as a single strip, behind the few that were fired differently.
func (j job) bond(row pen, number, count int, width float32, colour mesh.Colour, lay func(piece pen, width float32)) {
	const oneOddIn = 5
	if row.Coarse() {
		lay(row.At(0, 0, -0.006).With(stone(colour.Scaled(0.97+0.03*float32(number%2)))), width)
	}
	for left, right := range staggered(number, count, width) {
		hue, odd := colour.Scaled(j.vary(0.07)), j.dice.IntN(oneOddIn) == 0
		if odd {
			hue = hue.Mixed([...]mesh.Colour{ochre, tar, plum}[j.dice.IntN(3)], 0.3)
		}
		if odd || !row.Coarse() {
			lay(row.At((left+right-width)/2, 0, 0).With(stone(hue)), right-left)
		}
	}
}

// bricks cover a face, and are bevelled only if they are few.
func (j job) bricks(face pen, x, y float32, colour mesh.Colour) {
	const length, course, joint, few = 0.52, 0.22, 0.014, 40
	rows, height := fit(y, course, 96)
	count, _ := fit(x, max(length, 2*height), 48)
	for row := range rows {
		j.bond(face.At(0, middleOf(row, rows, height), 0), row, count, x, colour, func(brick pen, width float32) {
			if rows*count > few {
				brick = brick.Coarsely()
			}
			brick.Tile(max(width-joint, width/2), max(height-joint, height/2))
		})
	}
}

func mortar(bricks mesh.Colour) mesh.Finish { return stone(bricks.Mixed(granite, 0.5).Scaled(0.72)) }

// brickwork is a box of weathered bricks.
func (j job) brickwork(p pen, colour mesh.Colour) {
	sunk := min(0.04, j.x/4, j.z/4)
	weather(p, tar.Mixed(moss, 0.45), 0.55, func() {
		eachSide(p, j.x, j.z, func(face pen, width float32) { j.bricks(face, width, j.y, colour) })
	})
	p.With(mortar(colour)).Coarsely().Box(j.x-sunk, j.y*0.998, j.z-sunk)
}

// brick is a wall or a mass, with stone at the corners and the top of one that has the room.
func (j job) brick(p pen) {
	const quoin = 0.44
	coping, dressed := min(0.16, j.y/4), stone(granite.Mixed(plaster, 0.45))
	inset := min(0.03, j.x/8, j.z/8)
	j.sized(j.x-inset, j.y-coping, j.z-inset).brickwork(p.At(0, -coping/2, 0), j.colour(russet))
	if count, each := fit(j.y-coping, quoin, 48); min(j.x, j.z) > 1.5 && count > 2 {
		eachSide(p.At(0, -coping/2, 0), j.x, j.z, func(face pen, width float32) {
			for i := range count {
				long := 0.34 + 0.24*float32(i%2)
				face.At((width-long)/2, middleOf(i, count, each), (long-0.92)/2).With(dressed).Shaded(j.vary(0.07)).Box(long, each, 0.92-long)
			}
		})
	}
	top := j.sized(j.x, coping, j.z)
	top.courses(p.At(0, j.y/2, 0).Pitch(-90), j.x, j.z, 1.1, 0.8, dressed)
	p.At(0, (j.y-coping)/2-coping/12, 0).With(dressed).Shaded(0.85).Box(j.x, coping*5/6, j.z)
	j.darkenFoot(p)
}

// sett is a paving stone, which its normals make round.
func (j job) sett(top pen, x, z float32) {
	corners := make([]vec2, 0, 8)
	for i, side := range [...]vec2{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		corner, worn := vec2{side[0] * x / 2, side[1] * z / 2}, min(x, z)*0.2*j.vary(0.5)
		ends := [...]vec2{corner.Sub(vec2{0, side[1] * worn}), corner.Sub(vec2{side[0] * worn, 0})}
		corners = append(corners, ends[i%2], ends[1-i%2])
	}
	if top.Coarse() {
		top.Shaded(0.95).Tile(x, z)
		return
	}
	first := len(top.Mesh().Vertices)
	top.Decal(corners...)
	drawn := top.Mesh().Vertices[first:]
	for i := 1; i < len(drawn); i++ {
		v := &drawn[i]
		v.Normal = v.Normal.Add(v.Position.Sub(drawn[0].Position).Mul(0.55 / max(x, z))).Normalize()
		v.Position[1] -= 0.008
		v.Colour = v.Colour.Scaled(0.92)
	}
}

// cobbles are rows of setts in mossy earth, within a kerb.
func (j job) cobbles(p pen) {
	colour, kerb := j.colour(granite.Mixed(sand, 0.3)), min(0.32, j.x/8, j.z/8)
	x, z := j.x-2*kerb, j.z-2*kerb
	rows, depth := fit(z, 0.5, 60)
	count, each := fit(x, 0.66, 60)
	top := p.At(0, j.y/2, 0).Pitch(-90)
	weather(p, moss.Scaled(0.9), 0.5, func() {
		for row := range rows {
			for left, i := -x/2, 1; i <= count; i++ {
				right := x / 2
				if i < count {
					right = each*(float32(i)+0.25-float32(row%2)/2+j.stray(0.2)) - x/2
				}
				hue := colour.Mixed([...]mesh.Colour{slate, russet, plaster, colour}[j.dice.IntN(4)], 0.16).Scaled(j.vary(0.07))
				j.sett(top.At((left+right)/2, middleOf(row, rows, depth), 0).Roll(j.stray(3)).With(stone(hue)), (right-left)*0.96, depth*0.94)
				left = right
			}
		}
	})
	eachSide(p, j.x, j.z, func(face pen, width float32) {
		stones, long := fit(width-kerb, 1.4, 32)
		for i := range stones {
			face.At(middleOf(i, stones, long)+kerb/2, 0, -kerb/2).With(stone(colour.Mixed(plaster, 0.25))).Shaded(j.vary(0.07)).Box(long, j.y, kerb)
		}
	})
	p.With(stone(colour.Mixed(moss, 0.3).Scaled(0.58))).Coarsely().Box(j.x-kerb, j.y-min(0.04, j.y/2), j.z-kerb)
}
