package gfx

import (
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Renderer draws frames. Close it while its context is still current.
type Renderer struct {
	objects
	text *Type

	uniformBuffer, noVertices uint32
	uniforms                  []sceneUniforms // one, on the heap
	batches                   batches

	shadow  shadowPass
	sky     skyPass
	scene   scenePass
	film    filmPass
	overlay overlayPass
}

// Device names the current context's GPU, and tells whether it is really the CPU.
func Device() (name string, software bool) {
	name = gl.GoStr(gl.GetString(gl.RENDERER))
	return name, strings.Contains(name, "llvmpipe") || strings.Contains(name, "softpipe")
}

// New makes a renderer on the current context.
func New(options Options) (*Renderer, error) {
	text, err := NewType()
	if err != nil {
		return nil, err
	}
	r := &Renderer{text: text, uniforms: make([]sceneUniforms, 1)}
	o, preset := &r.objects, options.Quality.preset()
	r.uniformBuffer, r.noVertices = o.make(gl.GenBuffers, gl.DeleteBuffers), o.make(gl.GenVertexArrays, gl.DeleteVertexArrays)
	r.batches = newBatches(o)
	r.shadow = newShadowPass(o, options.Shadows, preset.shadowSize)
	r.sky = newSkyPass(o, preset.skySize)
	r.scene = newScenePass(o, options.Shadows, preset)
	r.film = newFilmPass(o, r.scene.samples > 0)
	r.overlay = newOverlayPass(o)
	if r.err != nil {
		r.Close()
		return nil, r.err
	}
	gl.Enable(gl.CULL_FACE)
	gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
	gl.DepthFunc(gl.LEQUAL)
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
	return r, nil
}

// Close frees everything on the GPU.
func (r *Renderer) Close() {
	r.batches.gather(nil)
	r.scene.sized.free()
	r.free()
}

// Type measures text as this renderer draws it.
func (r *Renderer) Type() *Type { return r.text }

// Draw draws a frame into the window's framebuffer, whose size is in pixels.
func (r *Renderer) Draw(f *Frame, size image.Point) error { return r.draw(f, 0, size) }

func (r *Renderer) draw(f *Frame, framebuffer uint32, size image.Point) error {
	width, height := int32(size.X), int32(size.Y)
	if err := r.scene.resize(width, height); err != nil {
		return err
	}
	r.uniforms[0] = uniformsOf(f, width, height, r.shadow.size, r.sky.size)
	upload(gl.UNIFORM_BUFFER, r.uniformBuffer, r.uniforms, gl.STREAM_DRAW)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, r.uniformBuffer)
	bind(grainUnit, gl.TEXTURE_2D, r.scene.grain)
	r.batches.gather(f.Instances)

	r.sky.update(r, f.Sky)
	r.shadow.draw(r)
	r.scene.draw(r)
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	r.film.draw(r)
	r.overlay.draw(f, r.text)
	return nil
}

func (r *Renderer) drawScreen() {
	gl.BindVertexArray(r.noVertices)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}
