package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/physics"
)

// Vec3 is a point or a vector.
type Vec3 = physics.Vec3

// Quat is a rotation.
type Quat = physics.Quat

var (
	up     = Vec3{0, 1, 0}
	origin = physics.Pose{Rotation: Quat{W: 1}}
)

// offset gives the pose at a point of another's frame.
func offset(frame physics.Pose, point Vec3) physics.Pose {
	return physics.Pose{Position: frame.Apply(point), Rotation: frame.Rotation}
}

// standing gives the frame of a part that stands on the floor.
func standing(at Vec3, yaw float32) physics.Pose {
	return physics.Pose{Position: at, Rotation: aboutY(yaw)}
}

// towards turns -Z along a vector, without rolling.
func towards(along Vec3) Quat {
	yaw, pitch := Bearing(along)
	return aboutY(float32(yaw)).Mul(aboutX(float32(pitch)))
}

// turned gives the frame at a point that is rotated about the world's X, then Y, then Z.
func turned(at, degrees Vec3) physics.Pose {
	radians := degrees.Mul(mgl32.DegToRad(1))
	return physics.Pose{Position: at, Rotation: mgl32.AnglesToQuat(radians[2], radians[1], radians[0], mgl32.ZYX)}
}

// midway gives the frame of something that runs along its Z from one point to another.
func midway(from, to Vec3) physics.Pose {
	return physics.Pose{Position: from.Add(to).Mul(0.5), Rotation: towards(to.Sub(from))}
}

// Bearing gives the yaw and pitch, in degrees, that look along a vector.
func Bearing(along Vec3) (yaw, pitch float64) {
	x, y, z := float64(along[0]), float64(along[1]), float64(along[2])
	return math.Atan2(-x, -z) * 180 / math.Pi, math.Atan2(y, math.Hypot(x, z)) * 180 / math.Pi
}

func aboutX(degrees float32) Quat { return mgl32.QuatRotate(mgl32.DegToRad(degrees), Vec3{1, 0, 0}) }

func aboutY(degrees float32) Quat { return mgl32.QuatRotate(mgl32.DegToRad(degrees), up) }

func aboutZ(degrees float32) Quat { return mgl32.QuatRotate(mgl32.DegToRad(degrees), Vec3{0, 0, 1}) }

// alongFace is the part of a vector that lies square to a unit normal.
func alongFace(v, normal Vec3) Vec3 { return v.Sub(normal.Mul(v.Dot(normal))) }

// approach moves a value towards a goal by at most a step.
func approach(value, goal, step float32) float32 { return value + min(max(goal-value, -step), step) }

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func abs[T int | float32](v T) T { return max(v, -v) }
