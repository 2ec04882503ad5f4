package gfx

import (
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/assets/mesh"
)

// batch is a mesh on the GPU, with this frame's instances of it.
type batch struct {
	objects
	mesh         *mesh.Mesh
	array        uint32
	first, count int // in batches.placings
	filled       int
}

// batches sorts a frame's instances by mesh, so that each mesh is one draw.
type batches struct {
	buffer   uint32
	byMesh   map[*mesh.Mesh]*batch
	all      []*batch
	placings []Placing
	outlined []outlined
}

type outlined struct {
	batch *batch
	index int
}

func newBatches(o *objects) batches {
	return batches{buffer: o.make(gl.GenBuffers, gl.DeleteBuffers), byMesh: map[*mesh.Mesh]*batch{}}
}

func newBatch(m *mesh.Mesh) *batch {
	b := &batch{mesh: m}
	b.array = b.make(gl.GenVertexArrays, gl.DeleteVertexArrays)
	gl.BindVertexArray(b.array)
	upload(gl.ELEMENT_ARRAY_BUFFER, b.make(gl.GenBuffers, gl.DeleteBuffers), m.Indices, gl.STATIC_DRAW)
	upload(gl.ARRAY_BUFFER, b.make(gl.GenBuffers, gl.DeleteBuffers), m.Vertices, gl.STATIC_DRAW)
	point[mesh.Vertex](0, 0, 0, floats(3), floats(3), floats(2), fourBytes(), fourBytes())
	return b
}

func (s *batches) gather(instances []Instance) {
	for _, b := range s.all {
		b.count, b.filled = 0, 0
	}
	for i := range instances {
		m := instances[i].Mesh
		if s.byMesh[m] == nil {
			s.byMesh[m] = newBatch(m)
			s.all = append(s.all, s.byMesh[m])
		}
		s.byMesh[m].count++
	}
	next := 0
	s.all = slices.DeleteFunc(s.all, func(b *batch) bool {
		if b.first, next = next, next+b.count; b.count == 0 {
			b.free()
			delete(s.byMesh, b.mesh)
		}
		return b.count == 0
	})
	s.placings, s.outlined = slices.Grow(s.placings[:0], next)[:next], s.outlined[:0]
	for i := range instances {
		b := s.byMesh[instances[i].Mesh]
		if s.placings[b.first+b.filled] = instances[i].Placing; instances[i].Outlined {
			s.outlined = append(s.outlined, outlined{b, b.first + b.filled})
		}
		b.filled++
	}
	upload(gl.ARRAY_BUFFER, s.buffer, s.placings, gl.STREAM_DRAW)
}

// GL 3.3 cannot start a draw at an instance, so the attributes are pointed there instead.
func (s *batches) draw(b *batch, first, count int) {
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, s.buffer)
	point[Placing](5, first, 1, floats(4), floats(4), floats(1))
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(len(b.mesh.Indices)), gl.UNSIGNED_INT, nil, int32(count))
}

func (s *batches) drawAll() {
	for _, b := range s.all {
		s.draw(b, b.first, b.count)
	}
}

func (s *batches) drawOutlined() {
	for _, o := range s.outlined {
		s.draw(o.batch, o.index, 1)
	}
}
