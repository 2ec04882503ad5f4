package view

import (
	"math"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// showcase eases a camera towards a showcase's.
func showcase(c *gfx.Camera, to *game.Showcase) {
	if to.Share == 0 {
		return
	}
	share := eased(to.Share)
	yaw, pitch := game.Bearing(c.Direction)
	toYaw, toPitch := game.Bearing(to.Target.Sub(to.Eye))
	c.Eye = between(c.Eye, to.Eye, share)
	c.Direction = game.AimAt(yaw+math.Remainder(toYaw-yaw, 360)*float64(share), pitch+(toPitch-pitch)*float64(share)).Direction()
}

// upstaging is how far a thing has faded, since it is a gate, a roof or a throw's bead, and could hide the pin at a win.
func (s *Scene) upstaging(look *game.Appearance, pose physics.Pose) float32 {
	show := &s.state.Showcase
	if show.Share == 0 || s.state.Outcome != game.Won || s.Flight != nil || s.physique.Animal {
		return 0
	}
	return only(look.Model == "bead" || gateBefore(show, look, pose.Position) || roofOver(show, look, pose), eased(ramp(show.Share, 0, 0.6)))
}

func gateBefore(show *game.Showcase, look *game.Appearance, at vec3) bool {
	const widest, highest = 3.5, 4.5 // metres from the line of sight
	ofGate := look.Model == "gateway" || look.Model == "portcullis" || look.Model == "lamp" || look.Model == "cog" && look.Turning == 0
	sight, from := physics.Flat(show.Eye.Sub(show.Target)), at.Sub(show.Target)
	along := from.Dot(sight) / sight.LenSqr()
	return ofGate && along > 0 && along < 1 && physics.Flat(from).Sub(sight.Mul(along)).Len() < widest && max(from[1], -from[1]) < highest
}

func roofOver(show *game.Showcase, look *game.Appearance, pose physics.Pose) bool {
	const lowest, highest, overhang = -0.2, 2.2, 0.3 // metres: of its underside over the top of the doorway; round its edge
	half := look.Size.Mul(0.5)
	if underside := pose.Position[1] - half[1] - show.Target[1]; underside < lowest || underside > highest || look.Model == "pin" {
		return false
	}
	for _, along := range [...]float32{0.15, 0.3, 0.45} {
		point := show.Target.Add(show.Eye.Sub(show.Target).Mul(along))
		point[1] = pose.Position[1]
		if local := pose.Local(point); max(local[0], -local[0]) < half[0]+overhang && max(local[2], -local[2]) < half[2]+overhang {
			return true
		}
	}
	return false
}
