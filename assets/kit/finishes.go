package kit

import "tumbler/assets/mesh"

var (
	brass = mesh.Finish{Colour: mesh.Colour{0xe6, 0xb4, 0x58}, Surface: mesh.Surface{Gloss: 190, Metal: 190}}
	iron  = mesh.Finish{Colour: mesh.Colour{0x4a, 0x50, 0x5e}, Surface: mesh.Surface{Gloss: 140, Metal: 110}}

	powder = mesh.Finish{Colour: snow, Surface: mesh.Surface{Gloss: 20, Emission: 8}}

	// gilt stays warm where brass would mirror a cold sky, and look green.
	gilt = mesh.Finish{Colour: mesh.Colour{0xf4, 0xb8, 0x58}, Surface: mesh.Surface{Gloss: 190, Metal: 120, Emission: 14}}

	// goldLeaf gleams a little, so that a line of it shows on the shaded side.
	goldLeaf = light(ormolu, 14)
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

// matt has no grain, which spares a broad wall from reading a texture.
func matt(c mesh.Colour) mesh.Finish { return mesh.Finish{Colour: c} }

// glowing is a pane or a paper shade that lights up with its instance, by a share of 255.
func glowing(c mesh.Colour, strength uint8) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Glow: strength}}
}

// luminous keeps its colour in any light, as a clue must, but is too dim to bloom.
func luminous(c mesh.Colour) mesh.Finish { return light(c, 36) }

// lacquer shines a little, so that footing stands out even against the sun.
func lacquer(c mesh.Colour) mesh.Finish { return shining(paint(c), 26) }

// sailcloth lets some light through.
func sailcloth(c mesh.Colour) mesh.Finish { return shining(felt(c), 22) }

// shining gives a finish some light of its own, by a share of 255.
func shining(finish mesh.Finish, strength uint8) mesh.Finish {
	finish.Surface.Emission = strength
	return finish
}
