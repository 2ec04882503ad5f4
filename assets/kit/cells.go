package kit

import "tumbler/assets/mesh"

// This file is the dungeon's bars and doors.

// cage is the bars of a cell, through flat rails.
func (j job) cage(p pen) {
	j, p = j.lengthwise(p)
	p = p.With(mesh.Finish{Colour: j.colour(mesh.Colour{0x80, 0x88, 0x9c}), Surface: iron.Surface, Grain: vec2{1.5, 1.5}})
	count, each := fit(j.x, 0.29, 2*mostTiles)
	rails, gap := fit(j.y*0.8, 2.1, 8)
	r := min(j.z*0.25, each/4)
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).Roll(j.stray(0.5)).Lathe(8, vec2{r, -j.y / 2}, vec2{r, 0}, vec2{r, j.y / 2})
	}
	for i := range rails + 1 {
		p.At(0, middleOf(i, rails+1, gap), 0).Shaded(0.8).Box(j.x, min(0.08, j.y/10), j.z)
	}
}

// strongdoor is studded oak in iron straps, with a barred wicket.
func (j job) strongdoor(p pen) {
	count, each := fit(j.x, 0.3, 24)
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).With(timber(umber)).Shaded(j.vary(0.1)).Box(each-0.008, j.y-0.02, j.z*0.7)
	}
	p.Coarsely().With(timber(ink)).Box(j.x*0.98, j.y*0.98, j.z*0.3)
	metal := p.With(iron).Shaded(1.3)
	for _, y := range [...]float32{-0.38, -0.16, 0.42} {
		metal.At(0, y*j.y, 0).Box(j.x, j.y*0.045, j.z*0.9)
		metal.At(-j.x/2, y*j.y, 0).Cylinder(j.z*0.6, j.y*0.09)
		for i := range 2 * count {
			metal.Yaw(180*float32(i%2)).At(middleOf(i/2, count, each), y*j.y, j.z*0.45).Pitch(90).With(brass).Lathe(5, vec2{0.03, 0}, vec2{0, 0.025})
		}
	}
	wicket := metal.At(0, j.y*0.28, 0)
	wicket.With(timber(ink)).Box(j.x*0.3, j.y*0.13, j.z*0.8)
	for _, side := range bothWays() {
		job{x: j.x * 0.34, y: j.y * 0.17, z: j.z / 2}.grille(wicket.At(0, 0, side*j.z*0.4), iron, 0.13)
	}
}

// jambs stand on their origin round an opening of x by y, in stones z thick.
func (j job) jambs(p pen) {
	rows, height := fit(j.y, 0.5, 24)
	for i := range 2 * rows {
		p.At(bothWays()[i%2]*(j.x+j.z)/2, height*(float32(i/2)+0.5), 0).With(j.hewn()).Shaded(1.14).Box(j.z, height, j.z*(1.5+0.2*float32(i/2%2)))
	}
	p.At(0, j.y+j.z/2, 0).With(j.hewn()).Shaded(1.14).Box(j.x+2.4*j.z, j.z, j.z*2.3)
	p.Mesh().Project(rockRepeat)
}
