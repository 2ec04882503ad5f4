package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/physics"
)

const pendulumLook = "pendulum"

// swung is where the middle of a pendulum of some length is at a time, from where it would hang still.
func swung(length float32, seconds float64) physics.Pose {
	const widest, gravity = 0.14, 9.81 // radians; m/s²
	angle := widest * math.Sin(seconds*math.Sqrt(gravity/float64(length)))
	turn, toPivot := mgl32.QuatRotate(float32(angle), vec3{0, 0, 1}), vec3{0, length / 2, 0}
	return physics.Pose{Position: toPivot.Sub(turn.Rotate(toPivot)), Rotation: turn}
}
