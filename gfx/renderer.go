package gfx

import (
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/shaders"
)

// Renderer draws frames. Close it while its context is still current.
type Renderer struct {
	Options Options // may change between frames
	Stats   Stats   // of the last frame

	objects
	err        error // the first failure of this frame
	programs   map[variant]*program
	noVertices inputs
	text       *Type
	software   bool // the CPU draws, to which some ways to the same picture are far cheaper

	rehearsing bool
	frame      *Frame
	uniforms   uniforms
	stock      stock
	crowd      crowd
	lamps      lamps

	shadow      shadowPass
	sky         skyPass
	mirrors     mirrorPass
	grass       grassPass
	flocks      flockPass
	sprites     spritePass
	water       waterPass
	scene       scenePass
	occlusion   occlusionPass
	bloom, blur pyramid
	scaled      scaledPass
	overlay     overlayPass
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
	r := &Renderer{Options: options, programs: map[variant]*program{}, text: text}
	_, r.software = Device()
	o := &r.objects
	r.noVertices = newInputs(o, 0)
	r.uniforms, r.stock, r.crowd = newUniforms(o), newStock(o), newCrowd(o)
	r.bloom, r.blur = pyramid{bright: true, unit: bloomUnit}, pyramid{unit: blurUnit}
	r.sprites, r.overlay = newSpritePass(o), newOverlayPass(o)
	r.flocks.buffer, r.water.rings = o.buffer(), newStream[Ring](o, floats(4))
	gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
	gl.DepthFunc(gl.LEQUAL)
	gl.ClearColor(0, 0, 0, 1)
	return r, nil
}

// Close frees everything on the GPU.
func (r *Renderer) Close() {
	sweep(r.stock.models)
	sweep(r.overlay.pictures)
	for _, p := range r.programs {
		p.free()
	}
	for _, o := range [...]*objects{
		&r.objects, &r.shadow.objects, &r.sky.objects, &r.mirrors.objects, &r.scene.objects, &r.scene.depthCopy.objects,
		&r.occlusion.objects, &r.bloom.objects, &r.blur.objects, &r.scaled.objects, &r.grass.objects, &r.water.objects,
	} {
		o.free()
	}
}

// Type measures text as this renderer draws it.
func (r *Renderer) Type() *Type { return r.text }

// Draw draws a frame into the window's framebuffer, whose size is in pixels.
func (r *Renderer) Draw(f *Frame, size image.Point) error { return r.draw(f, &target{size: size}) }

// Between passes, depth testing, face culling and blending are off.
func (r *Renderer) draw(f *Frame, output *target) error {
	r.frame, r.Stats, r.err = f, Stats{}, nil
	if f.Camera == (Camera{}) {
		output.use()
		gl.Clear(gl.COLOR_BUFFER_BIT)
	} else if developed := r.scaled.targetFor(r, output); developed == output {
		r.drawScene(output)
	} else {
		r.drawScene(developed)
		r.scaled.stretch(r, output)
	}
	r.uniforms.resize(output.size)
	r.overlay.draw(r)
	return r.err
}

func (r *Renderer) drawScene(output *target) {
	f := r.frame
	camera := r.newView(f.Camera, vec3{0, 1, 0}, output.size, &r.Stats.Camera)
	r.uniforms.setFrame(f)
	r.stock.setFilters(r)
	r.crowd.muster(r)
	r.flocks.muster(r, &camera)
	sweep(r.stock.models)

	r.sky.paint(r)
	r.mirrors.choose(r, &camera)
	r.shadow.draw(r, &camera)
	r.mirrors.draw(r)
	r.scene.draw(r, &camera)
	r.occlusion.draw(r)
	r.bloom.draw(r, r.blooms(), bloomLevels(output.size))
	r.blur.draw(r, f.Effects.Blur > 0, bloomLevels(output.size)-2)

	output.use()
	r.develop()
	r.flare(&camera)
	r.shadow.show(r, output)
}

func (r *Renderer) failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

// check fails unless the target in use can be drawn to.
func (r *Renderer) check(size image.Point) {
	if status := gl.CheckFramebufferStatus(gl.FRAMEBUFFER); status != gl.FRAMEBUFFER_COMPLETE {
		r.failf("the graphics driver cannot draw at %dx%d (status %#x); try a smaller size or a lower quality", size.X, size.Y, status)
	}
}

// useScreen makes current a program that cover runs for every pixel.
func (r *Renderer) useScreen(fragment string, features shaders.Features) *program {
	return r.use("screen", fragment, features)
}

func (r *Renderer) cover() {
	r.noVertices.use()
	r.drawArrays(gl.TRIANGLES, 3, 1)
}

func (r *Renderer) drawArrays(primitive uint32, vertices, instances int) {
	gl.DrawArraysInstanced(primitive, 0, int32(vertices), int32(instances))
	r.Stats.Draws++
}

// count takes note of triangles that have been drawn. llvmpipe places vertices on this thread, and
// its others fill no pixel until a flush, so they are given work every few thousand.
func (r *Renderer) count(triangles int) {
	const batch = 5000
	before := r.Stats.Triangles
	if r.Stats.Triangles += triangles; r.software && r.Stats.Triangles/batch > before/batch {
		gl.Flush()
	}
}
