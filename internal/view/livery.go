package view

import (
	"slices"

	"tumbler/assets/mesh"
	"tumbler/game"
)

// cloths are the colours of the hero's jersey and cap in assets/cast, with how bright each is once it is dyed.
var cloths = [...]struct {
	usual      mesh.Colour
	brightness float32
}{{mesh.Colour{0x3d, 0x3a, 0x48}, 0.7}, {mesh.Colour{0x73, 0x44, 0x5c}, 0.85}}

// liveryOf is the colour of a player's name tag, where several people can play.
func liveryOf(g *game.Game, id game.EntityID) game.Colour {
	if g.Seats() == 1 || int(id) >= g.Seats() {
		return game.Colour{}
	}
	return game.SeatColour(int(id))
}

// dyed is a part of the hero in a livery, if there is one.
func dyed(part mesh.Mesh, livery game.Colour) mesh.Mesh {
	if !livery.Set {
		return part
	}
	part.Vertices = slices.Clone(part.Vertices)
	for i := range part.Vertices {
		for _, cloth := range cloths {
			if shade, is := shadeOf(part.Vertices[i].Colour, cloth.usual); is {
				part.Vertices[i].Colour = mesh.Colour{livery.R, livery.G, livery.B}.Scaled(shade * cloth.brightness)
				break
			}
		}
	}
	return part
}

// shadeOf tells whether a colour is another one in a fold or on a hem, and how many times as bright.
func shadeOf(c, of mesh.Colour) (shade float32, is bool) {
	const rounding, darkest, lightest = 2.5, 0.5, 1.2
	vector := func(c mesh.Colour) vec3 { return vec3{float32(c[0]), float32(c[1]), float32(c[2])} }
	shade = vector(c).Len() / vector(of).Len()
	return shade, shade > darkest && shade < lightest && vector(c).Sub(vector(of).Mul(shade)).Len() < rounding
}
