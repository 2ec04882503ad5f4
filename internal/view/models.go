package view

import (
	"cmp"
	"slices"

	"tumbler/assets/kit"
	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/game/source"
	"tumbler/gfx"
)

// A room has about 100,000. Past this many, further models go undressed to spare memory.
const mostVertices = 8_000_000

const shelvedOver = 1000 // vertices, under which a mesh is not worth the time to make again

const mostDesigns = 4096 // past which none is kept for a figure to change back to

// models builds each design's meshes once, so that things which look alike are drawn together.
type models struct {
	outlines []game.Outline
	byDesign map[design][]*mesh.Mesh
	vertices int // built so far

	turf *turf     // nil if the level has no terrain
	lawn *gfx.Lawn // that grows on it, once it is built
}

// design is all that decides an entity's meshes.
type design struct {
	look     game.Appearance
	model    *mesh.Model
	texture  *mesh.Texture
	material game.MaterialKeys
	livery   game.Colour
}

func newModels(g *game.Game) *models {
	m := &models{outlines: g.Outlines(), byDesign: map[design][]*mesh.Mesh{}}
	if ground := g.Land(); ground != nil {
		m.turf = newTurf(g, ground)
	}
	return m
}

func designOf(f *figure) design {
	return design{f.look, f.Model, f.Texture, source.Or(f.Material, game.MaterialKeys{}), f.livery}
}

var unitCube = vec3{1, 1, 1}

// unstretched is the size in metres at which what stretches is built.
const unstretched = 0.25

// stretches tells whether a model is so plain that one mesh serves for every size, and so one draw.
func stretches(look *game.Appearance) bool {
	return look.Model == "slip" || look.Model == "spill" || look.Model == "knop" || look.Model == "thread"
}

// dress gives a figure the meshes of an appearance.
func (m *models) dress(f *figure, look game.Appearance) {
	if look.Glow, look.Turning = 0, 0; f.Model != nil { // those are the instance's
		look.Size, look.Text = vec3{}, ""
	}
	switch {
	case look.Model == playerLook: // an echo's is its instance's too
		look.Tint = game.Colour{}
	case isCord(&look):
		look.Size = vec3{look.Size[0], look.Size[0], 1}
	case stretches(&look):
		look.Size = vec3{unstretched, unstretched, unstretched}
	case look.Model == game.WreathLook:
		look = game.Appearance{Model: "carrot", Size: unitCube, Text: "eaten"}
	case look.Model == flamesLook:
		look.Size = unitCube
	}
	if f.look == look && f.meshes != nil {
		return
	}
	// A changing figure would otherwise keep a mesh for each value.
	if (f.look.Text != look.Text || f.meshes != nil && len(m.byDesign) > mostDesigns) && m.byDesign[designOf(f)] != nil {
		m.vertices -= f.meshes[0].VertexCount()
		delete(m.byDesign, designOf(f))
	}
	f.look = look
	f.meshes = m.build(designOf(f))
}

// prop is the one mesh of something from the kit that the picture adds, and that is no entity.
func (m *models) prop(look game.Appearance) *mesh.Mesh { return m.build(design{look: look})[0] }

func (m *models) build(d design) []*mesh.Mesh {
	if built := m.byDesign[d]; built != nil {
		return built
	}
	var built []*mesh.Mesh
	switch {
	case d.look.Model == game.TerrainLook && m.turf != nil:
		built, m.lawn = m.turf.meshes(), m.turf.lawn()
	case d.model == nil:
		built = []*mesh.Mesh{m.fromKit(d)}
	default:
		for _, part := range d.model.Meshes {
			built = append(built, m.mapped(m.tinted(dyed(*part, d.livery), d.look.Tint), &d))
		}
	}
	for _, part := range built {
		applyMaterial(&part.Material, &d.material, d.texture)
	}
	m.byDesign[d] = built
	return built
}

func (m *models) fromKit(d design) *mesh.Mesh {
	look := &d.look
	order := kit.Order{
		Model: look.Model, Size: look.Size, Text: look.Text,
		Tint: mesh.Colour{look.Tint.R, look.Tint.G, look.Tint.B}, Tinted: look.Tint.Set,
	}
	// The kit's own paint would discolour a texture, a mirror, glass or a light.
	if glow := d.material.Emission; !order.Tinted && d.material.Covers() {
		order.Tint, order.Tinted = mesh.Colour{255, 255, 255}, true
		if glow.Set && d.texture == nil {
			order.Tint = mesh.Colour{glow.R, glow.G, glow.B}
		}
	}
	if m.vertices > mostVertices {
		order.Model = "" // a plain box
	}
	if look.Model == "outline" && look.Outline < len(m.outlines) {
		built := new(mesh.Mesh)
		drawOutline(built.Pen().With(order.Finish()), m.outlines[look.Outline])
		return m.counted(d.projected(built))
	}
	draw := func() *mesh.Mesh { return d.projected(kit.Build(order)) }
	built := draw()
	if m.turf != nil && built.Coarse != nil && len(built.Vertices) > shelvedOver { // out of doors, most things stay far off
		built.Shelve(draw)
	}
	return m.counted(built)
}

// projected gives the design's texture, if it has one, somewhere to lie on a mesh.
func (d *design) projected(built *mesh.Mesh) *mesh.Mesh {
	if tile := d.material.Tile; d.texture != nil {
		built.Project(cmp.Or(vec3{tile, tile, tile}, d.look.Size))
	}
	return built
}

func (m *models) counted(built *mesh.Mesh) *mesh.Mesh {
	built.Trim()
	m.vertices += built.VertexCount()
	return built
}

// tinted takes a copy, whose vertices are still the model's unless it changes them.
func (m *models) tinted(part mesh.Mesh, tint game.Colour) *mesh.Mesh {
	if tint.Set && m.vertices <= mostVertices {
		part.Vertices, m.vertices = slices.Clone(part.Vertices), m.vertices+len(part.Vertices)
		for i := range part.Vertices {
			for k, by := range [...]uint8{tint.R, tint.G, tint.B} {
				channel := &part.Vertices[i].Colour[k]
				*channel = uint8(int(*channel) * int(by) / 255)
			}
		}
	}
	return &part
}

// mapped gives a level's texture somewhere to lie, on a still model that has no mapping of its own.
func (m *models) mapped(part *mesh.Mesh, d *design) *mesh.Mesh {
	differs := func(v mesh.Vertex) bool { return v.UV != part.Vertices[0].UV }
	if d.texture != nil && len(part.Influences) == 0 && m.vertices <= mostVertices && !slices.ContainsFunc(part.Vertices, differs) {
		part.Indices = slices.Clone(part.Indices)
		part.Project(unitCube.Mul(cmp.Or(d.material.Tile, 1)))
		m.vertices += len(part.Vertices)
	}
	return part
}

// applyMaterial changes only what the keys give.
func applyMaterial(m *mesh.Material, keys *game.MaterialKeys, texture *mesh.Texture) {
	const usualShininess, usualBrightness = 64, 3
	if texture != nil {
		m.Texture, m.Blended, m.Cutoff = texture, keys.Alpha == "blend", 0
	}
	if keys.Alpha == "cut" {
		m.Cutoff, m.TwoSided = 0.5, true
	}
	if keys.Specular.Set || keys.Shininess > 0 {
		m.Specular, m.Shininess = linear(cmp.Or(keys.Specular, game.Colour{R: 0x60, G: 0x60, B: 0x60})), cmp.Or(keys.Shininess, usualShininess)
	}
	if keys.Emission.Set || keys.Brightness > 0 {
		m.Emission = linear(cmp.Or(keys.Emission, flame)).Mul(cmp.Or(keys.Brightness, usualBrightness))
	}
	if m.Reflectivity = cmp.Or(keys.Reflectivity, m.Reflectivity); keys.Mirror {
		m.Mirror, m.Reflectivity = true, cmp.Or(keys.Reflectivity, 1)
	}
	m.Shadowless = m.Shadowless || keys.Shadowless
	if keys.Opacity > 0 {
		m.Clearness = 1 - keys.Opacity
	}
}
