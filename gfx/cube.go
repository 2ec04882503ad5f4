package gfx

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// cubeFaces has the way that each face looks and its up, as the GL specification lays them out.
var cubeFaces = [6]struct{ ahead, up vec3 }{
	{vec3{1, 0, 0}, vec3{0, -1, 0}},
	{vec3{-1, 0, 0}, vec3{0, -1, 0}},
	{vec3{0, 1, 0}, vec3{0, 0, 1}},
	{vec3{0, -1, 0}, vec3{0, 0, -1}},
	{vec3{0, 0, 1}, vec3{0, -1, 0}},
	{vec3{0, 0, -1}, vec3{0, -1, 0}},
}

// cubeMap makes an empty one, and leaves it bound.
func (o *objects) cubeMap(format int32, size int) uint32 {
	cube := o.texture(gl.TEXTURE_CUBE_MAP)
	for face := range uint32(len(cubeFaces)) {
		gl.TexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+face, 0, format, int32(size), int32(size), 0, gl.RGBA, gl.FLOAT, nil)
	}
	return cube
}

// useFace has a target draw into one face of a cube map, and gives the view out through it.
func (r *Renderer) useFace(t *target, cube uint32, face int, eye vec3) view {
	t.use()
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(face), cube, 0)
	return r.newView(Camera{Eye: eye, Direction: cubeFaces[face].ahead, FieldOfView: 90}, cubeFaces[face].up, t.size, &r.Stats.Mirrors)
}

func square(side int) image.Point { return image.Pt(side, side) }
