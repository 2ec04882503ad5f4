package gfx

import "github.com/go-gl/gl/v3.3-core/gl"

// sampler is how a unit reads whatever texture it has.
type sampler struct {
	name    uint32
	filters [2]int32 // as GL has them: for shrinking, and for growing
}

func newSampler(o *objects) sampler { return sampler{name: o.make(gl.GenSamplers, gl.DeleteSamplers)} }

func (s *sampler) set(filter Filter, mipmaps Mipmaps) {
	choices := [...]int32{gl.LINEAR, gl.LINEAR_MIPMAP_NEAREST, gl.LINEAR_MIPMAP_LINEAR}
	if filter == Nearest {
		choices = [...]int32{gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST_MIPMAP_LINEAR}
	}
	filters := [...]int32{choices[0], choices[0]}
	switch mipmaps {
	case NearestMipmap:
		filters[0] = choices[1]
	case LinearMipmaps:
		filters[0] = choices[2]
	}
	if filters != s.filters {
		s.filters = filters
		gl.SamplerParameteri(s.name, gl.TEXTURE_MIN_FILTER, filters[0])
		gl.SamplerParameteri(s.name, gl.TEXTURE_MAG_FILTER, filters[1])
	}
}
