package view

import (
	"tumbler/assets/kit"
	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/physics"
)

// A room has about 70,000. Past this many, further models go undressed to spare memory.
const mostVertices = 8_000_000

// models builds each appearance's mesh once, so that things which look alike are drawn together.
type models struct {
	outlines []game.Outline
	byLook   map[game.Appearance]*mesh.Mesh
	vertices int     // built so far
	byEntity []model // spares each frame a lookup for each entity
}

type model struct {
	look game.Appearance
	mesh *mesh.Mesh
}

func newModels(outlines []game.Outline) models {
	return models{outlines: outlines, byLook: map[game.Appearance]*mesh.Mesh{}}
}

func (m *models) of(id game.EntityID, look *game.Appearance) *mesh.Mesh {
	for int(id) >= len(m.byEntity) {
		m.byEntity = append(m.byEntity, model{})
	}
	if known := &m.byEntity[id]; known.look != *look {
		if known.look.Text != look.Text { // a changing figure would otherwise keep a mesh for each value
			m.forget(known.look)
		}
		*known = model{*look, m.build(*look)}
	}
	return m.byEntity[id].mesh
}

// shapeOf leaves out what is the instance's rather than the mesh's.
func shapeOf(look game.Appearance) game.Appearance {
	look.Glow, look.Turning = 0, 0
	return look
}

func (m *models) forget(look game.Appearance) {
	if built := m.byLook[shapeOf(look)]; built != nil {
		m.vertices -= len(built.Vertices)
		delete(m.byLook, shapeOf(look))
	}
}

func (m *models) build(look game.Appearance) *mesh.Mesh {
	look = shapeOf(look)
	if built := m.byLook[look]; built != nil {
		return built
	}
	order := kit.Order{
		Model: look.Model, Size: look.Size, Text: look.Text,
		Tint: mesh.Colour{look.Tint.R, look.Tint.G, look.Tint.B}, Tinted: look.Tint.Set,
	}
	if m.vertices > mostVertices {
		order.Model = "" // a plain box
	}
	if look.Model == "outline" && look.Outline < len(m.outlines) {
		m.byLook[look] = outlineMesh(m.outlines[look.Outline], order.Finish())
	} else {
		m.byLook[look] = kit.Build(order)
	}
	m.vertices += len(m.byLook[look].Vertices)
	return m.byLook[look]
}

func outlineMesh(outline game.Outline, finish mesh.Finish) *mesh.Mesh {
	m := new(mesh.Mesh)
	for _, piece := range outline {
		p := m.Pen().At(piece.Pose.Position.Elem()).Turned(piece.Pose.Rotation).With(finish)
		sheet := func(a, b, c vec3) {
			p.Triangle(a, b, c)
			p.Triangle(a, c, b)
		}
		switch shape := piece.Shape.(type) {
		case physics.Box:
			p.Box(shape.Size.Elem())
		case physics.Sphere:
			p.Capsule(shape.Radius, 0)
		case physics.Capsule:
			p.Capsule(shape.Radius, shape.Height)
		case physics.Cylinder:
			p.Cylinder(shape.Radius, shape.Height)
		case physics.Hull:
			p.Hull(shape.Points)
		case physics.Mesh:
			for _, t := range shape.Triangles {
				sheet(shape.Points[t[0]], shape.Points[t[1]], shape.Points[t[2]])
			}
		case physics.HeightField:
			shape.EachTriangle(p.Triangle)
		}
	}
	return m
}
