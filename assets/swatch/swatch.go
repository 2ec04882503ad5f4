// Package swatch holds the game's own textures. Each is seamless, and pale, so that a colour tints it.
package swatch

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"tumbler/assets/mesh"
	"tumbler/assets/texture"
)

//go:generate go run ./paint

//go:embed *.png
var files embed.FS

// Names lists the textures.
func Names() []string {
	names, _ := fs.Glob(files, "*.png") // fails only on a malformed pattern
	for i := range names {
		names[i] = strings.TrimSuffix(names[i], ".png")
	}
	return names
}

var decoders = sync.OnceValue(func() map[string]func() *mesh.Texture {
	all := map[string]func() *mesh.Texture{}
	for _, name := range Names() {
		all[name] = sync.OnceValue(func() *mesh.Texture {
			picture, _ := texture.Read(files, name+".png") // a test decodes them all
			return picture
		})
	}
	return all
})

// Named gives the same texture each time, or nil if there is none of that name.
func Named(name string) *mesh.Texture {
	if decode := decoders()[name]; decode != nil {
		return decode()
	}
	return nil
}
