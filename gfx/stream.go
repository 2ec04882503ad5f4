package gfx

import "github.com/go-gl/gl/v3.3-core/gl"

// stream is a buffer of instances that is filled anew for each draw.
type stream[T any] struct {
	program, array, buffer uint32
}

func newStream[T any](o *objects, shader string, attributes ...attribute) stream[T] {
	s := stream[T]{
		o.program(shader+".vert", shader+".frag"),
		o.make(gl.GenVertexArrays, gl.DeleteVertexArrays), o.make(gl.GenBuffers, gl.DeleteBuffers),
	}
	gl.BindVertexArray(s.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, s.buffer)
	point[T](0, 0, 1, attributes...)
	return s
}

func (s stream[T]) draw(items []T, primitive uint32, vertices int32) {
	if len(items) == 0 {
		return
	}
	gl.UseProgram(s.program)
	gl.BindVertexArray(s.array)
	upload(gl.ARRAY_BUFFER, s.buffer, items, gl.STREAM_DRAW)
	gl.DrawArraysInstanced(primitive, 0, vertices, int32(len(items)))
}
