package kit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// thicket is a dome of leaves round a hollow, with berries, and shoots that arch out of it.
func (j job) thicket() *mesh.Mesh {
	const ring, crest = 9, 3
	type detail struct {
		leafage
		shoots, berries int
		coarseness      float32 // of the next, as a share of the width
	}
	width := min(j.x, j.z)
	radius := width * 0.19
	bush := canopy{
		job: j, centre: vec3{0, -j.y * 0.3, 0}, radii: vec3{j.x / 2, j.y * 0.8, j.z / 2},
		shape: vec3{1, min(j.y*0.34/radius, 3), 1}, tints: tintsOf(j.colour(mesh.Colour{0x58, 0x98, 0x50})),
	}
	for i := range ring + crest {
		on, y := mesh.Round(360*float32(i)/ring+j.stray(8)).Mul(0.32*j.vary(0.1)), j.y*(0.13*float32(i%2)-0.26)
		if i >= ring {
			on, y = mesh.Round(360*float32(i)/crest+j.stray(20)).Mul(0.14), j.y*0.15*j.vary(0.35)
		}
		bush.clumps = append(bush.clumps, clump{vec3{on[0] * j.x, y, on[1] * j.z}, radius * j.vary(0.14), j.stray(0.2)})
	}
	return graded("greenwood", []detail{
		{leafage{orb20, 1, 0.72, 44, 0.42, true}, 9, 54, 0.005},
		{leafage{orb20, 1, 0.8, 20, 0.5, false}, 5, 18, 0.02},
		{leafage{orb20, 3, 0.95, 4, 0.62, false}, 0, 6, 0.06},
		{leafage{orb32, 12, 1.05, 0, 0, false}, 0, 0, 0},
	}, func(m *mesh.Mesh, d detail) float32 {
		bush.draw(m, d.leafage)
		for i := range d.shoots {
			bush.shoot(m, bush.clumps[len(bush.clumps)-1-i], d.close)
		}
		for i := range d.berries {
			bush.berry(m, i, d.close)
		}
		m.Loosen(func(at vec3) float32 { return 0.09 * (at[1] + j.y/2) })
		return d.coarseness * width
	})
}

// shoot is pairs of young leaves, along an arch that springs from a clump.
func (c *canopy) shoot(m *mesh.Mesh, from clump, rounded bool) {
	const pairs = 4
	out := unit(vec3{from.centre[0], 0, from.centre[2]})
	aside, at := out.Cross(upwards), from.centre.Add(stretched(unit(out.Add(vec3{0, 1.6, 0})), c.shape).Mul(from.radius*0.7))
	for i := range pairs {
		rise := mesh.Round(75 - 20*float32(i))
		along := out.Mul(rise[0]).Add(upwards.Mul(rise[1])).Mul(from.radius * (0.36 - 0.04*float32(i)))
		stalk := c.vertex(at, upwards, from.warmth+0.1*float32(i))
		drawLeaf(m, stalk, along, aside.Mul(along.Len()*(0.05+0.25*float32(i/(pairs-1)))), rounded)
		for _, way := range bothWays() {
			spread := along.Mul(0.5).Add(aside.Mul(way * along.Len() * 0.9))
			drawLeaf(m, stalk, spread, unit(spread.Cross(aside.Cross(along))).Mul(0.28*spread.Len()), rounded)
		}
		at = at.Add(along.Mul(0.85))
	}
}

// berry hangs on the outside, in a bunch of three.
func (c *canopy) berry(m *mesh.Mesh, index int, round bool) {
	bunch := index / 3
	k, ball := c.clumps[bunch*5%len(c.clumps)], orb8
	if round {
		ball = orb20
	}
	way := unit(unit(k.centre.Sub(c.centre)).Add(compass()[bunch].Mul(0.7)).Add(vec3{0, 0.3, 0}))
	radius := k.radius * 0.085
	at := k.centre.Add(stretched(way, c.shape).Mul(k.radius * 1.02)).Add(compass()[index].Mul(radius * 1.3))
	ball().draw(m, func(way vec3, _ vec2) mesh.Vertex {
		return mesh.Vertex{
			Position: at.Add(way.Mul(radius)), Normal: unit(way.Add(upwards)), UV: leafPatch.at(0.5, 0),
			Colour: mesh.Colour{0xc8, 0x28, 0x50}.Mixed(mesh.Colour{0xff, 0x80, 0x80}, 0.5*max(way[1], 0)), Openness: 255,
		}
	})
}

// boulder is an ellipsoid with faces worn flat, under a cap of moss.
func (j job) boulder() *mesh.Mesh {
	type detail struct {
		orb        func() *orb
		coarseness float32 // of the next, as a share of the width
	}
	const bulge = 1.07
	radii, start, faces := vec3{j.x / 2, j.y / 2, j.z / 2}, j.dice.IntN(900), make([]vec3, 17)
	for i := range faces { // each is its normal over its distance from the middle
		faces[i] = compass()[start+i].Mul(1 / (0.95 * j.vary(0.02)))
	}
	colour, patches := j.colour(mesh.Colour{0xb0, 0xa8, 0xa0}), vec3{j.stray(9), j.stray(9), j.stray(9)}
	stone := graded("rock", []detail{{orb300, 0.015}, {orb92, 0.07}, {orb32, 0}}, func(m *mesh.Mesh, d detail) float32 {
		d.orb().draw(m, func(way vec3, _ vec2) mesh.Vertex {
			face := slices.MaxFunc(faces, func(a, b vec3) int { return cmp.Compare(a.Dot(way), b.Dot(way)) })
			blotch := mottle(way.Mul(3.2).Add(patches))
			mossy := saturated(5 * (way[1] + 1.1*blotch - 1.1))
			green := mesh.Colour{0x62, 0x8c, 0x3c}.Mixed(mesh.Colour{0xa8, 0xb8, 0x50}, saturated(way[1]*blotch))
			return mesh.Vertex{
				Position: stretched(way, radii).Mul(min(1/face.Dot(way)+0.02*mossy, bulge)),
				Normal:   unit(shrunk(between(face, way, 0.15+0.5*mossy), radii).Mul(j.x)),
				Colour:   colour.Scaled(0.95+0.1*way[1]+0.1*face[0]*face[2]).Mixed(green, mossy), Openness: uint8(255 * saturated(0.9+0.6*way[1])),
			}
		})
		return d.coarseness * max(j.x, j.y, j.z)
	})
	stone.Project(rockRepeat)
	return stone
}

// toadstools are a family of spotted caps, the tallest in the middle.
func (j job) toadstools(p pen) {
	count, _ := fit(j.x*j.z, 0.09, 9)
	far := sketched(p, 0.03)
	for i := range count {
		out := float32(i) / float32(count)
		on, h := mesh.Round(137.5*float32(i)).Mul(min(2*out, 0.28+0.1*out)), j.y*(1-0.65*out)*j.vary(0.08)
		r, foot := min(h*0.5, j.x*0.3), p.At(on[0]*j.x, -j.y/2, on[1]*j.z).Yaw(-137.5*float32(i)).Roll(-5-20*out)
		dome, skin := vec2{r, h * (0.3 + 0.2*out)}, enamel(j.colour(red).Scaled(j.vary(0.08)))
		hem := h - dome[1]
		if far {
			foot.With(felt(chalk)).Lathe(3, vec2{r * 0.35, -h * 0.2}, vec2{r * 0.2, hem})
			foot.With(skin).Lathe(6, mesh.Arc(vec2{0, hem}, dome, 0, 90, 2)...)
			continue
		}
		foot.With(felt(chalk)).Lathe(7, vec2{r * 0.3, -h * 0.2}, vec2{r * 0.34, h * 0.1}, vec2{r * 0.2, hem})
		foot.With(felt(sand)).Lathe(11, vec2{0, hem + h*0.03}, vec2{r, hem})
		foot.With(skin).Lathe(11, mesh.Arc(vec2{0, hem}, dome, 0, 90, 4)...)
		for spot := range 9 {
			up := mesh.Round(14 + 7.5*float32(spot))
			slope := mgl32.RadToDeg(float32(math.Atan2(float64(up[1]*dome[0]), float64(up[0]*dome[1]))))
			size := r * (0.09 + 0.025*float32(spot%3))
			foot.Yaw(137.5*float32(spot)).At(0, hem+dome[1]*up[1], r*up[0]).Pitch(-slope).With(felt(chalk)).Decal(mesh.Arc(vec2{}, vec2{size, size}, 0, 300, 5)...)
		}
	}
}
