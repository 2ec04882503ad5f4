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
	s.order.Clear()
	for form, sprites := range all {
		kept, from := s.Sprites[form][:0], 0 // those from there on have all been seen, and are copied together
		for i := range sprites {
			const corner = 1.74 // of a cube, in radii
			sprite := &sprites[i]
			seen := frustum.SeesBall(&sprite.Position, corner*sprite.Radius+length(sprite.Streak[0], sprite.Streak[1], sprite.Streak[2]))
			switch {
			case Form(form) != Puff:
				if !seen {
					kept, from = append(kept, sprites[from:i]...), i+1
				}
			case seen:
				s.order.Add(i, length(sprite.Position[0]-eye[0], sprite.Position[1]-eye[1], sprite.Position[2]-eye[2]))
			}
		}
		if Form(form) != Puff {
			kept = append(kept, sprites[from:]...)
		}
		s.Sprites[form] = kept
	}
	s.Ranges = s.Ranges[:0]
	for _, place := range slices.Backward(s.order.NearestFirst()) {
		s.Sprites[Puff], s.Ranges = append(s.Sprites[Puff], all[Puff][place.Index]), append(s.Ranges, place.Distance)
	}
}

// length takes numbers apart, which Go keeps in registers as it never does an array.
func length(x, y, z float32) float32 { return float32(math.Sqrt(float64(x*x + y*y + z*z))) }
