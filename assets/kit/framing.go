package kit

import "tumbler/assets/mesh"

// stud is the face of a timber that is set in a wall, with the grain along it.
func (j job) stud(face pen, from, to vec2, width float32) {
	middle, length := spanning(face, from.Vec3(0), to.Vec3(0))
	middle.Roll(90).With(wood(tar)).Shaded(j.vary(0.12)).Tile(length, width)
}

// casement is a small window with shutters. Most are lit.
func (j job) casement(face pen, x, y float32, shutters mesh.Colour) {
	pane := face.At(0, 0, 0.012)
	if j.dice.IntN(4) > 0 {
		lit(pane, light(flame, 60), y*1.2, func(p pen) { p.Coarsely().Tile(x, y) })
	} else {
		pane.With(enamel(slate.Scaled(0.6))).Coarsely().Tile(x, y)
	}
	bars := face.At(0, 0, 0.035).With(wood(tar)).Coarsely()
	bars.Tile(0.07, y)
	bars.At(0, y/6, 0).Tile(x, 0.06)
	bars.At(0, y/2, 0).Tile(x*1.1, 0.09)
	if !face.Coarse() {
		bars.At(0, -y/6, 0).Tile(x, 0.05)
		face.At(0, -y/2-0.03, 0.02).With(wood(oak)).Box(x+0.2, 0.08, 0.16)
	}
	for _, side := range bothWays() {
		face.At(side*x*0.7, 0, 0.045).Roll(j.stray(2)).With(paint(shutters)).Shaded(j.vary(0.08)).Tile(x*0.42, y)
	}
}

// storey is one floor of a frame: braced at its ends, with windows over crosses between.
func (j job) storey(face pen, x, y float32, shutters mesh.Colour) {
	width := min(0.2, x/6, y/6)
	bays, each := fit(x-width, 1.35, 24)
	top, waist := (y-width)/2, -y*0.14
	for _, end := range bothWays() {
		j.stud(face, vec2{-x/2 + width/2, end * top}, vec2{x/2 - width/2, end * top}, width)
	}
	for bay := range bays {
		panel, half := face.At(middleOf(bay, bays, each), 0, -0.004), each/2
		if bay > 0 {
			j.stud(panel, vec2{j.stray(0.03) - half, -top}, vec2{j.stray(0.03) - half, top}, width*0.85)
		}
		braces, fromEnd := panel.At(0, 0, -0.004), min(bay, bays-1-bay)
		switch {
		case y > 1.9 && each > 0.9 && (fromEnd%2 == 1 || bays < 3 && x > 1.5):
			j.stud(braces, vec2{-half, waist}, vec2{half, waist}, width*0.7)
			for _, side := range bothWays() {
				j.stud(braces.At(0, 0, side*0.002-0.004), vec2{side * half, -top}, vec2{-side * half, waist}, width*0.6)
			}
			tall := min((top-waist)*0.62, 1.1)
			j.casement(panel.At(0, waist+0.14+tall/2, 0), min(each*0.56, 0.85), tall, shutters)
		case fromEnd%4 == 0:
			if 2*bay >= bays {
				half = -half
			}
			j.stud(braces, vec2{half, -top}, vec2{-half, top}, width*0.75)
		default:
			j.stud(braces, vec2{-half, waist}, vec2{half, waist}, width*0.7)
		}
	}
}

// framed is a box of plaster in a tarred frame.
func (j job) framed(p pen, colour mesh.Colour) {
	sunk, post := min(0.06, j.x/4, j.z/4), min(0.24, j.x/2, j.z/2)
	storeys, height := fit(j.y, 2.7, 8)
	shutters := [...]mesh.Colour{slate.Scaled(1.15), moss, sage}[j.dice.IntN(3)]
	for i := range storeys {
		floor := p.At(0, middleOf(i, storeys, height), 0)
		eachSide(floor, j.x, j.z, func(face pen, width float32) {
			if width > 3*post {
				j.storey(face.At(0, 0, -0.003), width, height, shutters)
			}
		})
	}
	p.With(stone(colour)).Coarsely().Box(j.x-sunk, j.y*0.998, j.z-sunk)
	eachSide(p, j.x, j.z, func(face pen, width float32) {
		face.At((width-post)/2, 0, -post/2).With(wood(tar)).Box(post, j.y, post)
	})
}

// timbered is a half-timbered wall under a plate of oak, on a footing of brick if it is tall.
func (j job) timbered(p pen) {
	plate, footing := min(0.12, j.y/4), float32(0)
	if j.y > 3 {
		footing = 0.66
		j.sized(j.x, footing, j.z).brickwork(p.At(0, (footing-j.y)/2, 0), russet)
	}
	j.sized(j.x, j.y-plate-footing, j.z).framed(p.At(0, (footing-plate)/2, 0), j.colour(plaster))
	j.sized(j.x, plate, j.z).planking(p.At(0, (j.y-plate)/2, 0), oak)
	j.darkenFoot(p)
}
