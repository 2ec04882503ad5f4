// Package particle simulates smoke, sparks and the like, which are only ever seen. It needs no GL.
package particle

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/sight"
)

type vec3 = mgl32.Vec3

// Form is how a particle is drawn.
type Form uint8

// The forms.
const (
	Puff  Form = iota // a soft sprite that hides what is behind it, so these are sorted
	Gleam             // a soft sprite that only adds light
	Cube
	Leaf  // a flat diamond that tumbles
	Forms // how many there are
)

// Sprite is a particle as the GPU reads it.
type Sprite struct {
	Position vec3
	Radius   float32
	Streak   vec3 // how far it is drawn out to each side
	Angle    float32
	Emission float32 // with none, the sun and sky light it
	Colour   color.NRGBA
}

// Sprites are lists of them, by form.
type Sprites [Forms][]Sprite

// Sieve picks the sprites that a view sees.
type Sieve struct {
	Sprites           // the puffs farthest first
	Ranges  []float32 // from the eye to each puff
	order   sight.Order
}

// Sift replaces what the sieve holds.
func (s *Sieve) Sift(all *Sprites, frustum *sight.Frustum, eye vec3) {
	for form, sprites := range all {
		if Form(form) == Puff {
			s.siftPuffs(sprites, frustum, eye)
		} else {
			s.Sprites[form] = appendSeen(s.Sprites[form][:0], sprites, frustum)
		}
	}
}

func (s *Sieve) siftPuffs(puffs []Sprite, frustum *sight.Frustum, eye vec3) {
	s.order.Clear()
	for i := range puffs {
		if p := &puffs[i]; frustum.SeesBall(&p.Position, p.reach()) {
			s.order.Add(i, length(p.Position[0]-eye[0], p.Position[1]-eye[1], p.Position[2]-eye[2]))
		}
	}
	s.Sprites[Puff], s.Ranges = s.Sprites[Puff][:0], s.Ranges[:0]
	for _, place := range slices.Backward(s.order.NearestFirst()) {
		s.Sprites[Puff], s.Ranges = append(s.Sprites[Puff], puffs[place.Index]), append(s.Ranges, place.Distance)
	}
}

// appendSeen copies each unbroken run of them at once, which is quicker than one by one.
func appendSeen(kept, sprites []Sprite, frustum *sight.Frustum) []Sprite {
	from := 0
	for i := range sprites {
		if s := &sprites[i]; !frustum.SeesBall(&s.Position, s.reach()) {
			kept, from = append(kept, sprites[from:i]...), i+1
		}
	}
	return append(kept, sprites[from:]...)
}

// reach is the metres from its position within which all of it lies.
func (s *Sprite) reach() float32 {
	const corner = 1.74 // of a cube, in radii
	return corner*s.Radius + length(s.Streak[0], s.Streak[1], s.Streak[2])
}

// length takes numbers apart, which Go keeps in registers as it never does an array.
func length(x, y, z float32) float32 { return float32(math.Sqrt(float64(x*x + y*y + z*z))) }
