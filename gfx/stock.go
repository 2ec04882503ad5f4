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

	sampler, grainSampler sampler
}

type stockedTexture struct {
	objects
	name  uint32
	users int // models
}

func newStock(o *objects) stock {
	return stock{
		models: map[*mesh.Mesh]*model{}, textures: map[*mesh.Texture]*stockedTexture{},
		sampler: newSampler(o), grainSampler: newSampler(o), grain: newGrain(o),
	}
}

// model finds or stocks a mesh, and keeps it through the next sweep.
func (s *stock) model(m *mesh.Mesh) *model {
	found := s.models[m]
	if found == nil {
		found = newModel(m)
		found.colourMap, found.emissionMap = s.borrow(found, m.Material.Texture), s.borrow(found, m.Material.EmissionMap)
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

func (s *stock) setFilters(r *Renderer) {
	o := &r.Options
	s.sampler.set(o.Filter, o.Mipmaps)
	if r.software && !o.PixelLight {
		s.grainSampler.set(Nearest, o.Mipmaps) // neighbouring texels differ by about a step of the output
	} else {
		s.grainSampler.set(o.Filter, o.Mipmaps)
	}
	gl.BindSampler(colourUnit, s.sampler.name)
	gl.BindSampler(emissionUnit, s.sampler.name)
	gl.BindSampler(grainUnit, s.grainSampler.name)
	bind(grainUnit, gl.TEXTURE_2D, s.grain)
}
