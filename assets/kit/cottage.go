package kit

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// The shares of a cottage's size that its walls fill.
const cottageWidth, cottageHeight, cottageDepth = 0.85, 0.45, 0.75

var cornflower, rambler = mesh.Colour{0x58, 0x88, 0xa8}, mesh.Colour{0xf0, 0x88, 0xa0}

// cottage is limewashed, under deep thatch that lifts like an eyebrow over the door.
func (j job) cottage(p pen) {
	sketched(p, 0.06)
	x, y, z, foot := j.x*cottageWidth, j.y*cottageHeight, j.z*cottageDepth, p.At(0, -j.y/2, 0)
	limewash, post := stone(j.colour(chalk.Mixed(plaster, 0.5))), min(0.2, x/12, z/12)
	foot.At(0, y/2, 0).With(limewash).Box(x-post/2, y, z-post/2)
	foot.At(0, y, z/2-post*1.25).With(limewash).Coarsely().Prism(post*2, vec2{-x * 0.27, 0}, vec2{x * 0.27, 0}, vec2{x * 0.1, y * 0.32}, vec2{-x * 0.1, y * 0.32})
	foot.At(0, -y*0.02, 0).With(mortar(granite)).Box(x-post/4, y*0.36, z-post/4)
	eachSide(foot, x, z, func(face pen, width float32) {
		j.courses(face.At(0, y*0.08, 0.01), width, y*0.16, 0.5, 0.25, stone(granite.Mixed(sand, 0.3)))
		face.At((width-post)/2, y/2, -post/2).With(wood(walnut)).Box(post, y, post)
		j.stud(face.At(0, 0, -0.01), vec2{-width / 2, y * 0.82}, vec2{width / 2, y * 0.82}, post*0.8)
		windows := 1
		if width == x {
			windows = 2
		}
		for i := range windows {
			j.cottageWindow(face.At(middleOf(i, windows, width*0.6), y*0.52, -post/4), min(y*0.3, width*0.2), true)
		}
	})
	front := foot.At(0, 0, z/2)
	j.cottageWindow(front.At(0, y*1.03, -post/4), y*0.19, false)
	j.cottageDoor(front, y*0.66)
	j.thatch(p)
	j.chimney(foot.At(j.x*0.25, 0, 0))
	j.darkenFoot(p)
}

// cottageWindow is square. One downstairs has shutters and a box of flowers.
func (j job) cottageWindow(face pen, side float32, downstairs bool) {
	lit(face.At(0, 0, 0.03), glowing(flame, 120), side*1.3, func(p pen) { p.Coarsely().Tile(side, side) })
	frame := face.At(0, 0, 0.04).With(wood(walnut))
	for _, turn := range [...]float32{0, 90} {
		frame.Roll(turn).Coarsely().Box(side, side*0.06, 0.04)
		for _, way := range bothWays() {
			frame.Roll(turn).At(0, way*side/2, 0).Box(side*1.12, side*0.11, 0.1+turn/9000)
		}
	}
	if !downstairs {
		return
	}
	for _, way := range bothWays() {
		for board := range 2 {
			face.At(way*side*(0.68+0.22*float32(board)), 0, 0.04).With(paint(cornflower)).Shaded(j.vary(0.07)).Box(side*0.21, side*1.04, 0.06)
		}
	}
	trough := face.At(0, -side*0.68, side*0.14)
	trough.With(wood(oak)).Box(side*1.2, side*0.22, side*0.28)
	for i := range 5 {
		j.posy(trough.At(middleOf(i, 5, side*0.24), side*0.16, side*0.04), side*0.17)
	}
}

// posy is a tuft of leaves with roses in it.
func (j job) posy(p pen, r float32) {
	if p.Coarse() {
		p.Pitch(60).With(felt(leaf)).Lathe(4, vec2{r * 1.1, -r * 0.3}, vec2{0, r * 0.8})
		p.Pitch(60).With(felt(rambler)).Lathe(3, vec2{r * 0.55, r * 0.6}, vec2{0, r})
		return
	}
	j.lump(p.With(felt(leaf)).Shaded(j.vary(0.15)), vec3{r, r * 0.8, r * 0.8}, 9)
	for range 3 {
		petals := [...]mesh.Colour{rambler, {0xe0, 0x50, 0x60}, {0xff, 0xd8, 0xd8}}[j.dice.IntN(3)]
		p.Yaw(j.stray(75)).Pitch(55+j.stray(50)).At(0, r*0.8, 0).With(felt(petals)).Lathe(5, vec2{r * 0.32, 0}, vec2{0, r * 0.22})
	}
}

// cottageDoor stands on the pen, under a climbing rose.
func (j job) cottageDoor(sill pen, height float32) {
	const boards, posies = 5, 17
	r := height * 0.26
	for i := range boards {
		x := middleOf(i, boards, 2*r/boards)
		tall := height - r + float32(math.Sqrt(float64(r*r-x*x))) + r*0.1
		sill.At(x, tall/2, 0).With(paint(cornflower)).Shaded(j.vary(0.07)).Box(2*r/boards, tall, 0.1)
	}
	dressed := stone(granite.Mixed(sand, 0.5))
	j.voussoirs(sill.At(0, height-r, 0).With(dressed), r, r*0.36, 0.2)
	for _, side := range bothWays() {
		sill.At(side*r*1.18, (height-r)/2, 0).With(dressed).Box(r*0.36, height-r, 0.2)
	}
	sill.At(r*0.6, height*0.45, 0.08).With(brass).Capsule(r*0.08, 0)
	sill.At(0, 0, r*0.5).With(dressed).Box(r*2.8, r*0.3, r*1.1)
	for i := range posies {
		along := float32(i) / posies
		at := vec2{-r * 1.62, along * 2 * (height - r)}
		if along > 0.5 {
			at = mesh.Round(180 - 300*(along-0.5)).Mul(r * 1.62).Add(vec2{0, height - r})
		}
		j.posy(sill.At(at[0]+j.stray(r*0.14), at[1], 0.1), r*0.36*j.vary(0.25))
	}
}

// thatch is a plump hipped roof in courses, with a scalloped ridge.
func (j job) thatch(p pen) {
	columns := 120
	if p.Coarse() {
		columns = 40
	}
	// on is a share of the way round, a share of the way up, and some way proud of the straw.
	on := func(round, up, proud float32) vec3 {
		way := mesh.Round(360 * round)
		way = way.Mul(1 / float32(math.Pow(math.Pow(float64(way[0]), 6)+math.Pow(float64(way[1]), 6), 1.0/6)))
		x, in := way[0]*j.x*(0.5-0.19*up*(0.5+0.5*up)+proud), up*(0.72+0.28*up*up)
		brow := clamped(way[1]) * max(1-up*1.5, 0) * (1 + mesh.Round(min(mgl32.Abs(x)/j.x*720, 180))[0]) / 2
		return vec3{x, j.y * (0.4 + 0.46*up + 0.165*brow + proud*up), way[1] * j.z * (0.5*(1-in) + proud*clamped(6-6*up))}
	}
	type row struct{ up, proud, shade, scallop float32 }
	m, straw := p.Mesh(), hay.Mixed(umber, 0.45)
	m.Material.Grained = true
	for _, course := range [][]row{
		{{0.04, -0.13, 0.5, 0}, {-0.06, -0.045, 0.6, 0}},
		{{-0.06, -0.045, 0.66, 0}, {-0.035, -0.012, 0.82, 0}, {0.02, 0, 1.05, 0}, {0.14, 0, 1, 0}, {0.27, -0.004, 0.8, 0}},
		{{0.24, -0.004, 0.7, 0}, {0.255, 0.009, 1.06, 0}, {0.4, 0.004, 1, 0}, {0.53, -0.004, 0.8, 0}},
		{{0.5, -0.004, 0.7, 0}, {0.515, 0.009, 1.08, 0}, {0.66, 0.004, 1, 0}, {0.86, -0.004, 0.8, 0}},
		{{0.8, -0.004, 0.55, 1}, {0.81, 0.016, 0.86, 1}, {0.92, 0.018, 0.92, 0}, {0.98, 0.014, 0.95, 0}, {1, 0.014, 0.95, 0}},
	} {
		for r, row := range course {
			for i := range columns + 1 {
				round := float32(i) / float32(columns)
				up := row.up - row.scallop*0.035*(1+mesh.Round(round * 360 * 20)[0])
				at, streak := on(round, up, row.proud), mottle(vec3{float32(i%columns) * 120 / float32(columns) * 1.7, course[0].up * 40, 0})
				below, above := course[max(r-1, 0)], course[min(r+1, len(course)-1)]
				slope := on(round, above.up, above.proud).Sub(on(round, below.up, below.proud))
				m.Vertices = append(m.Vertices, mesh.Vertex{
					Position: at.Sub(vec3{0, j.y / 2, 0}), Normal: unit(slope.Cross(on(round+0.01, up, row.proud).Sub(on(round-0.01, up, row.proud)))),
					UV: vec2{round * 60, up * 0.5}, Colour: straw.Mixed(moss, 0.5*clamped(3*mottle(at)-2)).Scaled(row.shade * (0.85 + 0.3*streak)), Openness: 255,
				})
				if here, under := uint32(len(m.Vertices)-1), uint32(len(m.Vertices)-2-columns); r > 0 && i > 0 {
					m.Indices = append(m.Indices, here, under, under-1, here, under-1, here-1)
				}
			}
		}
	}
}

// chimney rises through the ridge from a pen on the ground. Its pot ends at the top of the size.
func (j job) chimney(p pen) {
	flue := min(j.x*0.11, j.y/7)
	j.sized(flue, j.y*0.22, flue).brickwork(p.At(0, j.y*0.83, 0), russet)
	p.At(0, j.y*0.94, 0).With(stone(granite)).Box(flue*1.25, j.y*0.02, flue*1.25)
	p.With(glaze(clay)).Lathe(10, vec2{flue * 0.3, j.y * 0.95}, vec2{flue * 0.22, j.y * 0.99}, vec2{flue * 0.28, j.y}, vec2{flue * 0.18, j.y}, vec2{0, j.y * 0.96})
}
