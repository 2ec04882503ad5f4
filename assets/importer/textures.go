//go:build !bulletonly

package importer

// #include <assimp/scene.h>
import "C"

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unsafe"

	"tumbler/assets/mesh"
	"tumbler/assets/texture"
)

var placeholder = sync.OnceValue(texture.Placeholder)

// texture is nil for no name, and the placeholder for a picture that cannot be had.
func (b *builder) texture(reference string) *mesh.Texture {
	if reference == "" {
		return nil
	}
	if b.textures[reference] == nil {
		found, err := b.decodeTexture(reference)
		if err != nil {
			b.warn("texture %v", err)
			found = placeholder()
		}
		b.textures[reference] = found
		b.pixels += len(found.Levels[0].Pix) / 4
	}
	return b.textures[reference]
}

func (b *builder) decodeTexture(reference string) (*mesh.Texture, error) {
	embedded := array(b.scene.mTextures, b.scene.mNumTextures)
	number, starred := strings.CutPrefix(reference, "*")
	for i, inside := range embedded {
		// With no height, the width counts the bytes of a file.
		if name := goString(&inside.mFilename); inside.mHeight == 0 && (starred && number == strconv.Itoa(i) || name == reference) {
			data := array((*byte)(unsafe.Pointer(inside.pcData)), inside.mWidth)
			return texture.Decode(strconv.Quote(cmp.Or(name, reference)), data)
		}
	}
	data, err := b.side(reference)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", reference, err)
	}
	return texture.Decode(strconv.Quote(reference), data)
}

// meanFinish averages glTF's map of roughness (green) and metalness (blue), since a material has
// one finish all over.
func (b *builder) meanFinish(reference string) (roughness, metal float32) {
	finish := b.texture(reference)
	switch finish {
	case nil:
		return 1, 1
	case placeholder():
		return 1, 0
	}
	pixels := finish.Levels[0].Pix
	var green, blue int
	for i := 0; i < len(pixels); i += 4 {
		green, blue = green+int(pixels[i+1]), blue+int(pixels[i+2])
	}
	full := float32(len(pixels) / 4 * 255)
	return float32(green) / full, float32(blue) / full
}
