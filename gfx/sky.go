package gfx

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// skyPass paints the skybox whenever the sky changes, and shows it behind the scene. Shiny
// things reflect its mipmaps.
type skyPass struct {
	size                int32
	paint, show         uint32
	framebuffer, skybox uint32
	painted             Sky
}

func newSkyPass(o *objects, size int32) skyPass {
	p := skyPass{size: size, paint: o.program("screen.vert", "skybox.frag"), show: o.program("screen.vert", "sky.frag")}
	p.framebuffer, p.skybox = o.framebuffer(), o.texture(skyboxUnit, gl.TEXTURE_CUBE_MAP)
	gl.TexParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST)
	for face := range uint32(6) {
		gl.TexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+face, 0, gl.R11F_G11F_B10F, size, size, 0, gl.RGB, gl.FLOAT, nil)
	}
	gl.GenerateMipmap(gl.TEXTURE_CUBE_MAP) // some drivers draw only to a complete texture
	return p
}

func (p *skyPass) update(r *Renderer, sky Sky) {
	bind(skyboxUnit, gl.TEXTURE_CUBE_MAP, p.skybox)
	if sky == p.painted {
		return
	}
	p.painted = sky
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffer)
	gl.Viewport(0, 0, p.size, p.size)
	gl.UseProgram(p.paint)
	// Right, up and ahead for each face, as the GL specification lays a cube map out.
	for face, axes := range [...]mgl32.Mat3{
		{0, 0, -1, 0, -1, 0, 1, 0, 0},
		{0, 0, 1, 0, -1, 0, -1, 0, 0},
		{1, 0, 0, 0, 0, 1, 0, 1, 0},
		{1, 0, 0, 0, 0, -1, 0, -1, 0},
		{1, 0, 0, 0, -1, 0, 0, 0, 1},
		{-1, 0, 0, 0, -1, 0, 0, 0, -1},
	} {
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(face), p.skybox, 0)
		gl.UniformMatrix3fv(uniform(p.paint, "faceToWorld"), 1, false, &axes[0])
		r.drawScreen()
	}
	gl.GenerateMipmap(gl.TEXTURE_CUBE_MAP)
}

func (p *skyPass) draw(r *Renderer) {
	gl.UseProgram(p.show)
	r.drawScreen()
}
