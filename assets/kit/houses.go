package kit

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// shingles cover a face from its foot up, narrowing from one width to another.
func (j job) shingles(face pen, foot, head, y float32, colour mesh.Colour) {
	rows, height := fit(y, 0.42, 20)
	ragged := job{dice: rand.New(rand.NewPCG(j.dice.Uint64(), 0))} // apart, since a coarse pen has no use for them
	for row := range rows {
		width := foot + (head-foot)*float32(row)/float32(rows)
		count, _ := fit(width, max(0.46, height), 32)
		j.bond(face.At(0, middleOf(row, rows, height), height*0.1).Pitch(-8), row, count, width, colour, func(shingle pen, width float32) {
			long := height * 1.15
			if !face.Coarse() {
				long *= ragged.vary(0.08)
			}
			shingle.At(0, (height-long)/2, 0).Coarsely().Tile(width, long)
			// Its head lies in the shade of the row above.
			drawn := face.Mesh().Vertices
			for k := len(drawn) - 2; k < len(drawn); k++ {
				drawn[k].Colour = drawn[k].Colour.Scaled(0.8)
			}
		})
	}
}

// gabled is a roof with its ridge along X.
func (j job) gabled(p pen, colour, walls mesh.Colour) {
	eaves, board := min(0.4, j.x/8, j.z/8), min(0.22, j.y/6)
	slope, pitch := vec2{j.z / 2, j.y}.Len(), mgl32.RadToDeg(float32(math.Atan2(float64(j.z/2), float64(j.y))))
	half, top := j.z/2-eaves/2, j.y/2-board
	p.Yaw(90).With(stone(walls)).Coarsely().Prism(j.x-2*eaves, vec2{-half, -j.y / 2}, vec2{half, -j.y / 2}, vec2{0, top})
	for _, side := range bothWays() {
		face := p.Yaw(90-90*side).At(0, 0, j.z/4).Pitch(-pitch)
		face.At(0, 0, -board/4).With(wood(tar)).Coarsely().Box(j.x-board, slope, board/2)
		j.shingles(face, j.x-board, j.x-board, slope, colour)
		for _, end := range bothWays() {
			face.At(end*(j.x-board*0.6)/2, 0, side*0.003).With(wood(tar.Mixed(oak, 0.4))).Box(board*(0.6+0.02*side), slope+board, board*1.2)
		}
		gable := p.Yaw(90*side).At(0, 0, j.x/2-eaves+0.03)
		collar := -j.y * 0.02
		j.stud(gable, vec2{-half, board/2 - j.y/2}, vec2{half, board/2 - j.y/2}, board)
		j.stud(gable, vec2{-half * 0.45, collar}, vec2{half * 0.45, collar}, board*0.8)
		j.stud(gable, vec2{0, collar}, vec2{0, top - board}, board*0.8)
		for _, way := range bothWays() {
			j.stud(gable.At(0, 0, -0.004), vec2{way * half * 0.36, -j.y / 2}, vec2{way * half * 0.36, collar}, board*0.8)
		}
		if j.y > 2 && j.z > 3 {
			j.casement(gable.At(0, -j.y*0.24, 0), min(half*0.3, 0.8), min(j.y*0.26, 1), slate)
		}
	}
	p.At(0, j.y/2, 0).Pitch(45).With(stone(colour.Scaled(0.75))).Box(j.x, board, board)
}

// roof has its ridge along its longer side.
func (j job) roof(p pen) {
	j, p = j.lengthwise(p)
	j.gabled(p, j.colour(slate), plaster)
}

// doorway stands on the pen, against a wall.
func (j job) doorway(sill pen, height float32) {
	r := height * 0.27
	leaf := append(mesh.Arc(vec2{0, height - r}, vec2{r, r}, 0, 180, 6), vec2{-r, 0}, vec2{r, 0})
	sill.With(wood(slate.Mixed(tar, 0.3))).Prism(0.1, leaf...)
	j.voussoirs(sill.At(0, height-r, 0).With(stone(plaster)), r, r*0.36, 0.16)
	for _, y := range [...]float32{0.2, 0.62} {
		sill.At(0, height*y, 0.06).With(iron).Coarsely().Tile(r*1.8, height*0.045)
	}
}

// house has its door and a gable to the front. Its upper floors overhang the brick one, and it leans.
func (j job) house(p pen) {
	attic, jetty := min(j.x*0.68, j.y*0.42), min(0.35, j.x/12, j.z/12)
	walls := j.y - attic
	ground, foot := min(2.6, walls/2), p.At(0, -j.y/2, 0)
	x, z, lean := j.x-2*jetty, j.z-2*jetty, j.stray(0.05)
	tiles := [...]mesh.Colour{slate, russet, slate.Scaled(0.85), oak}[j.dice.IntN(4)]

	j.sized(x-2*jetty, ground, z-2*jetty).brickwork(foot.At(0, ground/2, 0), russet)
	front := foot.At(0, 0, z/2-jetty)
	j.doorway(front.At(-x*0.18, 0, 0), ground*0.76)
	j.casement(front.At(x*0.18, ground*0.55, 0), min(x*0.15, 0.9), ground*0.34, moss)
	eachSide(foot.At(0, ground, 0), x, z, func(face pen, width float32) {
		count, each := fit(width-4*jetty, 1.7, 12)
		for i := 0; i <= count && !p.Coarse(); i++ {
			face.At(middleOf(i, count+1, each), 0, 0).Yaw(90).With(wood(tar)).Coarsely().Prism(jetty/2, vec2{}, vec2{jetty, -jetty * 1.6}, vec2{jetty, 0})
		}
	})
	j.sized(x, walls-ground, z).framed(foot.At(0, (walls+ground)/2, 0), j.colour(plaster))
	j.sized(j.z, attic, j.x).gabled(foot.At(0, walls+attic/2, 0).Yaw(90), tiles, j.colour(plaster))

	flue := min(0.8, j.x/7)
	chimney := foot.At(x*0.24, j.y-attic*0.35, -z*0.2)
	j.sized(flue, attic*0.9, flue).brickwork(chimney.Coarsely(), russet)
	chimney.At(0, attic*0.45, 0).With(stone(granite)).Box(flue*1.25, flue/4, flue*1.25)
	chimney.At(0, attic*0.45, 0).With(glaze(clay)).Lathe(7, vec2{flue * 0.3, 0}, vec2{flue * 0.22, flue * 0.8}, vec2{0, flue * 0.8})
	j.darkenFoot(p)
	for i := range p.Mesh().Vertices {
		at := &p.Mesh().Vertices[i].Position
		at[0] += lean * (at[1] + j.y/2)
	}
}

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
		cloth := felt(j.colour(plaster).Scaled(j.vary(0.05)))
		cloth.Surface.Emission = 24 // for the light that comes through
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
