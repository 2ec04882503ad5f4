package gfx

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/sight"
)

// cascade is a square of the shadow map, and the cube of the world that it covers.
type cascade struct {
	centre vec3 // in the world
	radius float32
	cube   sight.Frustum
	texel  float32 // metres
}

// fit covers the camera's view as far as a distance. It goes round a ball, whose size does not
// change as the camera turns.
func (c *cascade) fit(camera *Camera, spread mgl32.Vec2, reach float32, worldToSun mgl32.Mat3, texels int) {
	const border = 1.1 // in which one cascade gives way to the next
	sin, cos := math.Sincos(math.Atan(float64(spread.Len())))
	ahead, radius := reach*float32(cos), reach*float32(sin) // round the rim of a wide cone
	if sin < cos {
		ahead = reach / float32(2*cos) // and through the tip of a narrow one
		radius = ahead
	}
	c.radius = radius * border

	// It moves by whole texels from where it was, so that edges do not crawl as the camera moves.
	// A sun that moves then turns the texels about this centre, and not about a distant origin.
	c.texel = 2 * c.radius / float32(texels)
	move := worldToSun.Mul3x1(camera.Eye.Add(camera.Direction.Mul(ahead)).Sub(c.centre))
	for i, v := range move {
		move[i] = c.texel * float32(math.Round(float64(v/c.texel)))
	}
	c.centre = c.centre.Add(worldToSun.Transpose().Mul3x1(move))
}
