package kit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// patch is a part of the greenwood sheet, by its middle and half its size.
type patch struct{ middle, half vec2 }

var (
	barkPatch   = patch{vec2{0.096, 0}, vec2{0.08, 1}}
	birchPatch  = patch{vec2{0.281, 0}, vec2{0.08, 1}}
	leavesPatch = patch{vec2{0.6875, 0.3125}, vec2{0.29, 0.29}}
	needlePatch = patch{vec2{0.5625, 0.8125}, vec2{0.175, 0.175}}
	leafPatch   = patch{vec2{0.875, 0.8125}, vec2{0.11, 0.17}}
)

func (p patch) at(x, y float32) vec2 {
	return vec2{p.middle[0] + x*p.half[0], p.middle[1] + y*p.half[1]}
}

// tints run from a colour's deep, cool shade to its sunlit warmth.
type tints [64]mesh.Colour

func tintsOf(c mesh.Colour) *tints {
	var shade mesh.Colour
	for i, channel := range c {
		shade[i] = uint8(0.72 * float32(channel) * float32(channel) / float32(max(c[0], c[1], c[2], 1)))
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
	return t[int(saturated(0.5+warmth/2)*float32(len(t)-1))]
}

// clump is a ball of leaves.
type clump struct {
	centre vec3
	radius float32
	warmth float32
}

// canopy is clumps that are lit as one soft mass. Each has a solid heart, painted with leaves, and real leaves
// round that. From afar, one heart is wrapped round several.
type canopy struct {
	job
	centre, radii vec3
	clumps        []clump
	shape         vec3 // of each clump, against a ball
	tints         *tints
	sway          float32
}

// leafage is how finely a canopy is drawn.
type leafage struct {
	orb     func() *orb
	wrapped int     // clumps in each heart
	heart   float32 // of a clump's radius
	leaves  int     // on each clump, counting those that another buries
	length  float32 // of a leaf, in radii of its clump
	close   bool    // leaves are rounded, and have backs
}

func (c *canopy) draw(m *mesh.Mesh, l leafage) {
	hearts, leaves := len(c.clumps)/l.wrapped, len(c.clumps)*l.leaves
	m.Vertices = slices.Grow(m.Vertices, hearts*len(l.orb().points)+4*leaves)
	m.Indices = slices.Grow(m.Indices, hearts*len(l.orb().indices)+6*leaves)
	for i := 0; i < len(c.clumps) && l.leaves > 0; i++ { // first, since they hide the hearts
		c.leaves(m, i, l)
	}
	for group := range slices.Chunk(c.clumps, l.wrapped) {
		c.heart(m, group, l)
	}
}

// vertex is on the side of a clump that faces a way. Its normal leans out of the whole canopy too.
func (c *canopy) vertex(at, way vec3, warmth float32) mesh.Vertex {
	x, y, z := (at[0]-c.centre[0])/c.radii[0], (at[1]-c.centre[1])/c.radii[1], (at[2]-c.centre[2])/c.radii[2]
	outward := way[0]*x + way[1]*y + way[2]*z
	return mesh.Vertex{
		Position: at, Normal: unit(vec3{0.7*x + 0.6*way[0], 0.5*y + 0.6*way[1] + 0.5, 0.7*z + 0.6*way[2]}),
		Colour:   c.tints.at(warmth + 0.38*y + 0.36*way[1] + 0.2*outward - 0.2),
		Openness: uint8(255 * saturated(0.85+0.25*outward)), Sway: c.sway,
	}
}

func (c *canopy) heart(m *mesh.Mesh, group []clump, l leafage) {
	var middle vec3
	for _, k := range group {
		middle = middle.Add(k.centre.Mul(1 / float32(len(group))))
	}
	turn := mgl32.Rotate3DY(c.stray(math.Pi)).Mul3(mgl32.Rotate3DX(c.stray(0.5)))
	spread := saturated(0.55 + 0.15*float32(len(group))) // of the patch, so that painted leaves keep their size
	l.orb().draw(m, func(way vec3, onDisc vec2) mesh.Vertex {
		way = turn.Mul3x1(way)
		outermost := slices.MaxFunc(group, func(a, b clump) int {
			return int(math.Copysign(1, float64(a.centre.Sub(b.centre).Dot(way)+a.radius-b.radius)))
		})
		// Its corners lie on the clumps, drawn a little towards their own bearings so that no face folds over.
		base := between(outermost.centre, middle.Add(way.Mul(outermost.centre.Sub(middle).Dot(way))), 0.4)
		v := c.vertex(base.Add(stretched(way, c.shape).Mul(outermost.radius*l.heart*c.vary(0.08))), way, outermost.warmth)
		v.UV = leavesPatch.at(onDisc.Mul(spread).Elem())
		return v
	})
}

// leaves lie over a clump like ruffled feathers.
func (c *canopy) leaves(m *mesh.Mesh, index int, l leafage) {
	k, ways := c.clumps[index], compass()
	neighbours := make([]clump, 0, 32)
	for i, other := range c.clumps {
		if i != index && other.centre.Sub(k.centre).Len() < other.radius+k.radius {
			neighbours = append(neighbours, other)
		}
	}
	for i := range l.leaves {
		way, luck := ways[(index*37+i)%len(ways)], c.dice.Uint64()
		share := func(draw int) float32 { return float32(luck>>(8*draw)&255) / 255 }
		stalk := k.centre.Add(stretched(way, c.shape).Mul(k.radius * (l.heart - 0.1 + 0.22*share(0))))
		if slices.ContainsFunc(neighbours, func(other clump) bool {
			x, y, z := stalk[0]-other.centre[0], stalk[1]-other.centre[1], stalk[2]-other.centre[2]
			return x*x+y*y+z*z < 0.45*other.radius*other.radius
		}) {
			continue
		}
		drift := ways[luck>>54]
		drift[1] -= 0.7
		side := unit(drift.Cross(way))
		lift, length := 0.25+0.7*share(1), k.radius*l.length*(0.75+0.5*share(2))
		along := way.Cross(side).Mul(1 - 0.45*lift).Add(way.Mul(lift)).Mul(length)
		side = side.Add(way.Mul(share(3) - 0.5)).Mul(0.3 * length)
		v := c.vertex(stalk, unit(way.Add(drift.Mul(0.16))), k.warmth+0.5*share(4)-0.1)
		drawLeaf(m, v, along, side, l.close)
	}
}

// drawLeaf starts at its stalk, and faces the way of side x along. Its tip flutters.
func drawLeaf(m *mesh.Mesh, stalk mesh.Vertex, along, side vec3, rounded bool) {
	outline, faces := []vec2{{0, 0}, {1, 0.42}, {0, 1}, {-1, 0.42}}, []uint32{0, 1, 2, 0, 2, 3}
	if rounded {
		outline = []vec2{{0, 0}, {0.9, 0.24}, {0.85, 0.62}, {0, 1}, {-0.85, 0.62}, {-0.9, 0.24}}
		faces = []uint32{0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 2, 1, 0, 3, 2, 0, 4, 3, 0, 5, 4}
	}
	first := uint32(len(m.Vertices))
	for _, on := range outline {
		m.Vertices = append(m.Vertices, stalk)
		v := &m.Vertices[len(m.Vertices)-1]
		for axis := range 3 {
			v.Position[axis] += side[axis]*on[0] + along[axis]*on[1]
		}
		v.UV, v.Sway = leafPatch.at(on[0], 2*on[1]-1), stalk.Sway*(1+0.25*on[1])
	}
	for _, corner := range faces {
		m.Indices = append(m.Indices, first+corner)
	}
}
