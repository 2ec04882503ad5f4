//go:build !bulletonly

package importer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// paint is what a material gives to its vertices.
type paint struct {
	colour  mesh.Vec3 // linear
	plain   bool      // the file has no material here, and the colour is a stand-in
	uvSet   int
	placeUV mgl32.Mat2x3
}

// tinted multiplies the paint by a vertex's own colour.
func (p *paint) tinted(own mesh.Vec3, linear bool) mesh.Colour {
	for i := range own {
		if !linear {
			own[i] = decodeSRGB(own[i])
		}
		if !p.plain {
			own[i] *= p.colour[i]
		}
	}
	return encodeSRGB(own)
}

func decodeSRGB(v float32) float32 {
	if v <= 0.04045 {
		return v / 12.92
	}
	return float32(math.Pow((float64(v)+0.055)/1.055, 2.4))
}

func encodeSRGB(linear mesh.Vec3) (c mesh.Colour) {
	for i, v := range linear {
		encoded := 12.92 * float64(v)
		if v > 0.0031308 {
			encoded = 1.055*math.Pow(float64(v), 1/2.4) - 0.055
		}
		c[i] = uint8(max(0, min(encoded, 1))*255 + 0.5)
	}
	return c
}

// uvPlacement is a texture's shift, turn and scale, for UVs from the top left. Assimp has restated
// glTF's for UVs from the bottom left and a turn about the middle, which this undoes.
func uvPlacement(texture properties) mgl32.Mat2x3 {
	given := []float32{0, 0, 1, 1, 0}
	texture.floats("$tex.uvtrafo", given)
	right, up, wide, tall := given[0], given[1], given[2], given[3]
	sin64, cos64 := math.Sincos(-float64(given[4]))
	sin, cos := float32(sin64), float32(cos64)
	return mgl32.Mat2x3{
		cos * wide, -sin * wide,
		sin * tall, cos * tall,
		right - wide/2*(1+sin-cos), tall/2*(sin+cos-1) + 1 - tall - up,
	}
}
