package gfx

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// objects makes GL objects, and frees them together.
type objects struct {
	frees []func()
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

func (o *objects) buffer() uint32 { return o.make(gl.GenBuffers, gl.DeleteBuffers) }

// texture makes an empty, smoothly filtered texture, and leaves it bound.
func (o *objects) texture(kind uint32) uint32 {
	texture := o.make(gl.GenTextures, gl.DeleteTextures)
	bind(sourceUnit, kind, texture)
	setFilter(kind, gl.LINEAR)
	gl.TexParameteri(kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return texture
}

func setFilter(kind uint32, filter int32) {
	gl.TexParameteri(kind, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(kind, gl.TEXTURE_MAG_FILTER, filter)
}

func bind(unit, kind, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(kind, texture)
}

// fitted is objects that are made for some settings, and made again when those change. The zero
// settings stand for an effect that is off, and so have none.
type fitted[Settings comparable] struct {
	objects
	settings Settings
}

// refit tells whether the objects must now be made.
func (f *fitted[Settings]) refit(to Settings) bool {
	if to == f.settings {
		return false
	}
	f.free()
	f.settings = to
	var off Settings
	return to != off
}

// target is a framebuffer, with the texture that it draws into if it has one.
type target struct {
	framebuffer, texture uint32
	size                 image.Point
}

// newTarget makes one with nothing attached, and leaves it bound.
func (o *objects) newTarget(size image.Point) target {
	t := target{framebuffer: o.make(gl.GenFramebuffers, gl.DeleteFramebuffers), size: size}
	t.use()
	return t
}

// textureTarget leaves the texture bound too.
func (o *objects) textureTarget(format uint32, size image.Point, filter int32) target {
	t, channels := o.newTarget(size), uint32(gl.RGBA)
	if attachmentFor(format) == gl.DEPTH_ATTACHMENT {
		channels = gl.DEPTH_COMPONENT
		gl.DrawBuffer(gl.NONE)
		gl.ReadBuffer(gl.NONE)
	}
	t.texture = o.texture(gl.TEXTURE_2D)
	setFilter(gl.TEXTURE_2D, filter)
	gl.TexImage2D(gl.TEXTURE_2D, 0, int32(format), int32(size.X), int32(size.Y), 0, channels, gl.FLOAT, nil)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, attachmentFor(format), gl.TEXTURE_2D, t.texture, 0)
	return t
}

// attachStorage gives the bound target something to draw into that no shader reads.
func (o *objects) attachStorage(format uint32, samples int32, size image.Point) {
	storage := o.make(gl.GenRenderbuffers, gl.DeleteRenderbuffers)
	gl.BindRenderbuffer(gl.RENDERBUFFER, storage)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, int32(size.X), int32(size.Y))
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachmentFor(format), gl.RENDERBUFFER, storage)
}

const (
	depthFormat = gl.DEPTH_COMPONENT32F
	// A cascade is as deep as it is wide, so this still has many steps to a texel.
	shadowDepthFormat = gl.DEPTH_COMPONENT16
)

func attachmentFor(format uint32) uint32 {
	if format == depthFormat || format == shadowDepthFormat {
		return gl.DEPTH_ATTACHMENT
	}
	return gl.COLOR_ATTACHMENT0
}

func (t *target) use() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.Viewport(0, 0, int32(t.size.X), int32(t.size.Y))
}

// copyTo leaves this target in use. Both are of one size.
func (t *target) copyTo(other *target, buffers uint32) {
	t.use()
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, other.framebuffer)
	width, height := int32(t.size.X), int32(t.size.Y)
	gl.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffers, gl.NEAREST)
	t.use()
}

// halved rounds up, so that it covers every pixel.
func halved(size image.Point) image.Point { return size.Add(image.Pt(1, 1)).Div(2) }

func enable(capability uint32, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}

// upload replaces a buffer's contents. The items should live on the heap already.
func upload[T any](kind, buffer uint32, items []T, usage uint32) {
	gl.BindBuffer(kind, buffer)
	gl.BufferData(kind, len(items)*int(unsafe.Sizeof(*new(T))), unsafe.Pointer(unsafe.SliceData(items)), usage)
}

// reserve gives a vertex buffer fresh room for some items, which fill then sends.
func reserve[T any](buffer uint32, items int) {
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	gl.BufferData(gl.ARRAY_BUFFER, items*int(unsafe.Sizeof(*new(T))), nil, gl.STREAM_DRAW)
}

func fill[T any](buffer uint32, first int, items []T) {
	size := int(unsafe.Sizeof(*new(T)))
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	gl.BufferSubData(gl.ARRAY_BUFFER, first*size, len(items)*size, unsafe.Pointer(unsafe.SliceData(items)))
}
