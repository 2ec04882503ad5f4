package kit

import (
	"math"

	"tumbler/assets/mesh"
)

const (
	forks       = 4    // between the trunk and a twig
	branching   = 3    // at each fork
	swayGrowth  = 2    // each branch adds so many times the sway that its parent did
	rootDepth   = 0.5  // metres
	clearHeight = 2    // metres, up to which a trunk keeps within its collider
	trunkRadius = 0.04 // of that collider, as a share of the tree's width
)

// habit is the way that a kind of tree grows. Lengths are shares of its size.
type habit struct {
	leaves, bark mesh.Colour
	patch        patch
	girth        float32        // of the trunk, as a share of its collider's
	bole, skirt  float32        // the heights of the first fork, and of the crown's foot
	spread       [forks]float32 // degrees between a branch's bearing in the crown and its parent's
	leader       float32        // how much of that the first of each three forgoes
	clump        float32        // radius
}

// bough is the trunk, a branch or a twig. It curves from its parent's end to its own.
type bough struct {
	from, bend, to vec3
	radius         float32 // at its start
	generation     int     // the trunk's is 0
}

// skeleton is a tree's boughs, each before its children, and the clumps at the ends of its twigs.
type skeleton struct {
	canopy
	habit
	boughs []bough
}

func (j job) grow(h habit) *skeleton {
	foot, radius := -j.y/2, h.clump*min(j.x, j.y, j.z)
	bole := max(h.bole*j.y*j.vary(0.12), min(clearHeight+0.1, j.y*0.55))
	skirt := max(h.skirt*j.y, bole*0.85)
	s := &skeleton{habit: h, canopy: canopy{
		job: j, centre: vec3{0, foot + skirt + (j.y-skirt)*0.42, 0}, radii: vec3{j.x / 2, (j.y - skirt) * 0.58, j.z / 2},
		tints: tintsOf(j.colour(h.leaves)), sway: 0.03 * j.y,
	}}
	lean := j.x * trunkRadius * (1 - 0.7*h.girth)
	way := mesh.Round(j.stray(180)).Mul(lean)
	s.branch(bough{
		from: vec3{0, foot, 0}, bend: vec3{-way[0], foot + bole*0.55, -way[1]}, to: vec3{way[0] * 0.7, foot + bole, way[1] * 0.7},
		radius: j.x * trunkRadius * h.girth * 0.74,
	}, unit(vec3{j.stray(0.12), 1, j.stray(0.12)}), clump{radius: radius}, 1)
	return s
}

// branch adds a bough and all that grows from it. Its children share out the part of the crown that lies on its
// bearing, and take after it in the size and warmth of their clumps, and in how far out those reach.
func (s *skeleton) branch(b bough, bearing vec3, leaves clump, reach float32) {
	s.boughs = append(s.boughs, b)
	if b.generation == forks {
		leaves.centre = b.to
		s.clumps = append(s.clumps, leaves)
		return
	}
	across, phase := unit(bearing.Cross(upwards)), s.stray(25+155*float32(1-b.generation%2))
	for i := range branching {
		spread := s.spread[b.generation] * s.vary(0.16)
		if i == 0 {
			spread *= 1 - s.leader
		}
		round, out := mesh.Round(phase+360*float32(i)/branching+s.stray(14)), mesh.Round(spread)
		way := bearing.Mul(out[0]).Add(across.Cross(bearing).Mul(round[0] * out[1])).Add(across.Mul(round[1] * out[1]))
		child, far := clump{radius: leaves.radius * s.vary(0.08), warmth: leaves.warmth + s.stray(0.11)}, min(reach*s.vary(0.2/float32(1+b.generation)), 1.08)
		goal := s.centre.Add(stretched(way, s.radii.Sub(vec3{1, 1, 1}.Mul(leaves.radius*0.8))).Mul(far))
		to := between(b.to, goal, [forks]float32{0.4, 0.45, 0.6, 1}[b.generation]*s.vary(0.1))
		// It sets out partly as its parent ended.
		bend := between(b.to, to, 0.4).Add(unit(b.to.Sub(b.bend)).Mul(0.2 * to.Sub(b.to).Len()))
		s.branch(bough{b.to, bend, to, b.girthAt(1) * 0.78, b.generation + 1}, way, child, far)
	}
}

func (b *bough) at(share float32) vec3 {
	return between(between(b.from, b.bend, share), between(b.bend, b.to, share), share)
}

func (b *bough) girthAt(share float32) float32 { return b.radius * (1 - 0.27*share) }

// swayAt is the share of a twig's sway. It is 0 at the ground, and a child starts with what its parent ends with.
func (b *bough) swayAt(share float32) float32 {
	return float32((math.Pow(swayGrowth, float64(b.generation)+float64(share)) - 1) / (math.Pow(swayGrowth, forks+1) - 1))
}
