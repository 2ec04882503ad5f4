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
	for v := range vertices(p) {
		v.Position[0] += lean * (v.Position[1] + j.y/2)
	}
}
