package kit

import (
	"math"

	"tumbler/assets/mesh"
)

// The kit's own colours. Scenery is muted; red is kept for what can be picked up.
var (
	sand   = mesh.Colour{0xd9, 0xc3, 0x9b}
	cream  = mesh.Colour{0xea, 0xdf, 0xc6}
	clay   = mesh.Colour{0xb9, 0x7d, 0x62}
	sage   = mesh.Colour{0x74, 0x92, 0x82}
	walnut = mesh.Colour{0x74, 0x50, 0x38}
	pine   = mesh.Colour{0xd6, 0xa8, 0x6c}
	leaf   = mesh.Colour{0x6f, 0x94, 0x52}
	plum   = mesh.Colour{0x85, 0x52, 0x5e}
	red    = mesh.Colour{0xd8, 0x43, 0x2f}
	ink    = mesh.Colour{0x2e, 0x28, 0x2c}
	flame  = mesh.Colour{0xff, 0xc8, 0x70}

	brass = mesh.Finish{Colour: mesh.Colour{0xe6, 0xb4, 0x58}, Surface: mesh.Surface{Gloss: 190, Metal: 190}}
	iron  = mesh.Finish{Colour: mesh.Colour{0x4a, 0x50, 0x5e}, Surface: mesh.Surface{Gloss: 140, Metal: 110}}
)

func stone(c mesh.Colour) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Gloss: 30}, Grain: vec2{0.3, 0.3}}
}

func glaze(c mesh.Colour) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Gloss: 120}, Grain: vec2{0.2, 0.2}}
}

func wood(c mesh.Colour) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Gloss: 70}, Grain: vec2{0.12, 2.2}}
}

func paint(c mesh.Colour) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Gloss: 110}, Grain: vec2{0.06, 0.7}}
}

func felt(c mesh.Colour) mesh.Finish { return mesh.Finish{Colour: c, Grain: vec2{2.5, 2.5}} }

func enamel(c mesh.Colour) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Gloss: 150}}
}

// light always shines, by a share of 255.
func light(c mesh.Colour, strength uint8) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Emission: strength}}
}

// signal is dull enamel that lights up with its instance.
func signal(c mesh.Colour) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Gloss: 170, Glow: 255}}
}

// lit draws something of a height that shines, and reddens towards its foot as firelight does.
func lit(p pen, finish mesh.Finish, height float32, draw func(pen)) {
	first := len(p.Mesh().Vertices)
	draw(p.With(finish))
	drawn, top := p.Mesh().Vertices[first:], float32(-math.MaxFloat32)
	for _, v := range drawn {
		top = max(top, v.Position[1])
	}
	for i := range drawn {
		drawn[i].Colour = drawn[i].Colour.Mixed(mesh.Colour{0xd8, 0x68, 0x28}, 0.8*min((top-drawn[i].Position[1])/height, 1))
	}
}
