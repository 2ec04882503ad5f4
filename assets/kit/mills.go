package kit

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// mill is a smock mill without its sails. Their shaft ends at the front of its size, a quarter of its
// width below the top.
func (j job) mill(p pen) {
	const sides, flat = 8, 0.828 // an octagon's side over its inner radius
	r, foot := j.x/2, p.At(0, -j.y/2, 0)
	neck := j.y - min(r*0.95, j.y/3)
	stage, low, high := neck*0.3, r*0.66, r*0.44
	tilt := mgl32.RadToDeg(float32(math.Atan2(float64(low-high), float64(neck-stage))))
	foot.Yaw(22.5).With(wood(tar)).Lathe(sides, vec2{low * 1.07, stage}, vec2{high * 1.07, neck})
	foot.Yaw(22.5).With(wood(oak)).Lathe(sides, vec2{0, stage - r*0.05}, vec2{r * 0.96, stage - r*0.05}, vec2{r * 0.96, stage}, vec2{0, stage})
	foot.Yaw(22.5).With(mortar(russet)).Lathe(sides, vec2{low * 1.07, 0}, vec2{low * 1.07, stage})
	for i := range sides {
		side, rail := foot.Yaw(45*float32(i)), min(1, r*0.25)
		j.bricks(side.At(0, stage/2, low+0.02), low*flat, stage, russet)
		smock := side.At(0, (stage+neck)/2, (low+high)/2).Pitch(-tilt)
		j.shingles(smock, low*flat, high*flat, neck-stage, j.colour(plaster))
		timber, corner := side.With(wood(tar)), func(radius, y float32) vec3 { return vec3{radius * flat / 2, y, radius} }
		spar(timber, corner(low, stage), corner(high, neck), r*0.06)
		spar(timber, corner(low, stage*0.55), corner(r*0.86, stage), r*0.04)
		spar(timber, corner(r*0.86, stage), corner(r*0.86, stage+rail), r*0.035)
		for _, up := range [...]float32{0.5, 1} {
			timber.At(0, stage+rail*up, r*0.86).Coarsely().Box(r*0.86*flat, r*0.025, r*0.025)
		}
		if i%2 == 0 {
			j.casement(smock.At(0, (neck-stage)*(0.2-0.35*float32(i/2%2)), 0.12), r*0.17, r*0.26, slate)
		}
	}
	j.doorway(foot.At(0, 0, low+0.04), min(2.2, stage*0.7))
	hood := j.y - neck
	foot.With(glaze(slate)).Lathe(12, vec2{0, neck}, vec2{r * 0.62, neck}, vec2{r * 0.6, neck + hood*0.3}, vec2{r * 0.42, neck + hood*0.66}, vec2{r * 0.1, neck + hood*0.9}, vec2{0, j.y})
	p.At(0, j.y/2-r/2, j.z/4).Pitch(90).With(wood(tar)).Cylinder(r*0.09, j.z/2)
	pennant(p.At(0, j.y/2-hood*0.1, 0), r*0.45, russet)
}

// sails are four lattices with canvas spread on them, about Z.
func (j job) sails(p pen) {
	const bars = 7
	r := j.x / 2
	p.Pitch(90).With(iron).Cylinder(r*0.06, j.z)
	for i := range 4 {
		arm := p.Roll(90*float32(i) + 25).With(wood(tar))
		arm.At(0, r*0.49, 0).Box(r*0.032, r*0.98, r*0.032)
		frame := arm.Yaw(12).With(wood(oak))
		for bar := range bars {
			y := r * (0.2 + 0.76*float32(bar)/(bars-1))
			spar(frame, vec3{-r * 0.05, y, 0}, vec3{r * 0.24, y, 0}, r*0.011)
		}
		for _, x := range [...]float32{-0.05, 0.24} {
			spar(frame, vec3{r * x, r * 0.2, 0}, vec3{r * x, r * 0.96, 0}, r*0.013)
		}
		cloth := shining(felt(j.colour(plaster).Scaled(j.vary(0.05))), 24) // for the light that comes through
		frame.At(r*0.125, r*0.6, -r*0.01).With(cloth).Coarsely().Box(r*0.21, r*0.68, r*0.004)
	}
}

// wheel is two rims on spokes with paddles between them, about Z.
func (j job) wheel(p pen) {
	const spokes = 8
	r, timber := j.x/2, j.colour(oak)
	thick := min(r*0.07, j.z/4)
	p.Pitch(90).With(wood(tar)).Box(r*0.14, j.z+thick, r*0.14)
	for _, side := range bothWays() {
		rim := p.At(0, 0, side*(j.z-thick*1.4)/2)
		rim.Pitch(90).With(iron).Lathe(8, vec2{0, -thick * 0.7}, vec2{r * 0.18, -thick * 0.7}, vec2{r * 0.18, thick * 0.7}, vec2{0, thick * 0.7})
		for i := range 2 * spokes {
			from, to := mesh.Round(180*float32(i)/spokes), mesh.Round(180*float32(i+1)/spokes)
			rim.With(wood(timber)).Shaded(j.vary(0.12)).Prism(thick, from.Mul(r*0.82), from.Mul(r*0.96), to.Mul(r*0.96), to.Mul(r*0.82))
			if i%2 == 0 {
				spar(rim.With(wood(timber)), from.Mul(r*0.55).Vec3(0), mesh.Round(180*float32(i+2)/spokes).Mul(r*0.55).Vec3(0), thick*0.7)
				rim.Roll(180*float32(i)/spokes).At(r*0.53, 0, 0).With(wood(tar)).Box(r*0.84, r*0.065, thick*1.25)
			}
		}
	}
	for i := range 3 * spokes {
		p.Roll(120*float32(i)/spokes).At(r*0.89, 0, 0).Roll(18).With(wood(timber.Mixed(tar, 0.4))).Shaded(j.vary(0.12)).Coarsely().Box(r*0.22, r*0.025, j.z-thick)
	}
}
