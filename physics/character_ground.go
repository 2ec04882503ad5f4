package physics

import "math"

const (
	groundReach = 0.05  // metres below the feet within which ground still holds them
	stepPlay    = 0.005 // by which a step may be too high
	noLedge     = -math.MaxFloat32
)

// ground is something to stand on.
type ground struct {
	body   Body
	feet   Vec3 // where it puts them
	point  Vec3 // that bears the weight
	normal Vec3 // of the slope to walk along
	info   BodyInfo
}

func (c *Character) walkable(normal Vec3) bool { return normal[1] >= c.leastUp }

// findGround looks down from the feet. The edge of a step counts if its top is below highest.
func (c *Character) findGround(feet Vec3, depth, highest float32) (ground, bool) {
	hit := c.sweep(feet, up.Mul(-depth), c.filter)
	if hit.Body == 0 {
		return ground{}, false
	}
	return c.groundAt(feet.Sub(up.Mul(depth*hit.Fraction)), hit, highest)
}

// groundAt tells whether what the capsule has come down on holds it up.
func (c *Character) groundAt(feet Vec3, hit Hit, highest float32) (ground, bool) {
	g := ground{body: hit.Body, feet: feet, point: hit.Point, normal: hit.Normal}
	if c.walkable(hit.Normal) {
		return g, true
	}
	if hit.Normal[1] <= 0 {
		return g, false
	}
	g.normal = up
	if c.onStep(feet, hit, highest) {
		return g, true
	}
	// It would slide off, unless a floor or a facing slope is right there to stop it.
	const slip = 0.01
	below := c.sweep(feet, Unit(atLeast(up.Mul(-1), hit.Normal, 0)).Mul(slip), c.filter)
	if below.Body != 0 && c.walkable(below.Normal) {
		return ground{body: below.Body, feet: feet, point: below.Point, normal: below.Normal}, true
	}
	return g, below.Body != 0 && c.wedged(hit.Normal, below.Normal)
}

// wedged tells whether the crease between two steep surfaces is too level to slide down.
func (c *Character) wedged(a, b Vec3) bool {
	crease := Unit(a.Cross(b))
	return Flat(a).Dot(Flat(b)) < 0 && Flat(crease).Len() >= c.leastUp
}

// onStep tells whether a steep contact is the edge of a stair: there is a tread just beyond it,
// and a floor not far under the feet. A cliff's edge has no floor, and so lets go.
func (c *Character) onStep(feet Vec3, edge Hit, highest float32) bool {
	if edge.Point[1] > highest+stepPlay {
		return false
	}
	const chamfer = 0.03 // by which a tread may lie below the contact
	rays := [4]Ray{{From: feet.Add(up.Mul(groundReach)), Motion: up.Mul(-groundReach - c.build.StepHeight - stepPlay)}}
	inward := Unit(Flat(edge.Normal)).Mul(-c.build.Radius)
	for i, share := range [...]float32{0.02, 0.15, 0.5} {
		from := edge.Point.Add(inward.Mul(share))
		from[1] = highest + stepPlay
		rays[1+i] = Ray{From: from, Motion: up.Mul(edge.Point[1] - chamfer - from[1])}
	}
	var hits [len(rays)]Hit
	c.note(c.world.CastRays(rays[:], c.filter, hits[:]))
	holds := func(i int) bool { return hits[i].Body != 0 && c.walkable(hits[i].Normal) }
	return holds(0) && (holds(1) || holds(2) || holds(3))
}
