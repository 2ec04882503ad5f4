package mesh

import (
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl32"
)

// pose is where each of a model's nodes is within its parent.
type pose []Transform

// sample moves what the clip moves to where it is at a share of its length.
func (p pose) sample(c *Clip, phase float32) {
	seconds := phase * c.Seconds
	for i := range c.Tracks {
		track := &c.Tracks[i]
		node := &p[track.Node]
		sampleVector(&node.Translation, track.Translations, seconds, phase)
		sampleVector(&node.Scale, track.Scales, seconds, phase)
		if keys := track.Rotations; len(keys) > 0 {
			from, to, share := keysAround(keys, seconds, phase)
			mixRotations(&node.Rotation, from, to, share)
		}
	}
}

func sampleVector(out *Vec3, keys []Key[Vec3], seconds, phase float32) {
	if len(keys) > 0 {
		from, to, share := keysAround(keys, seconds, phase)
		mixVectors(out, from, to, share)
	}
}

// keysAround finds the values on either side of a time, and how far it is from one to the other.
func keysAround[T Vec3 | mgl32.Quat](keys []Key[T], seconds, phase float32) (from, to *T, share float32) {
	// Most clips have evenly spaced keys, and then this guess spares the search.
	last := len(keys) - 1
	i := int(phase * float32(last))
	if i < 0 || i >= last || seconds < keys[i].Seconds || seconds >= keys[i+1].Seconds {
		if last == 0 || seconds < keys[0].Seconds {
			return &keys[0].Value, &keys[0].Value, 0
		}
		i = sort.Search(last, func(k int) bool { return keys[k+1].Seconds > seconds })
		if i == last {
			return &keys[last].Value, &keys[last].Value, 0
		}
	}
	before, after := &keys[i], &keys[i+1]
	return &before.Value, &after.Value, (seconds - before.Seconds) / (after.Seconds - before.Seconds)
}

// mix moves a share of the way to another pose.
func (p pose) mix(other pose, share float32) {
	for i := range p {
		from, to := &p[i], &other[i]
		mixVectors(&from.Translation, &from.Translation, &to.Translation, share)
		mixRotations(&from.Rotation, &from.Rotation, &to.Rotation, share)
		mixVectors(&from.Scale, &from.Scale, &to.Scale, share)
	}
}

func mixVectors(out, from, to *Vec3, share float32) {
	out[0] = from[0] + (to[0]-from[0])*share
	out[1] = from[1] + (to[1]-from[1])*share
	out[2] = from[2] + (to[2]-from[2])*share
}

// Between unit quaternions whose dot product is above this (turns 29 degrees apart), the chord
// keeps within 0.03 degrees of the arc.
const nearlyStraight = 0.968

// mixRotations turns evenly, the short way. It halves the arc until its chord will do, which is
// several times quicker than the sines of a slerp.
func mixRotations(out, from, to *mgl32.Quat, share float32) {
	cosine := from.W*to.W + from.V[0]*to.V[0] + from.V[1]*to.V[1] + from.V[2]*to.V[2]
	way := float32(1)
	if cosine < 0 {
		cosine, way = -cosine, -1
	}
	ofFrom, ofTo := 1-share, share
	if cosine < nearlyStraight {
		ofFrom, ofTo = arcWeights(cosine, share)
	}
	ofTo *= way
	w := from.W*ofFrom + to.W*ofTo
	x := from.V[0]*ofFrom + to.V[0]*ofTo
	y := from.V[1]*ofFrom + to.V[1]*ofTo
	z := from.V[2]*ofFrom + to.V[2]*ofTo
	unit := 1 / sqrt(w*w+x*x+y*y+z*z)
	out.W, out.V[0], out.V[1], out.V[2] = w*unit, x*unit, y*unit, z*unit
}

// arcWeights mix an arc's ends into a vector that points a share of the way along it.
func arcWeights(cosine, share float32) (ofFrom, ofTo float32) {
	if cosine >= nearlyStraight {
		return 1 - share, share
	}
	half := sqrt((1 + cosine) / 2) // the arc's middle is the sum of its ends over twice this
	ofNear, ofMiddle := arcWeights(half, 2*min(share, 1-share))
	ofFar := ofMiddle / (2 * half)
	if share < 0.5 {
		return ofNear + ofFar, ofFar
	}
	return ofFar, ofNear + ofFar
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
