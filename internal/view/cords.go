package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

const mostCordPieces = 200

func isCord(look *game.Appearance) bool {
	return look.Model == game.RopeLook || look.Model == game.ChainLook
}

// addCord lays a metre of a rope or a chain end to end along its curve. The pieces start from its
// tied end, so that its twist runs with it.
func addCord(f *gfx.Frame, in gfx.Instance, look *game.Appearance) {
	frame, sag, span := physics.Pose{Position: in.Position, Rotation: in.Rotation}, look.Size[1], look.Size[2]
	if !(span > 0.01) {
		return
	}
	point := func(along float32) vec3 {
		share := min(along/span, 1)
		return frame.Apply(vec3{0, 0, -share * span}).Sub(vec3{0, 4 * sag * share * (1 - share), 0})
	}
	step := max(1/(1+2*sag/span), span/mostCordPieces)
	for i := range min(int(math.Ceil(float64(span/step))), mostCordPieces) {
		from, to := point(step*float32(i)), point(step*float32(i+1))
		if along := to.Sub(from); along.Len() > 1e-3 {
			in.Position, in.Scale = from.Add(along.Mul(0.5)), vec3{1, 1, along.Len()}
			in.Rotation = mgl32.QuatBetweenVectors(frame.Rotation.Rotate(vec3{0, 0, -1}), along.Normalize()).Mul(frame.Rotation)
			f.Instances = append(f.Instances, in)
		}
	}
}
