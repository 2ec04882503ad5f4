package gfx

import (
	"maps"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/assets/mesh"
)

// stock is the meshes and textures that are on the GPU.
type stock struct {
	models   map[*mesh.Mesh]*model
	textures map[*mesh.Texture]*stockedTexture
	grain    uint32
	sampler  uint32
	filters  [2]int32 // as the sampler has them: for shrinking, and for growing
}

type stockedTexture struct {
	objects
	name  uint32
	users int // models
}

func newStock(o *objects) stock {
	return stock{
		models: map[*mesh.Mesh]*model{}, textures: map[*mesh.Texture]*stockedTexture{},
		grain: newGrain(o), sampler: o.make(gl.GenSamplers, gl.DeleteSamplers),
	}
}

// model finds or stocks a mesh, and keeps it through the next sweep.
func (s *stock) model(m *mesh.Mesh) *model {
	found := s.models[m]
	if found == nil {
		found = newModel(m)
		found.colourMap, found.emissionMap = s.grain, s.borrow(found, m.Material.EmissionMap)
		if m.Material.Texture != nil {
			found.colourMap = s.borrow(found, m.Material.Texture)
		}
		s.models[m] = found
	}
	found.wanted = true
	return found
}

// sweep frees what has not been asked for since the last sweep.
func sweep[Key comparable, Thing interface{ expire() bool }](things map[Key]Thing) {
	maps.DeleteFunc(things, func(_ Key, thing Thing) bool { return thing.expire() })
}

// kept is objects that last while they are wanted.
type kept struct {
	objects
	wanted bool
}

func (k *kept) expire() (freed bool) {
	if freed, k.wanted = !k.wanted, false; freed {
		k.free()
	}
	return freed
}

func (s *stock) borrow(user *model, t *mesh.Texture) uint32 {
	if t == nil {
		return 0
	}
	stocked := s.textures[t]
	if stocked == nil {
		stocked = new(stockedTexture)
		stocked.name = stocked.texture(gl.TEXTURE_2D)
		uploadLevels(t)
		s.textures[t] = stocked
	}
	stocked.users++
	user.frees = append(user.frees, func() {
		if stocked.users--; stocked.users == 0 {
			stocked.free()
			delete(s.textures, t)
		}
	})
	return stocked.name
}

// uploadLevels sends the mipmaps that a texture has, and makes the rest from the last of them.
func uploadLevels(t *mesh.Texture) {
	for level, picture := range t.Levels {
		gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(picture.Stride/4))
		gl.TexImage2D(gl.TEXTURE_2D, int32(level), gl.SRGB8_ALPHA8, int32(picture.Rect.Dx()), int32(picture.Rect.Dy()), 0,
			gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
	}
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_BASE_LEVEL, int32(len(t.Levels)-1))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_BASE_LEVEL, 0)
}

func (s *stock) setFilters(o *Options) {
	choices := [...]int32{gl.LINEAR, gl.LINEAR_MIPMAP_NEAREST, gl.LINEAR_MIPMAP_LINEAR}
	if o.Filter == Nearest {
		choices = [...]int32{gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST_MIPMAP_LINEAR}
	}
	filters := [...]int32{choices[0], choices[0]}
	switch o.Mipmaps {
	case NearestMipmap:
		filters[0] = choices[1]
	case LinearMipmaps:
		filters[0] = choices[2]
	}
	if filters != s.filters {
		s.filters = filters
		gl.SamplerParameteri(s.sampler, gl.TEXTURE_MIN_FILTER, filters[0])
		gl.SamplerParameteri(s.sampler, gl.TEXTURE_MAG_FILTER, filters[1])
	}
	gl.BindSampler(colourUnit, s.sampler)
	gl.BindSampler(emissionUnit, s.sampler)
}
