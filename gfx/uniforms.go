package gfx

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	nearPlane, farPlane = 0.08, 1200 // metres
	exposure            = 0.44
)

// sceneUniforms is the block Scene of shaders/common.glsl, in the std140 layout.
type sceneUniforms struct {
	worldToClip, clipToDirection, worldToShadow mgl32.Mat4

	eye         mgl32.Vec3
	fogDensity  float32
	toSun       mgl32.Vec3
	shadowTexel float32
	sunColour   mgl32.Vec3
	fade        float32
	zenith      mgl32.Vec3
	exposure    float32
	horizon     mgl32.Vec3
	skyLevels   float32
	viewport    mgl32.Vec4
}

func uniformsOf(f *Frame, width, height, shadowSize, skySize int32) sceneUniforms {
	up := mgl32.Vec3{0, 1, 0}
	turn := mgl32.Perspective(mgl32.DegToRad(f.Camera.FieldOfView), float32(width)/float32(height), nearPlane, farPlane).
		Mul4(mgl32.LookAtV(mgl32.Vec3{}, f.Camera.Direction, up))

	// The shadow map moves by whole texels, so that its edges do not crawl as the centre moves.
	radius := max(f.ShadowRadius, 1)
	texel := 2 * radius / float32(shadowSize)
	sunView := mgl32.LookAtV(f.Sky.ToSun, mgl32.Vec3{}, up)
	centre := mgl32.TransformCoordinate(f.ShadowCentre, sunView)
	for i, v := range centre {
		centre[i] = texel * float32(math.Round(float64(v/texel)))
	}
	sunBox := mgl32.Ortho(centre[0]-radius, centre[0]+radius, centre[1]-radius, centre[1]+radius, -centre[2]-radius, -centre[2]+radius)

	eye := f.Camera.Eye
	return sceneUniforms{
		turn.Mul4(mgl32.Translate3D(-eye[0], -eye[1], -eye[2])), turn.Inv(), sunBox.Mul4(sunView),
		eye, f.Sky.FogDensity, f.Sky.ToSun, texel, f.Sky.Sun, f.Fade, f.Sky.Zenith, exposure,
		f.Sky.Horizon, float32(math.Log2(float64(skySize))),
		mgl32.Vec4{float32(width), float32(height)},
	}
}
