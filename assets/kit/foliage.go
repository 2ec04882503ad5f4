package kit

import (
	"math"
	"slices"

	"tumbler/assets/mesh"
)

// patch is a part of the greenwood sheet, by its middle and half its size.
type patch struct{ middle, half vec2 }

var (
	barkPatch   = patch{vec2{0.0635, 0}, vec2{0.054, 1}}
	birchPatch  = patch{vec2{0.1875, 0}, vec2{0.054, 1}}
	sprigPatch  = patch{vec2{0.4375, 0.1875}, vec2{0.182, 0.182}}
	bunchPatch  = patch{vec2{0.8125, 0.1875}, vec2{0.182, 0.182}}
	massPatch   = patch{vec2{0.4375, 0.5625}, vec2{0.182, 0.182}}
	needlePatch = patch{vec2{0.8125, 0.5625}, vec2{0.17, 0.17}}
	frondPatch  = patch{vec2{0.4375, 0.875}, vec2{0.15, 0.1}}
	plainPatch  = patch{middle: vec2{0.8125, 0.875}}
)

func (p patch) at(x, y float32) vec2 {
	return vec2{p.middle[0] + x*p.half[0], p.middle[1] + y*p.half[1]}
}

// tints run from a colour's deep, cool shade to its sunlit warmth.
type tints [64]mesh.Colour

func tintsOf(c mesh.Colour) *tints {
	var shade mesh.Colour
	for i, channel := range c {
		shade[i] = uint8(0.78 * float32(channel) * float32(channel) / float32(max(c[0], c[1], c[2], 1)))
	}
	shade = shade.Mixed(mesh.Colour{0x28, 0x60, 0x70}, 0.2)
	sunlit, all := c.Mixed(mesh.Colour{0xff, 0xf4, c.Scaled(1.2)[2]}, 0.45), new(tints)
	for i := range len(all) / 2 {
		share := float32(2*i) / float32(len(all))
		all[i], all[i+len(all)/2] = shade.Mixed(c, share), c.Mixed(sunlit, share)
	}
	return all
}

// at takes a warmth from -1 to 1.
func (t *tints) at(warmth float32) mesh.Colour {
	return t[int(clamped(0.5+warmth/2)*float32(len(t)-1))]
}

// clump is a ball of leaves.
type clump struct {
	centre vec3
	radius float32
	warmth float32
}

// canopy is clumps that are lit as one soft mass. They are drawn as sprays: cards of leaves that face the eye.
// Clumps that are near each other in the list are so in space, and from afar share a spray.
type canopy struct {
	job
	centre, radii vec3
	clumps        []clump
	tints         *tints
	sway          float32
}

// leafage is how finely a canopy is drawn.
type leafage struct {
	patch
	sprays, clumps int     // so many to each so many
	size           float32 // half a spray's width, in radii of a clump
}

// leafy lets a mesh's sprays show, and gives it a caster: its trunk, and a solid flake for each clump.
func (c *canopy) leafy(m, caster *mesh.Mesh) *mesh.Mesh {
	for _, k := range c.clumps {
		first, turn := uint32(len(caster.Vertices)), c.stray(180)
		for i := range 4 {
			out := mesh.Round(turn + 90*float32(i) + c.stray(20)).Mul(k.radius * (1.25 - 0.55*float32(i%2)) * c.vary(0.2))
			caster.Vertices = append(caster.Vertices, mesh.Vertex{Position: k.centre, Normal: upwards, Sway: c.sway, Spread: millimetres(out)})
		}
		caster.Indices = append(caster.Indices, first, first+1, first+3, first+1, first+2, first+3)
	}
	m.Material.Leafy, m.Material.Cutoff, m.Caster, caster.Coarseness = true, 0.5, caster, 0.04
	return m
}

func millimetres(metres vec2) (spread [2]int16) {
	for i, v := range metres {
		spread[i] = int16(min(max(1000*v, -math.MaxInt16), math.MaxInt16))
	}
	return spread
}

func (c *canopy) draw(m *mesh.Mesh, l leafage) {
	sprays := make([]clump, 0, len(c.clumps)*l.sprays/l.clumps)
	for group := range slices.Chunk(c.clumps, l.clumps) {
		var mean clump
		for _, k := range group {
			share := 1 / float32(len(group))
			mean = clump{mean.centre.Add(k.centre.Mul(share)), mean.radius + k.radius*share, mean.warmth + k.warmth*share}
		}
		for range l.sprays {
			spray := mean
			if l.sprays > 1 {
				way := compass()[len(sprays)%len(compass())]
				spray = clump{mean.centre.Add(way.Mul(mean.radius * 0.6)), mean.radius * c.vary(0.2), mean.warmth + 0.15*way[1] + c.stray(0.06)}
			}
			sprays = append(sprays, spray)
		}
	}
	m.Vertices, m.Indices = slices.Grow(m.Vertices, 4*len(sprays)), slices.Grow(m.Indices, 6*len(sprays))
	for _, s := range sprays {
		c.spray(m, s, l)
	}
}

// vertex takes its normal and its colour from where it is in the whole canopy, so every level of detail is lit alike.
func (c *canopy) vertex(at vec3, warmth float32) mesh.Vertex {
	out := shrunk(at.Sub(c.centre), c.radii)
	return mesh.Vertex{
		Position: at, Normal: unit(vec3{out[0], 0.7*out[1] + 0.45, out[2]}), Colour: c.tints.at(warmth + 0.6*out[1] + 0.5*out.Len() - 0.5),
		Openness: uint8(255 * clamped(0.55+0.6*out.Len())), Sway: c.sway,
	}
}

// spray is turned and mirrored by chance, is paler at its top, and flutters at its lower corners.
func (c *canopy) spray(m *mesh.Mesh, s clump, l leafage) {
	first, half := uint32(len(m.Vertices)), s.radius*l.size
	right, mirror := mesh.Round(c.stray(28)).Mul(half), bothWays()[c.dice.IntN(2)]
	for _, corner := range [...]vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		x, y := right[0]*corner[0]-right[1]*corner[1], right[1]*corner[0]+right[0]*corner[1]
		v := c.vertex(s.centre, s.warmth+y*(0.16/half+0.45/c.radii[1]))
		v.Spread, v.UV = millimetres(vec2{x, y}), l.at(mirror*corner[0], -corner[1])
		v.Sway *= 1 + (1-corner[1])*0.12*c.dice.Float32()
		m.Vertices = append(m.Vertices, v)
	}
	m.Indices = append(m.Indices, first, first+1, first+2, first, first+2, first+3)
}
