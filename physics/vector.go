package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

var up = Vec3{0, 1, 0}

// Flat drops a vector's height.
func Flat(v Vec3) Vec3 { return Vec3{v[0], 0, v[2]} }

// Unit scales a vector to length 1. One too short to have a direction becomes zero, not NaN.
func Unit(v Vec3) Vec3 {
	if length := v.Len(); length > 1e-6 {
		return v.Mul(1 / length)
	}
	return Vec3{}
}

// Limit shortens a vector that is longer than most.
func Limit(v Vec3, most float32) Vec3 {
	if length := v.Len(); length > most {
		return v.Mul(most / length)
	}
	return v
}

// Between blends two poses a tick or so apart, for drawing: share 0 gives a, and 1 gives b.
func Between(a, b Pose, share float32) Pose {
	if a == b {
		return b
	}
	if a.Rotation.Dot(b.Rotation) < 0 { // the same rotation, by the short way round
		b.Rotation = b.Rotation.Scale(-1)
	}
	return Pose{
		Position: a.Position.Add(b.Position.Sub(a.Position).Mul(share)),
		Rotation: mgl32.QuatNlerp(a.Rotation, b.Rotation, share),
	}
}

// Within is where a pose is, when it is given in a frame.
func Within(frame, pose Pose) Pose {
	return Pose{Position: frame.Apply(pose.Position), Rotation: frame.Rotation.Mul(pose.Rotation)}
}

// atLeast raises the part of v along a unit normal to the given speed.
func atLeast(v, normal Vec3, speed float32) Vec3 {
	return v.Add(normal.Mul(max(speed-v.Dot(normal), 0)))
}

// onSlope tilts a level motion onto a slope, keeping its heading and length.
func onSlope(motion, normal Vec3) Vec3 {
	tilted := Vec3{motion[0], -motion.Dot(normal) / normal[1], motion[2]}
	return Unit(tilted).Mul(motion.Len())
}

func finite(values ...float32) bool {
	for _, v := range values {
		if !(math.Abs(float64(v)) <= 1e9) {
			return false
		}
	}
	return true
}
