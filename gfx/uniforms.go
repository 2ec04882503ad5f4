package gfx

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/wind"
)

// sceneBlock is the block Scene of shaders/common.glsl, in the std140 layout.
type sceneBlock struct {
	worldToClip, clipToDirection, worldToSun mgl32.Mat4
	cascades                                 [MaxCascades]mgl32.Vec4

	eye          vec3
	fogDensity   float32
	toSun        vec3
	cascadeCount float32
	sunAmbient   vec3
	shadowTexel  float32
	sunDiffuse   vec3
	bands        float32
	sunSpecular  vec3
	seconds      float32
	zenith       vec3
	skyLevels    float32
	horizon      vec3
	nearPlane    float32
	breeze       vec3
	farPlane     float32
	viewport     mgl32.Vec2
	spread       mgl32.Vec2
	glow         vec3
	abyss        float32
	glowFrom     vec3
	stars        float32
	gusts        wind.Gusts
	_            vec3 // three floats start on a four
	tips         vec3
	_            float32 // and a block is whole fours
}

// uniforms is what all programs share. The passes fill in their parts, and look sends it.
type uniforms struct {
	*sceneBlock
	blocks []sceneBlock // just that one
	buffer uint32
}

func newUniforms(o *objects) uniforms {
	blocks := []sceneBlock{{nearPlane: nearPlane, farPlane: farPlane}}
	return uniforms{&blocks[0], blocks, o.buffer()}
}

func (u *uniforms) setFrame(f *Frame) {
	u.toSun, u.sunAmbient, u.sunDiffuse, u.sunSpecular = f.Sun.Direction, f.Sun.Ambient, f.Sun.Diffuse, f.Sun.Specular
	u.zenith, u.horizon, u.fogDensity = f.Sky.Zenith, f.Sky.Horizon, f.Sky.FogDensity
	u.abyss, u.glow, u.glowFrom, u.stars = f.Sky.Abyss, f.Sky.Glow, f.Sky.GlowFrom, f.Sky.Stars
	if f.Lawn != nil {
		u.tips = f.Lawn.Tips
	}
	u.breeze, u.gusts, u.seconds, u.bands = breezeOf(f), f.Wind.Gusts(), f.Seconds, float32(f.Effects.Bands)
}

// breezeOf is the wind as a share of the fresh breeze that a vertex's sway is given for.
func breezeOf(f *Frame) vec3 {
	const freshBreeze, strongest = 9, 2 // metres a second; beyond that, things bend no farther
	return f.Wind.Mean.Mul(1 / max(freshBreeze, f.Wind.Mean.Len()/strongest))
}

func (u *uniforms) look(v *view) {
	u.worldToClip, u.clipToDirection, u.eye = v.worldToClip, v.turn.Inv(), v.eye
	u.spread = v.spread
	u.resize(v.size)
}

func (u *uniforms) resize(size image.Point) {
	u.viewport = mgl32.Vec2{float32(size.X), float32(size.Y)}
	upload(gl.UNIFORM_BUFFER, u.buffer, u.blocks, gl.STREAM_DRAW)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, u.buffer)
}
