package library

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"tumbler/assets/cast"
	"tumbler/assets/importer"
	"tumbler/assets/mesh"
	"tumbler/game/source"
)

// loaders each import a character when it is first wanted, and then keep it.
var loaders = sync.OnceValue(func() map[string]func() (*mesh.Model, error) {
	all := map[string]func() (*mesh.Model, error){}
	files, _ := fs.Glob(cast.Files, "*.glb") // fails only on a malformed pattern
	for _, file := range files {
		all[strings.TrimSuffix(file, ".glb")] = sync.OnceValues(func() (*mesh.Model, error) {
			model, _, err := importer.Load(cast.Files, file)
			for i := 0; err == nil && i < len(model.Meshes); i++ {
				model.Meshes[i].Material.Grained = true // glTF cannot say so
			}
			return model, err
		})
	}
	return all
})

// Cast gives one of the game's own characters.
func Cast(name string) (*mesh.Model, error) {
	if load := loaders()[name]; load != nil {
		return load()
	}
	return nil, fmt.Errorf("%.64q is neither a file's name, with its extension, nor one of the cast%s",
		name, source.Suggest(name, slices.Sorted(maps.Keys(loaders()))))
}
