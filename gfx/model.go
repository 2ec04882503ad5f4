package gfx

import (
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/assets/mesh"
	"tumbler/gfx/sight"
	"tumbler/shaders"
)

// model is a mesh that is in stock.
type model struct {
	kept
	*mesh.Mesh
	features               shaders.Features
	colourMap, emissionMap uint32

	bounds     sight.Box
	boneBounds []sight.Box // of the vertices that each bone moves
	sway       float32     // the most of any vertex
	meanArea   float32     // of its triangles
	levels     []level     // the mesh, and then each coarser one
	caster     level
}

// level is one of a model's levels of detail.
type level struct {
	*mesh.Mesh
	outside, bothSides shape
}

// shape is triangles on the GPU. They are sent when they are first drawn.
type shape struct {
	indexBuffer, vertexBuffer, influenceBuffer uint32

	indices int
	run     int // in the crowd's runs, counted from 1; zero outside a gather
}

func newModel(source *mesh.Mesh) *model {
	survey := source.Survey()
	m := &model{Mesh: source, bounds: sight.Box{Low: survey.Low, High: survey.High}, sway: survey.Sway, meanArea: survey.MeanArea, caster: level{Mesh: source.Caster}}
	for ; source != nil; source = source.Coarse {
		m.levels = append(m.levels, level{Mesh: source})
	}
	for i, influence := range m.Influences {
		for k, bone := range influence.Bones {
			for len(m.boneBounds) <= int(bone) {
				m.boneBounds = append(m.boneBounds, sight.Nowhere())
			}
			if influence.Weights[k] > 0 {
				m.boneBounds[bone].Include(sight.Around(m.Vertices[i].Position, 0))
			}
		}
	}
	material := &m.Material
	if material.Grassy {
		m.sway = 0
	}
	m.features = shaders.Grassy.If(material.Grassy) | shaders.Sways.If(m.sway > 0) | shaders.Glossy.If(survey.Glossy || material.Shininess > 0 || material.Reflectivity > 0) |
		shaders.Reflects.If(material.Reflectivity > 0) | shaders.EmissionMapped.If(material.EmissionMap != nil)
	m.features |= shaders.Leafy.If(material.Leafy)
	if material.Texture != nil {
		m.features |= shaders.Textured | shaders.Cutout.If(material.Cutoff > 0)
	} else {
		m.features |= shaders.Grained.If(material.Grained)
	}
	return m
}

// posedBounds holds the mesh in a pose, since each vertex lies among the places that its bones
// would take it to.
func (m *model) posedBounds(bones []mesh.Affine) sight.Box {
	bounds := sight.Nowhere()
	for i := range m.boneBounds {
		if !m.boneBounds[i].Empty() {
			bounds.Include(m.boneBounds[i].Moved(&bones[i]))
		}
	}
	return bounds
}

// within is the coarsest level that is wrong by no more than some metres.
func (m *model) within(slack float32) *level {
	i := 0
	for i+1 < len(m.levels) && m.levels[i].Coarseness <= slack {
		i++
	}
	return &m.levels[i]
}

func (m *model) shape(l *level, bothSides bool) *shape {
	s := &l.outside
	if bothSides {
		s = &l.bothSides
	}
	if s.indexBuffer != 0 {
		return s
	}
	source := l.Unshelved()
	if bothSides {
		source = withInside(source)
	}
	s.indexBuffer, s.vertexBuffer, s.indices = m.buffer(), m.buffer(), len(source.Indices)
	upload(gl.ARRAY_BUFFER, s.indexBuffer, source.Indices, gl.STATIC_DRAW) // the element binding belongs to a vertex array
	upload(gl.ARRAY_BUFFER, s.vertexBuffer, source.Vertices, gl.STATIC_DRAW)
	if len(source.Influences) > 0 {
		s.influenceBuffer = m.buffer()
		upload(gl.ARRAY_BUFFER, s.influenceBuffer, source.Influences, gl.STATIC_DRAW)
	}
	return s
}

// point aims the inputs in use at the shape.
func (s *shape) point(leafy bool) locations {
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, s.indexBuffer)
	aimed := point[mesh.Vertex](s.vertexBuffer, 0, 0, floats(3), floats(3), floats(2), fourBytes(), fourBytes(), floats(1))
	if s.influenceBuffer != 0 {
		aimed |= point[mesh.Influence](s.influenceBuffer, 6, 0, fourShorts(), floats(4))
	}
	if leafy {
		aimed |= point[mesh.Vertex](s.vertexBuffer, 12, 0, skipped(unsafe.Offsetof(mesh.Vertex{}.Spread)), twoSignedShorts())
	}
	return aimed
}

// withInside puts a copy of a mesh, turned inside out, ahead of it. One instanced draw then
// gives each clear thing its back faces before its front faces.
func withInside(m *mesh.Mesh) *mesh.Mesh {
	both := &mesh.Mesh{
		Vertices: slices.Repeat(m.Vertices, 2), Influences: slices.Repeat(m.Influences, 2), Indices: slices.Repeat(m.Indices, 2),
	}
	for i := range m.Vertices {
		both.Vertices[i].Normal = m.Vertices[i].Normal.Mul(-1)
	}
	slices.Reverse(both.Indices[:len(m.Indices)])
	for i := range m.Indices {
		both.Indices[len(m.Indices)+i] += uint32(len(m.Vertices))
	}
	return both
}
