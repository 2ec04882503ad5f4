package gfx

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// newGrain makes the texture of what has none: tiling noise about a middle grey. Stretched it is
// wood, and square it is stone.
func newGrain(o *objects) uint32 {
	const size = 256
	dice := rand.New(rand.NewPCG(1, 2))
	sum := slices.Repeat([]float32{0.5}, size*size)
	for cells, weight := 4, float32(0.42); cells <= size/2; cells, weight = cells*2, weight*0.58 {
		lattice := make([]float32, cells*cells)
		for i := range lattice {
			lattice[i] = dice.Float32() - 0.5
		}
		span := size / cells
		ease := func(texel int) float32 {
			t := float32(texel%span) / float32(span)
			return t * t * (3 - 2*t)
		}
		for i := range sum {
			x, y := i%size, i/size
			along := func(row int) float32 {
				left, right := lattice[row%cells*cells+x/span], lattice[row%cells*cells+(x/span+1)%cells]
				return left + (right-left)*ease(x)
			}
			above := along(y / span)
			sum[i] += weight * (above + (along(y/span+1)-above)*ease(y))
		}
	}
	texture := o.texture(gl.TEXTURE_2D)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, size, size, 0, gl.RED, gl.FLOAT, gl.Ptr(sum))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	return texture
}
