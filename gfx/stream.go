package gfx

import "github.com/go-gl/gl/v3.3-core/gl"

// stream draws instances whose vertices the shader makes up, from a buffer filled for each draw.
type stream[T any] struct {
	inputs inputs
	buffer uint32
}

func newStream[T any](o *objects, attributes ...attribute) stream[T] {
	s := stream[T]{newInputs(o, allLocations), o.buffer()}
	s.inputs.feed(point[T](s.buffer, 0, 0, attributes...))
	return s
}

func (s stream[T]) draw(r *Renderer, program variant, items []T, primitive uint32, vertices int) {
	if len(items) == 0 {
		return
	}
	r.use(program.vertex, program.fragment, program.features)
	s.inputs.use()
	upload(gl.ARRAY_BUFFER, s.buffer, items, gl.STREAM_DRAW)
	r.drawArrays(primitive, vertices, len(items))
}
