package gfx

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/sight"
)

const nearPlane, farPlane = 0.08, 1200 // metres

// view is a place that the scene is drawn from: the camera, a face of a mirror, or the sun.
type view struct {
	eye               vec3
	turn, worldToClip mgl32.Mat4 // the turn leaves out where the eye is
	spread            mgl32.Vec2 // tangents of half its width and half its height
	size              image.Point
	frustum           sight.Frustum
	tally             *Tally

	// A mesh may be wrong by slack metres at the eye, and by slackPerMetre more for each metre on.
	slack, slackPerMetre float32
	casting              bool      // it is the sun's
	mirror               *Instance // that it looks out of
}

func (r *Renderer) newView(c Camera, up vec3, size image.Point, tally *Tally) view {
	aspect, angle := float32(size.X)/float32(size.Y), mgl32.DegToRad(c.FieldOfView)
	tall := float32(math.Tan(float64(angle / 2)))
	v := view{
		eye: c.Eye, spread: mgl32.Vec2{tall * aspect, tall}, size: size, tally: tally,
		turn:          mgl32.Perspective(angle, aspect, nearPlane, farPlane).Mul4(mgl32.LookAtV(vec3{}, c.Direction, up)),
		slackPerMetre: r.Options.Coarseness * 2 * tall / float32(size.Y),
	}
	v.worldToClip = v.turn.Mul4(mgl32.Translate3D(c.Eye.Mul(-1).Elem()))
	if r.Options.FrustumCulling {
		v.frustum = sight.FrustumOf(v.worldToClip)
	}
	return v
}
