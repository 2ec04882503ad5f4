package gfx

import (
	"fmt"
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/shaders"
)

// Each sampler has a texture unit of its own, in every program.
const (
	sourceUnit = iota
	grainUnit
	skyboxUnit
	shadowUnit
	atlasUnit
)

// objects makes GL objects, and frees them together.
type objects struct {
	frees []func()
	err   error // the first failure
}

func (o *objects) free() {
	for _, free := range o.frees {
		free()
	}
	o.frees = nil
}

func (o *objects) make(generate, remove func(int32, *uint32)) uint32 {
	name := new(uint32)
	generate(1, name)
	o.frees = append(o.frees, func() { remove(1, name) })
	return *name
}

func (o *objects) failf(format string, args ...any) {
	if o.err == nil {
		o.err = fmt.Errorf(format, args...)
	}
}

func (o *objects) program(vertex, fragment string, definitions ...string) uint32 {
	program := gl.CreateProgram()
	o.frees = append(o.frees, func() { gl.DeleteProgram(program) })
	o.compile(program, gl.VERTEX_SHADER, vertex, definitions)
	o.compile(program, gl.FRAGMENT_SHADER, fragment, definitions)
	gl.LinkProgram(program)
	if log, ok := status(program, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); !ok {
		o.failf("linking %s and %s: %s", vertex, fragment, log)
		return program
	}
	gl.UseProgram(program)
	for unit, sampler := range [...]string{"source", "grainMap", "skybox", "shadowMap", "atlas"} {
		gl.Uniform1i(uniform(program, sampler), int32(unit))
	}
	return program // its one uniform block is bound to point 0 by default
}

func (o *objects) compile(program, stage uint32, name string, definitions []string) {
	source, err := shaders.Source(name, definitions...)
	if err != nil {
		o.failf("%w", err)
	}
	shader := gl.CreateShader(stage)
	text, free := gl.Strs(source + "\x00")
	gl.ShaderSource(shader, 1, text, nil)
	free()
	gl.CompileShader(shader)
	if log, ok := status(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); !ok {
		o.failf("compiling %s: %s", name, log)
	}
	gl.AttachShader(program, shader)
	gl.DeleteShader(shader) // it lives on until the program goes
}

func status(object, which uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) (string, bool) {
	var ok, length int32
	var log [2048]byte
	get(object, which, &ok)
	getLog(object, int32(len(log)), &length, &log[0])
	return strings.TrimSpace(string(log[:length])), ok == gl.TRUE
}

func uniform(program uint32, name string) int32 {
	return gl.GetUniformLocation(program, gl.Str(name+"\x00"))
}

func bind(unit, kind, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(kind, texture)
}

// texture makes an empty, smoothly filtered texture, and leaves it bound to a unit.
func (o *objects) texture(unit, kind uint32) uint32 {
	texture := o.make(gl.GenTextures, gl.DeleteTextures)
	bind(unit, kind, texture)
	gl.TexParameteri(kind, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return texture
}

// framebuffer makes one and leaves it bound, for the two methods below to attach to.
func (o *objects) framebuffer() uint32 {
	framebuffer := o.make(gl.GenFramebuffers, gl.DeleteFramebuffers)
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	return framebuffer
}

func (o *objects) attachTexture(attachment uint32, format, width, height int32) uint32 {
	texture, channels := o.texture(sourceUnit, gl.TEXTURE_2D), uint32(gl.RGBA)
	if attachment == gl.DEPTH_ATTACHMENT {
		channels = gl.DEPTH_COMPONENT
	}
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, channels, gl.FLOAT, nil)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0)
	return texture
}

func (o *objects) attachStorage(attachment, format uint32, samples, width, height int32) {
	storage := o.make(gl.GenRenderbuffers, gl.DeleteRenderbuffers)
	gl.BindRenderbuffer(gl.RENDERBUFFER, storage)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, storage)
}

func (o *objects) checkFramebuffer(width, height int32) {
	if status := gl.CheckFramebufferStatus(gl.FRAMEBUFFER); status != gl.FRAMEBUFFER_COMPLETE {
		o.failf("the graphics driver cannot draw at %dx%d (status %#x); try a smaller size or a lower quality", width, height, status)
	}
}

// upload replaces a buffer's contents. The items should live on the heap already.
func upload[T any](target, buffer uint32, items []T, usage uint32) {
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(*new(T))), unsafe.Pointer(unsafe.SliceData(items)), usage)
}

// attribute is one input of a vertex shader: floats, or four bytes read as shares of 255.
type attribute struct {
	count int32
	kind  uint32
}

// point feeds attributes, from a first location on, with the tightly packed fields of each T in
// the bound buffer, starting at an item.
func point[T any](location uint32, item int, divisor uint32, attributes ...attribute) {
	size := unsafe.Sizeof(*new(T))
	offset := uintptr(item) * size
	for i, a := range attributes {
		at := location + uint32(i)
		gl.EnableVertexAttribArray(at)
		gl.VertexAttribPointerWithOffset(at, a.count, a.kind, a.kind == gl.UNSIGNED_BYTE, int32(size), offset)
		gl.VertexAttribDivisor(at, divisor)
		if offset += uintptr(a.count); a.kind == gl.FLOAT {
			offset += 3 * uintptr(a.count)
		}
	}
}

func floats(count int32) attribute { return attribute{count, gl.FLOAT} }
func fourBytes() attribute         { return attribute{4, gl.UNSIGNED_BYTE} }
