package kit

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// door is hinged at its -X edge.
func (j job) door(p pen) {
	count, each := fit(j.x, 0.28, 24)
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).With(paint(j.Tint.Mixed(walnut, 0.35))).Shaded(j.vary(0.07)).Box(each, j.y-0.02, j.z*0.7)
	}
	for _, end := range bothWays() {
		strap := p.At(-j.x/2, end*j.y*0.3, 0)
		strap.With(iron).Prism(j.z, vec2{0, -0.08}, vec2{j.x * 0.7, -0.035}, vec2{j.x * 0.78, 0}, vec2{j.x * 0.7, 0.035}, vec2{0, 0.08})
		strap.With(brass).Cylinder(j.z*0.65, 0.3)
		face := p.Yaw(90-90*end).At(0, 0, j.z*0.4)
		face.At(end*j.x*0.36, -j.y*0.06, 0.02).With(brass).Ring(0.06, 0.09, 0.03)
		j.emblem(face.At(0, j.y*0.1, 0), min(j.x, j.y)*0.16)
	}
}

// doorframe stands on its origin round an opening of x by y, with posts z thick.
func (j job) doorframe(p pen) {
	for _, side := range bothWays() {
		post := p.At(side*(j.x+j.z)/2, 0, 0)
		post.At(0, j.y/2, 0).With(wood(walnut)).Box(j.z, j.y, j.z+0.04)
		post.At(0, 0.15, 0).With(stone(cream)).Box(j.z+0.06, 0.3, j.z+0.12)
	}
	p.At(0, j.y+j.z/2, 0).With(wood(walnut)).Box(j.x+2.6*j.z, j.z, j.z+0.1)
}

func (j job) lift(p pen) {
	count, each := fit(j.x-0.3, 0.3, mostTiles)
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).With(wood(pine)).Shaded(j.vary(0.07)).Box(each, j.y-0.004, j.z*0.95)
	}
	eachSide(p, j.x-0.15, j.z-0.15, func(side pen, length float32) {
		side.With(paint(j.Tint.Scaled(0.85))).Box(length-0.15, j.y, 0.15)
		side.At(length/2, 0, 0).With(brass).Box(0.18, j.y+0.01, 0.18)
	})
	for _, side := range bothWays() { // so that it is no mere roof from below
		p.At(0, -j.y/2, 0).Yaw(side*mgl32.RadToDeg(float32(math.Atan2(float64(j.z), float64(j.x))))).With(iron).Box(vec2{j.x, j.z}.Len()*0.9, 0.06+0.005*side, 0.14)
	}
	j.emblem(p.At(0, j.y/2-0.006, 0).Pitch(-90), min(j.x, j.z)*0.18)
}

// track is a rail along Z.
func (j job) track(p pen) {
	p.With(iron).Box(j.x, j.y, j.z)
	count, each := fit(j.z, 1.2, mostTiles)
	for i := range count + 1 {
		p.At(0, 0, middleOf(i, count+1, each)).With(brass).Box(j.x*1.5, j.y*1.5, 0.1)
	}
}

func (j job) turntable(p pen) {
	r := j.x / 2
	p.With(wood(pine)).Cylinder(r*0.97, j.y)
	top := p.Pitch(-90)
	top.With(brass).Ring(r*0.93, r, j.y+0.01)
	for i := range 6 {
		top.Roll(60*float32(i)).At(0, 0, j.y/2).With(paint(j.Tint.Scaled(0.85))).Prism(0.012, vec2{0, r * 0.3}, vec2{r * 0.16, r * 0.88}, vec2{-r * 0.16, r * 0.88})
	}
	j.emblem(top.At(0, 0, j.y/2-0.006), r*0.24)
}

// dispenser is a pipe that stands on its origin, and bends over to a square chute with a mat under
// it. The mouth hangs above a point y up and z forward, and has room for a thing x wide.
func (j job) dispenser(p pen) {
	const pipe, board = 0.15, 0.05
	wide, tall := j.x+0.3, 0.8+j.x*0.2
	mouth := j.y + j.x*0.3
	top := mouth + tall - pipe*1.6
	p.With(iron).Lathe(12, vec2{0.36, 0}, vec2{0.33, 0.1}, vec2{pipe * 1.3, 0.3}, vec2{pipe, 0.34})
	p.At(0, top/2, 0).With(paint(sage)).Rod(pipe, top)
	p.At(0, top, j.z/2).Pitch(90).With(paint(sage)).Rod(pipe, j.z)
	p.At(0, top, 0).With(brass).Capsule(pipe*1.4, 0)
	for _, share := range [...]float32{0.35, 0.7} {
		p.At(0, top*share, 0).With(brass).Cylinder(pipe*1.25, 0.1)
	}

	chute, felted := p.At(0, mouth, j.z), sage.Scaled(0.9)
	chute.At(0, tall/2+board, 0).With(paint(felted)).Box(wide, tall, wide)
	chute.Pitch(90).With(enamel(ink)).Tile(wide, wide)
	eachSide(chute, wide, wide, func(face pen, width float32) {
		face.At(0, tall+board, 0).With(brass).Box(width+board, board*1.5, board)
		lip := face.At(0, -0.04, 0.04).Pitch(-25)
		lip.With(signal(flame)).Box(width+0.12, 0.24, board)
		lip.Yaw(180).At(0, 0.02, board*0.6).With(enamel(ink)).Tile(width+0.04, 0.22)
		returning(face.At(0, tall*0.56, 0.004).With(light(cream, 20)), min(wide, tall)*0.36)
	})

	mat := p.At(0, 0.012, j.z+0.3)
	mat.With(felt(cream)).Box(wide+0.3, 0.024, wide+0.6)
	mat.With(felt(felted)).Box(wide+0.16, 0.036, wide+0.46)
	returning(mat.At(0, 0.021, 0).Pitch(-90).With(felt(cream)), wide*0.42)
}

// returning draws an arrow that goes up, turns and comes back down, within a radius.
func returning(p pen, r float32) {
	bend := r * 0.5
	way := append([]vec2{{bend, -r * 0.85}}, mesh.Arc(vec2{0, r * 0.3}, vec2{bend, bend}, 0, 180, 6)...)
	stroke(p, append(way, vec2{-bend, -r * 0.25}), r*0.15)
	p.Decal(vec2{-bend - r*0.48, -r * 0.25}, vec2{-bend, -r}, vec2{-bend + r*0.48, -r * 0.25})
}
