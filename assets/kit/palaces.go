package kit

import "tumbler/assets/mesh"

// firelit is a tall window. Most have a fire behind them, and the rest are dark.
func (j job) firelit(sill pen, x, y float32) {
	if !j.sketch {
		sill.At(0, -y*0.06, 0.03).With(stone(ivory)).Decal(vec2{x * 0.68, 0}, vec2{x * 0.68, y}, vec2{0, y * 1.25}, vec2{-x * 0.68, y}, vec2{-x * 0.68, 0})
	}
	pane := func(p pen) { p.Decal(vec2{x / 2, 0}, vec2{x / 2, y * 0.88}, vec2{-x / 2, y * 0.88}, vec2{-x / 2, 0}) }
	if heat := j.dice.Float32(); heat < 0.3 {
		pane(sill.At(0, 0, 0.06).With(stone(soot)))
	} else {
		lit(sill.At(0, 0, 0.06), light(ember.Mixed(flame, heat*0.7), uint8(50+50*heat)), y*1.5, pane)
	}
}

// palace has up to three storeys of pilasters and windows under a steep roof, and a pediment on each
// long side. The rest of its height is its foundation.
func (j job) palace(p pen) {
	j, p = j.lengthwise(p)
	j.sketch, p = sketched(p, 0.3), p.Coarsely()
	attic := min(j.z*0.42, j.y/4)
	storeys, storey := fit(min(j.y-attic, 12.6), 4.2, 3)
	walls, eaves := storey*float32(storeys), p.At(0, j.y/2-attic, 0)
	x, z, plaster := j.x*0.94, j.z*0.92, stone(j.colour(blush))
	for i := range storeys {
		floor := eaves.At(0, -storey*float32(i+1), 0)
		tapering(floor.With(plaster), vec3{x, storey, z}, vec3{x, 0, z})
		floor.At(0, storey-0.2, 0).With(stone(ivory)).Box(j.x-0.6*float32(min(i, 1)), 0.45, j.z-0.6*float32(min(i, 1)))
		eachSide(floor, x, z, func(face pen, width float32) {
			bays, each := fit(width, 3.2, 12)
			for k := range bays {
				j.firelit(face.At(middleOf(k, bays, each), storey*0.17, 0), each*0.36, storey*0.56)
			}
			for k := 0; k <= bays && !j.sketch; k++ {
				face.At(middleOf(k, bays+1, each*0.98), storey/2, 0.08).With(stone(ivory.Mixed(blush, 0.3))).Tile(each*0.14, storey)
			}
		})
	}
	slates := eaves.With(glaze(indigo.Scaled(j.vary(0.15))))
	tapering(slates, vec3{max(x-z*0.9, 0), attic, 0}, vec3{x - z*0.3, attic * 0.72, z * 0.7}, vec3{x, 0, z})
	slates.At(0, attic, 0).With(brass).Box(max(x-z*0.9, 0.1), 0.25, 0.25)
	for _, side := range bothWays() {
		front, half := eaves.Yaw(90-90*side).At(0, 0, z*0.36), min(x*0.24, attic*1.2)
		front.With(stone(ivory)).Prism(z*0.34, vec2{-half, 0}, vec2{half, 0}, vec2{0, attic * 0.8})
		front.At(0, attic*0.3, z*0.17+0.04).With(light(flame, 80)).Decal(mesh.Arc(vec2{}, vec2{attic * 0.16, attic * 0.16}, 0, 315, 7)...)
		for _, end := range bothWays() {
			turret := eaves.At(end*x/2, 0, side*z/2)
			turret.With(stone(ivory.Mixed(blush, 0.4))).Lathe(6, vec2{0, -storey * 1.3}, vec2{z * 0.09, -storey * 0.8}, vec2{z * 0.09, attic * 0.3})
			turret.With(glaze(indigo)).Lathe(6, vec2{0, attic * 0.3}, vec2{z * 0.12, attic * 0.3}, vec2{0, attic * 1.2})
		}
	}
	if footing := j.y - attic - walls; footing > 0.1 {
		j.shaft(eaves.At(0, -walls, 0), x, footing, z)
	}
	j.sink(p, attic+walls*0.6)
	backdrop(p)
}

// spire is a square tower with a belfry, four pinnacles and a needle of a roof.
func (j job) spire(p pen) {
	j.sketch, p = sketched(p, 0.3), p.Coarsely()
	needle, belfry, w := min(j.x*2.6, j.y*0.4), min(j.x*1.2, j.y*0.2), j.x*0.8
	eaves := p.At(0, j.y/2-needle, 0)
	tapering(eaves.With(stone(j.colour(blush).Mixed(ivory, 0.3))), vec3{w * 1.1, 0, w * 1.1}, vec3{w * 1.1, -belfry, w * 1.1})
	eaves.With(stone(ivory)).Box(j.x, j.x*0.08, j.x)
	eaves.At(0, -belfry, 0).With(stone(ivory)).Box(j.x, j.x*0.08, j.x)
	eaves.Yaw(22.5).With(glaze(indigo)).Lathe(8, vec2{w * 0.55, 0}, vec2{w * 0.32, needle * 0.22}, vec2{w * 0.02, needle * 0.92})
	eaves.With(brass).Lathe(5, vec2{0, needle * 0.86}, vec2{w * 0.08, needle * 0.9}, vec2{0, needle})
	eachSide(eaves, w*1.1, w*1.1, func(face pen, _ float32) {
		for _, side := range bothWays() {
			lit(face.At(side*w*0.23, -belfry*0.85, 0.04), light(ember.Mixed(flame, 0.6), 85), belfry, func(p pen) { p.Decal(lancet(w*0.26, belfry*0.7)...) })
		}
		face.At(w*0.52, 0, -w*0.03).With(stone(ivory)).Lathe(4, vec2{w * 0.11, 0}, vec2{w * 0.11, needle * 0.1}, vec2{0, needle * 0.32})
	})
	j.shaft(eaves.At(0, -belfry, 0), w, j.y-needle-belfry, w)
	j.sink(p, needle+belfry+j.x)
	backdrop(p)
}
