package audio

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Listener is a pair of ears, which never tilt.
type Listener struct {
	At  mgl32.Vec3
	Yaw float64 // degrees; 0 faces -Z and 90 faces -X
}

// Place is where a sound comes from. The zero Place is everywhere, as music is.
type Place struct {
	At   mgl32.Vec3
	Near float32 // metres within which it is at its loudest
}

const (
	widestPan = 0.8 // the far ear always hears something
	headSize  = 0.8 // metres within which a sound moves to the middle, rather than flipping sides
	// How much duller a sound is from straight behind, and for each metre of air.
	behindMuffle, airMuffle = 0.3, 0.005
)

// Carry is the share of its gain that reaches the listener from a place: half as much from twice as far.
func (l *Listener) Carry(p Place) float64 {
	if p.Near == 0 {
		return 1
	}
	return float64(p.Near / max(p.At.Sub(l.At).Len(), p.Near))
}

// hear gives the gain at each ear, whose powers add up alike from every side, and the muffle of the way.
func (l *Listener) hear(p Place) (ears [2]float64, muffle float64) {
	if p.Near == 0 {
		return [2]float64{1, 1}, 0
	}
	away := p.At.Sub(l.At)
	x, z, distance := float64(away[0]), float64(away[2]), max(float64(away.Len()), headSize)
	sin, cos := math.Sincos(l.Yaw * math.Pi / 180)
	rightward, behind := (x*cos-z*sin)/distance, max(x*sin+z*cos, 0)/distance
	right, left := math.Sincos((1 + widestPan*rightward) * math.Pi / 4)
	carry := l.Carry(p)
	return [2]float64{left * carry, right * carry}, behind*behindMuffle + min(distance*airMuffle, behindMuffle)
}
