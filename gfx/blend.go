package gfx

import "github.com/go-gl/gl/v3.3-core/gl"

// blending is what a colour does to the one that is there.
type blending int

const (
	replaced blending = iota
	added
	over         // it is already multiplied by its alpha
	overBySecond // or, colour by colour, by the shader's second output, which leaves its own free
)

func blend(b blending) {
	switch enable(gl.BLEND, b != replaced); b {
	case over:
		gl.BlendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE_MINUS_SRC_ALPHA)
	case overBySecond:
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC1_COLOR)
	default:
		gl.BlendFunc(gl.ONE, gl.ONE)
	}
}
