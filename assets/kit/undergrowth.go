package kit

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// thicket is a dome of leaves round a hollow, hung with berries.
func (j job) thicket() *mesh.Mesh {
	const ring, crest = 7, 2
	type detail struct {
		leafage
		berries    int
		berry      func() *orb
		coarseness float32 // of the next, as a share of the width
	}
	width := min(j.x, j.z)
	radius := min(width*0.15, j.y*0.4)
	bush := canopy{job: j, centre: vec3{0, -j.y * 0.25, 0}, radii: vec3{j.x / 2, j.y * 0.75, j.z / 2}, sway: 0.05 * j.y, tints: tintsOf(j.colour(mesh.Colour{0x48, 0x84, 0x50}))}
	for i := range ring + crest {
		on, y, warmth := mesh.Round(360*float32(i)/ring+j.stray(8)).Mul(0.3*j.vary(0.1)), j.y*(0.08*float32(i%2)-0.2), j.stray(0.2)
		if i >= ring {
			on, y = mesh.Round(360*float32(i)/crest+j.stray(30)).Mul(0.12), j.y*0.18
		}
		for k := range 3 {
			at := vec3{on[0] * j.x, y, on[1] * j.z}.Add(compass()[3*i+k].Mul(radius * 0.7))
			bush.clumps = append(bush.clumps, clump{at, radius * j.vary(0.14), warmth + j.stray(0.1)})
		}
	}
	return bush.leafy(graded("greenwood", []detail{
		{leafage{sprigPatch, 3, 1, 0.8}, 72, orb20, 0.008},
		{leafage{bunchPatch, 1, 1, 1.08}, 36, orb8, 0.035},
		{leafage{massPatch, 1, 3, 1.55}, 0, nil, 0},
	}, func(m *mesh.Mesh, d detail) float32 {
		bush.draw(m, d.leafage)
		for i := range d.berries {
			bush.berry(m, i, d.berry())
		}
		m.Loosen(func(at vec3) float32 { return 0.09 * (at[1] + j.y/2) })
		return d.coarseness * width
	}), new(mesh.Mesh))
}

// berry hangs on the outside, in a bunch of three.
func (c *canopy) berry(m *mesh.Mesh, index int, ball *orb) {
	bunch := index / 3
	k := c.clumps[bunch*5%len(c.clumps)]
	way := unit(unit(k.centre.Sub(c.centre)).Add(compass()[bunch].Mul(0.3)))
	radius := k.radius * 0.1
	at := k.centre.Add(way.Mul(k.radius * 0.98)).Add(compass()[index].Mul(radius * 1.3))
	ball.draw(m, func(way vec3) mesh.Vertex {
		return mesh.Vertex{
			Position: at.Add(way.Mul(radius)), Normal: unit(way.Add(upwards)), UV: plainPatch.middle,
			Colour: mesh.Colour{0xc8, 0x28, 0x50}.Mixed(mesh.Colour{0xff, 0x80, 0x80}, 0.5*max(way[1], 0)), Openness: 255,
		}
	})
}

// toadstools are a family of spotted caps, the tallest in the middle.
func (j job) toadstools(p pen) {
	count, _ := fit(j.x*j.z, 0.07, 9)
	far := sketched(p, 0.045)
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
