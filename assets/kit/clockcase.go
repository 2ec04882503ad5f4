package kit

import (
	"math"

	"tumbler/assets/mesh"
)

// clockcase is the frame of the whole clock, seen from within: a ring of arches under the ribs of a dome, and the stars beyond.
func (j job) clockcase(p pen) {
	const bays, steps, stars = 12, 14, 24
	r, half := j.x/2, mesh.Round(180.0/bays)
	wide := r * half[1] // half of a bay
	eaves, dark := j.y/2-min(r*0.75, j.y/3), light(j.colour(malachite), 10)
	spring, piers := eaves-wide*1.12, 2*j.y // which go on down until the fog has them
	for i := range bays {
		face := p.Yaw(360.0/bays*float32(i)).At(0, spring, -r*half[0])
		for _, ring := range [...]struct {
			inner, outer float32
			finish       mesh.Finish
		}{{0.93, 1, dark}, {0.9, 0.93, goldLeaf}, {0.84, 0.9, light(verdigris, 10)}, {0.78, 0.79, goldLeaf}} {
			ripple(face.With(ring.finish), wide*ring.inner, wide*ring.outer, 180, steps)
			for _, side := range bothWays() {
				face.At(side*wide*(ring.inner+ring.outer)/2, -piers/2, 0).With(ring.finish).Grid(1, 4, wide*(ring.outer-ring.inner), piers/4)
			}
		}
		curve := mesh.Arc(vec2{}, vec2{wide, wide}, 0, 180, steps)
		for k, to := range curve[1:] {
			face.With(dark).Decal(to, curve[k], vec2{curve[k][0], wide * 1.08}, vec2{to[0], wide * 1.08})
		}
		face.At(0, wide*1.1, 0).With(goldLeaf).Grid(1, 1, 2*wide, wide*0.04)
		for _, side := range bothWays() {
			face.At(side*wide*0.83, wide*0.88, r*0.004).With(light(opal, 110)).Decal(glyph("diamond", wide*0.08)...)
		}
		for range stars {
			star := p.Yaw(j.stray(180)).Pitch(90-72*float32(math.Sqrt(j.dice.Float64()))).At(0, 0, -min(r, j.y/2))
			star.With(light(snow, 200)).Decal(glyph("diamond", r*0.003*j.vary(0.55))...)
		}
		rib, dome := p.Yaw(360.0/bays*(float32(i)+0.5)).With(goldLeaf), mesh.Arc(vec2{0, eaves}, vec2{r, j.y/2 - eaves}, 0, 90, 6)
		for k, to := range dome[1:] {
			from, w := dome[k], wide*0.022
			facet(rib, vec3{-w, from[1], -from[0]}, vec3{w, from[1], -from[0]}, vec3{w, to[1], -to[0]}, vec3{-w, to[1], -to[0]})
		}
	}
	backdrop(p)
}
