package view

import (
	"cmp"

	"tumbler/assets/kit"
	"tumbler/assets/mesh"
	"tumbler/game"
)

// A room has about 100,000. Past this many, further models go undressed to spare memory.
const mostVertices = 8_000_000

// models builds each appearance's mesh once, so that things which look alike are drawn together.
type models struct {
	outlines []game.Outline
	byDesign map[design]*mesh.Mesh
	vertices int     // built so far
	byEntity []model // spares each frame a lookup for each entity
}

// design is all that decides a mesh.
type design struct {
	look     game.Appearance
	material game.MaterialKeys
}

type model struct {
	design
	mesh *mesh.Mesh
}

func newModels(outlines []game.Outline) models {
	return models{outlines: outlines, byDesign: map[design]*mesh.Mesh{}}
}

func (m *models) of(id game.EntityID, look game.Appearance, material *game.MaterialKeys) *mesh.Mesh {
	for int(id) >= len(m.byEntity) {
		m.byEntity = append(m.byEntity, model{})
	}
	look.Glow, look.Turning = 0, 0 // those are the instance's
	if known := &m.byEntity[id]; known.look != look {
		if known.look.Text != look.Text { // a changing figure would otherwise keep a mesh for each value
			m.forget(known.design)
		}
		d := design{look: look}
		if material != nil {
			d.material = *material
		}
		*known = model{d, m.build(d)}
	}
	return m.byEntity[id].mesh
}

func (m *models) forget(d design) {
	if built := m.byDesign[d]; built != nil {
		m.vertices -= len(built.Vertices)
		delete(m.byDesign, d)
	}
}

func (m *models) build(d design) *mesh.Mesh {
	built := m.byDesign[d]
	if built != nil {
		return built
	}
	order := orderOf(&d.look)
	if m.vertices > mostVertices {
		order.Model = "" // a plain box
	}
	if d.look.Model == "outline" && d.look.Outline < len(m.outlines) {
		built = new(mesh.Mesh)
		drawOutline(built.Pen().With(order.Finish()), m.outlines[d.look.Outline])
	} else {
		built = kit.Build(order)
	}
	applyMaterial(&built.Material, &d.material)
	m.byDesign[d], m.vertices = built, m.vertices+len(built.Vertices)
	return built
}

func orderOf(look *game.Appearance) kit.Order {
	return kit.Order{
		Model: look.Model, Size: look.Size, Text: look.Text,
		Tint: mesh.Colour{look.Tint.R, look.Tint.G, look.Tint.B}, Tinted: look.Tint.Set,
	}
}

// applyMaterial changes only what the keys give.
func applyMaterial(m *mesh.Material, keys *game.MaterialKeys) {
	const usualShininess, usualBrightness = 64, 3
	if keys.Specular.Set || keys.Shininess > 0 {
		m.Specular, m.Shininess = linear(keys.Specular, game.Colour{R: 0x60, G: 0x60, B: 0x60}), cmp.Or(keys.Shininess, usualShininess)
	}
	if keys.Emission.Set || keys.Brightness > 0 {
		m.Emission = linear(keys.Emission, flame).Mul(cmp.Or(keys.Brightness, usualBrightness))
	}
	if m.Reflectivity = cmp.Or(keys.Reflectivity, m.Reflectivity); keys.Mirror {
		m.Mirror, m.Reflectivity = true, cmp.Or(keys.Reflectivity, 1)
	}
	if keys.Opacity > 0 {
		m.Clearness = 1 - keys.Opacity
	}
}
