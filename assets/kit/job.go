package kit

import (
	"math/rand/v2"

	"tumbler/assets/mesh"
)

// job is an order being built.
type job struct {
	Order
	x, y, z float32 // the size
	dice    *rand.Rand
	sketch  bool // it is seen from afar, so its small parts are left out
}

// job seeds its dice from the size.
func (o Order) job() job {
	size := o.Size
	dice := rand.New(rand.NewPCG(uint64(size[0]*977+size[2]*131), uint64(size[1]*613)))
	return job{o, max(size[0], 1e-3), max(size[1], 1e-3), max(size[2], 1e-3), dice, false}
}

// sized is a piece of a larger model, in its own colours.
func (j job) sized(x, y, z float32) job { return job{x: x, y: y, z: z, dice: j.dice} }

func (o Order) colour(own mesh.Colour) mesh.Colour {
	if o.Tinted {
		return o.Tint
	}
	return own
}

// vary gives a factor within a share of 1, so that repeated things differ.
func (j job) vary(share float32) float32 { return 1 + share*(2*j.dice.Float32()-1) }

// stray is a random amount either side of zero.
func (j job) stray(most float32) float32 { return most * (2*j.dice.Float32() - 1) }

// lengthwise turns a model that is built along X, if its order lies along Z.
func (j job) lengthwise(p pen) (job, pen) {
	if j.z > j.x {
		j.x, j.z, p = j.z, j.x, p.Yaw(90)
	}
	return j, p
}

// alongLongest turns a model that is built along X to lie along the longest side of its order.
func (j job) alongLongest(p pen) (job, pen) {
	if j.y > max(j.x, j.z) {
		j.x, j.y, p = j.y, j.x, p.Roll(90)
	}
	return j.lengthwise(p)
}

// sketched lets a model's coarse mesh be wrong by some metres, and tells whether that is being drawn.
func sketched(p pen, metres float32) bool {
	if !p.Coarse() {
		p.Mesh().Coarseness = metres
	}
	return p.Coarse()
}

// backdrop makes a model cheap to draw by the dozen: it has no grain or shadow.
func backdrop(p pen) { p.Mesh().Material = mesh.Material{Flat: true, Shadowless: true} }
