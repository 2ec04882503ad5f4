package view

import (
	"math"

	"tumbler/game"
	"tumbler/gfx"
)

// Flight is a camera that goes anywhere.
type Flight struct {
	Eye        vec3
	Yaw, Pitch float64 // degrees
	Subject    float32 // metres to what it looks at, if that is far
}

// FlightFrom takes off from where a camera is.
func FlightFrom(c gfx.Camera) *Flight {
	yaw, pitch := game.Bearing(c.Direction)
	return &Flight{Eye: c.Eye, Yaw: yaw, Pitch: pitch}
}

// Turn is in degrees, left and up.
func (f *Flight) Turn(yaw, pitch float64) {
	f.Yaw, f.Pitch = f.Yaw+yaw, min(max(f.Pitch+pitch, -game.MaxPitch), game.MaxPitch)
}

// Move is in metres: to the right, straight up, and the way that it looks.
func (f *Flight) Move(right, up, ahead float32) {
	aim := game.AimAt(f.Yaw, f.Pitch)
	f.Eye = f.Eye.Add(aim.Heading().Rotate(vec3{right, up, 0})).Add(aim.Direction().Mul(ahead))
}

// regard flies to where half the picture's height is so many metres at a point, which is so many
// of those halves right of the middle.
func (s *Scene) regard(point vec3, halfHeight, right float32, yaw, pitch float64) {
	const narrow = 40 // degrees
	distance := halfHeight / float32(math.Tan(narrow*math.Pi/360))
	s.Taste.FieldOfView, s.Flight = narrow, &Flight{Eye: point, Yaw: yaw, Pitch: pitch, Subject: distance}
	s.Flight.Move(-right*halfHeight, 0, -distance)
}

func (f *Flight) camera(fieldOfView float32) gfx.Camera {
	return gfx.Camera{Eye: f.Eye, Direction: game.AimAt(f.Yaw, f.Pitch).Direction(), FieldOfView: fieldOfView, Subject: f.Subject}
}
