package kit

import (
	"math"

	"tumbler/assets/mesh"
)

// drystone is courses of field stones that run right through it, under a coping of stones on edge.
func (j job) drystone(p pen) {
	j, p = j.lengthwise(p)
	sketched(p, 0.04)
	coping := min(j.y*0.25, 0.28)
	rows, height := fit(j.y-coping, 0.22, 8)
	core := p.At(0, -coping*0.15-0.15, 0).With(rock(granite.Scaled(0.7))).Coarsely()
	core.Box(max(j.x-0.16, j.x/2), j.y-coping*0.3+0.3, j.z*0.7)
	for row := range rows + 1 {
		length, y, tall, deep := 2.1*height, height*(float32(row)+0.5)-j.y/2, height, j.z*(1-0.14*float32(row)/float32(rows))
		if row == rows {
			length, y, tall = coping*0.7, j.y/2-coping*0.6, coping*1.1
		}
		count, each := fit(j.x, length, 96)
		for i, left := 0, -j.x/2; i < count; i++ {
			right := each*(float32(i+1)+0.25*float32(row%2*2-1)+j.stray(0.22)) - j.x/2
			if i == count-1 {
				right = j.x / 2
			}
			colour := j.colour(mesh.Colour{0xb4, 0xac, 0xa0}).Mixed([...]mesh.Colour{ochre, slate, plaster, moss}[j.dice.IntN(4)], 0.25).Scaled(j.vary(0.1))
			fieldstone(p.At((left+right)/2, y, 0).Roll(j.stray(5)), vec3{right - left, tall * j.vary(0.12), deep * j.vary(0.06)}, colour)
			left = right
		}
	}
	for v := range vertices(p) {
		v.Colour = v.Colour.Mixed(mesh.Colour{0x80, 0xa0, 0x48}, clamped(3*mottle(v.Position.Mul(2))-1.4)*clamped(v.Normal[1]+0.3))
	}
	j.darkenFoot(p)
}

// fieldstone is a block that is worn nearly round.
func fieldstone(p pen, size vec3, colour mesh.Colour) {
	if p = p.With(rock(colour)); p.Coarse() {
		for _, side := range bothFaces(p) {
			side.At(0, 0, size[2]*0.46).Tile(size[0]*0.97, size[1]*0.97)
		}
		if onEdge := size[1] > size[0]; onEdge {
			p.At(0, size[1]*0.45, 0).Pitch(-90).Tile(size[0], size[2]*0.95)
		}
		return
	}
	var points []vec3
	for corner := range 8 {
		half := stretched(size, vec3{float32(corner&1) - 0.5, float32(corner>>1&1) - 0.5, float32(corner>>2) - 0.5})
		worn := min(size[0], size[1], size[2]) * (0.12 + 0.22*mottle(half.Mul(90)))
		in := func(axis int) float32 { return half[axis] - float32(math.Copysign(float64(worn), float64(half[axis]))) }
		points = append(points, vec3{half[0], in(1), in(2)}, vec3{in(0), half[1], in(2)}, vec3{in(0), in(1), half[2]})
	}
	p.Hull(points)
}

// lamppost is a shepherd's crook that stands in the middle of its size, and holds a paper lantern out in front.
func (j job) lamppost(p pen) {
	const ribs = 7
	reach, thick := j.z*0.18, min(j.y*0.018, j.x/4)
	neck, foot := j.y-reach-thick, p.At(0, -j.y/2, 0)
	foot.With(wood(walnut)).Lathe(8, vec2{thick * 1.7, -0.3}, vec2{thick * 1.25, j.y * 0.2}, vec2{thick, neck}, vec2{0, neck + thick})
	foot.At(0, neck-thick, 0).With(brass).Cylinder(thick*1.25, thick*2)
	bent(foot.Yaw(-90).With(iron), thick*0.45, append(mesh.Arc(vec2{reach, neck}, vec2{reach, reach}, 180, 0, 8), mesh.Arc(vec2{reach * 1.7, neck}, vec2{reach, reach}.Mul(0.3), -30, -220, 4)...))
	r := min(j.z*0.17, j.y*0.09)
	lantern := p.At(0, j.y/4, 2*reach)
	cordage(lantern.With(felt(tar)), thick*0.15, vec3{0, -r * 1.5, 0}, vec3{0, neck - j.y*0.75, 0})
	profile := mesh.Arc(vec2{}, vec2{r, r * 1.15}, -65, 65, ribs)
	lit(lantern, glowing(j.colour(flame).Mixed(chalk, 0.25), 150), r*3, func(p pen) { p.Lathe(12, profile...) })
	for _, rib := range profile[1:ribs] {
		lantern.With(glowing(j.colour(flame).Scaled(0.7), 90)).Lathe(12, vec2{rib[0] + r*0.02, rib[1] - r*0.02}, vec2{rib[0] + r*0.02, rib[1] + r*0.02})
	}
	for _, end := range bothWays() {
		lantern.At(0, end*r*1.08, 0).With(wood(tar)).Cylinder(r*0.46, r*0.14)
	}
	lantern.With(felt(red)).Lathe(5, vec2{0, -r * 2}, vec2{r * 0.14, -r * 2}, vec2{0, -r * 1.3})
}

// grindstone turns about Z, on an axle with a crank in front.
func (j job) grindstone(p pen) {
	const sectors = 10
	r, wheel := j.x/2, p.Pitch(90)
	edge := min(r*0.06, j.z/4)
	// Its sectors differ, so that it is seen to turn.
	wheel.With(stone(j.colour(sand.Mixed(granite, 0.5)))).Lathe(28, vec2{0, -j.z / 2}, vec2{r - edge, -j.z / 2}, vec2{r, edge - j.z/2}, vec2{r, j.z/2 - edge}, vec2{r - edge, j.z / 2}, vec2{0, j.z / 2})
	for _, side := range bothFaces(p) {
		face := side.At(0, 0, j.z/2)
		face.With(wood(oak)).Box(r*0.42, r*0.42, r*0.1)
		for i := range sectors {
			face.Roll(360*float32(i)/sectors).At(0, 0, 0.002).With(stone(granite.Scaled(0.75*j.vary(0.2)))).Decal(vec2{r * 0.3, 0}, vec2{r * 0.86, r * 0.14}, vec2{r * 0.85, r * 0.2})
		}
	}
	wheel.With(iron).Cylinder(r*0.06, r*1.6)
	p.At(0, r*0.18, r*0.8).With(iron).Box(r*0.12, r*0.52, r*0.05)
	wheel.At(0, r, -r*0.36).With(paint(red)).Capsule(r*0.065, r*0.42)
}

// grindframe carries a grindstone of half its height at its middle. A blade rests on top of that, under a drip can.
func (j job) grindframe(p pen) {
	r, thick := j.y/4, min(j.y*0.055, j.z/6)
	timber, rail := p.With(wood(j.colour(oak))), j.z*0.27
	for _, side := range bothWays() {
		timber.At(0, -thick*0.9, side*rail).Box(j.x*0.9, thick, thick)
		p.At(0, -thick*0.1, side*rail).With(brass).Box(thick*1.5, thick, thick*0.8)
		timber.At(side*j.x*0.38, -thick*1.8, 0).Shaded(0.9).Box(thick, thick, j.z*0.8)
	}
	corners(func(x, z float32) {
		leg, length := spanning(timber.Shaded(j.vary(0.08)), vec3{x * j.x * 0.46, -j.y * 0.54, z * j.z * 0.44}, vec3{x * j.x * 0.34, -thick, z * rail})
		leg.Box(thick*0.9, length, thick*0.9)
	})
	p.At(0, -r*0.6, 0).With(wood(tar)).Prism(rail*1.4, vec2{-r * 1.1, 0}, vec2{-r * 0.7, -r * 0.55}, vec2{r * 0.7, -r * 0.55}, vec2{r * 1.1, 0})
	p.At(-j.x*0.15, -j.y*0.43, j.z*0.4).Roll(9).With(wood(pine)).Box(j.x*0.6, thick*0.4, thick*1.7)
	cordage(p.With(iron), thick*0.12, vec3{j.x * 0.12, -j.y * 0.39, j.z * 0.4}, vec3{0, -thick, j.z * 0.4})

	timber.At(-j.x*0.38, j.y*0.2, 0).Box(thick*0.9, j.y*0.6, thick*0.9)
	timber.At(-j.x*0.24, j.y*0.47, 0).Box(j.x*0.36, thick*0.7, thick*0.7)
	p.At(-j.x*0.1, j.y*0.33, 0).With(brass).Lathe(10, vec2{0, 0}, vec2{r * 0.17, r * 0.18}, vec2{r * 0.19, r * 0.48}, vec2{0, r * 0.48})
	blade := p.At(0, r*1.02, 0).Roll(-10)
	blade.Pitch(-90).With(enamel(flint.Scaled(1.3))).Prism(r*0.05, vec2{-r * 0.75, -r * 0.09}, vec2{-r * 0.05, -r * 0.2}, vec2{r * 0.12, 0}, vec2{-r * 0.05, r * 0.2}, vec2{-r * 0.75, r * 0.09})
	blade.At(-r*0.7-j.x*0.11, 0, 0).Roll(90).With(paint(russet)).Capsule(r*0.08, j.x*0.26)
}

// windpump is a trestle tower with a gallery and a tail. Its shaft ends at the front of its size, a tenth of its height below the top.
func (j job) windpump(p pen) {
	const stages = 4
	foot, deck, thick := p.At(0, -j.y/2, 0), j.y*0.78, min(j.x, j.y/3)*0.055
	girth := func(up float32) float32 { return 0.46 - 0.33*up*(1.25-0.25*up) }
	for side := range 4 {
		corner := func(stage, n int) vec3 {
			up, on := float32(stage)/stages, mesh.Round(45+90*float32(side+n)).Mul(math.Sqrt2)
			return vec3{on[0] * j.x * girth(up), up*(deck+0.3) - 0.3, on[1] * j.z * girth(up)}
		}
		for stage := range stages {
			braces := foot.With(wood(oak)).Shaded(j.vary(0.1))
			spar(foot.With(wood(walnut)), corner(stage, 0), corner(stage+1, 0), thick)
			spar(braces, corner(stage+1, 0), corner(stage+1, 1), thick*0.75)
			spar(braces, corner(stage, 0), corner(stage+1, 1), thick*0.5)
			spar(braces, corner(stage, 1), corner(stage+1, 0), thick*0.45)
		}
	}
	j.sized(j.x*0.5, thick, j.z*0.5).planking(foot.At(0, deck, 0), oak)
	r, head := j.x*0.16, foot.At(0, j.y*0.9, 0)
	foot.With(paint(j.colour(chalk))).Lathe(8, vec2{r * 1.1, deck}, vec2{r * 0.9, j.y * 0.93})
	foot.With(glaze(russet)).Lathe(8, vec2{0, j.y * 0.93}, vec2{r * 1.4, j.y * 0.925}, vec2{r * 0.5, j.y * 0.97}, vec2{0, j.y})
	head.Pitch(90).With(iron).Cylinder(thick*0.5, j.z)
	head.At(0, 0, -j.z*0.3).Yaw(90).With(paint(russet)).Prism(thick*0.4, vec2{0, -r * 0.3}, vec2{r * 2.6, -r * 1.3}, vec2{r * 2, 0}, vec2{r * 2.6, r * 1.3}, vec2{0, r * 0.3})
	foot.At(0, deck/2, 0).With(iron).Rod(thick*0.25, deck)
	foot.With(stone(granite)).Lathe(10, vec2{r * 1.5, -0.3}, vec2{r * 1.4, r * 1.3}, vec2{r * 1.05, r * 1.3}, vec2{r, r * 0.9})
	foot.With(enamel(cornflower)).Lathe(10, vec2{r * 1.05, r}, vec2{0, r})
	j.darkenFoot(p)
}

// vane is a gilded cockerel on an arrow that points along -Z. It pivots at the middle of the bottom of its size.
func (j job) vane(p pen) {
	side := p.At(0, -j.y/2, 0).Yaw(90).With(mesh.Finish{Colour: j.colour(brass.Colour), Surface: mesh.Surface{Gloss: 170, Metal: 120}})
	// cut takes an outline in hundredths of the size, with X forwards.
	cut := func(p pen, thickness float32, outline ...vec2) {
		for i, point := range outline {
			outline[i] = vec2{point[0] * j.z, point[1] * j.y}.Mul(0.01)
		}
		p.Prism(j.x*thickness, outline...)
	}
	arrow := side.With(iron)
	cut(arrow, 0.3, vec2{-1.5, 0}, vec2{1.5, 0}, vec2{1.5, 40}, vec2{-1.5, 40})
	cut(arrow, 0.35, vec2{-42, 14.5}, vec2{38, 14.5}, vec2{38, 17.5}, vec2{-42, 17.5})
	cut(side, 0.5, vec2{33, 8}, vec2{50, 16}, vec2{33, 24}, vec2{36, 16})
	cut(side, 0.5, vec2{-50, 7}, vec2{-34, 8}, vec2{-27, 16}, vec2{-34, 24}, vec2{-50, 25}, vec2{-43, 16})
	cut(side, 1, mesh.Arc(vec2{2, 51}, vec2{21, 16}, 0, 330, 11)...)
	cut(side, 0.8, vec2{6, 58}, vec2{22, 50}, vec2{25, 66}, vec2{25, 84}, vec2{20, 89}, vec2{13, 85})
	cut(side, 0.5, vec2{24, 78}, vec2{34, 80}, vec2{24, 85})
	comb := side.With(enamel(red))
	cut(comb, 0.5, vec2{12, 84}, vec2{25, 85}, vec2{27, 95}, vec2{21, 93}, vec2{18, 100}, vec2{15, 93}, vec2{9, 95})
	cut(comb, 0.5, vec2{24, 78}, vec2{24, 69}, vec2{29, 71})
	cut(arrow, 0.9, mesh.Arc(vec2{20, 82}, vec2{1.6, 1.6}, 0, 300, 5)...)
	for i := range 4 {
		root, way := vec2{-12, 52}, mesh.Round(108+24*float32(i)).Mul(44-3*float32(i))
		bulge := vec2{way[1], -way[0]}
		cut(side.Shaded(1-0.08*float32(i%2)), 0.6-0.08*float32(i), root, root.Add(way.Mul(0.45)).Add(bulge.Mul(0.16)), root.Add(way.Mul(0.85)).Add(bulge.Mul(0.1)), root.Add(way).Sub(bulge.Mul(0.18)), root.Add(way.Mul(0.6)).Sub(bulge.Mul(0.1)))
	}
}
