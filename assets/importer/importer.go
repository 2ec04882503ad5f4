// Package importer reads glTF, GLB, COLLADA, FBX and OBJ files into models, through Assimp.
package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"tumbler/assets/guard"
	"tumbler/assets/mesh"
)

// What one model may cost.
const (
	maxBytes     = 256 << 20 // in its file and side files together
	maxTriangles = 4_000_000
	maxNodes     = 50_000
	maxBones     = 1 << 16
	maxKeys      = 8_000_000
	maxPixels    = 128 << 20
)

// Facts describe a model's file.
type Facts struct {
	Triangles int       // of every instance
	Bones     int       // the nodes that skins name, and not those that carry meshes rigidly
	Min, Max  mesh.Vec3 // where the nodes put the vertices, before any bone moves them
}

// result is all that comes of an import.
type result struct {
	model    *mesh.Model
	facts    Facts
	warnings []string
}

// Load imports one of the game's own files in this process, which a corrupt file could crash.
// The warnings name each side file that is missing or unreadable, once.
func Load(folder fs.FS, name string) (model *mesh.Model, warnings []string, err error) {
	r, err := load(folder, name, convert)
	return r.model, r.warnings, err
}

// LoadGuarded is Load for anyone's file. Assimp runs in a child process, with limits on time and
// memory, and is handed only files from the folder.
func LoadGuarded(folder fs.FS, name string) (model *mesh.Model, warnings []string, err error) {
	r, err := load(folder, name, guarded(guard.Standard()))
	return r.model, r.warnings, err
}

// Inspect is LoadGuarded, with the file's facts.
func Inspect(folder fs.FS, name string) (model *mesh.Model, facts Facts, warnings []string, err error) {
	r, err := load(folder, name, guarded(guard.Standard()))
	return r.model, r.facts, r.warnings, err
}

type fetch = guard.Fetch

// converter turns a file into a model, here or in a child.
type converter func(name string, data []byte, side fetch) (result, error)

func load(files fs.FS, name string, how converter) (r result, err error) {
	defer func() {
		if err != nil {
			r, err = result{}, fmt.Errorf("%s: %w", name, err)
		}
	}()
	if !IsModel(name) {
		return r, errors.New("a model's name must end in .gltf, .glb, .dae, .fbx or .obj")
	}
	from := newFolder(files, name)
	data, err := from.read(path.Clean(slashed(name)))
	if err != nil {
		return r, err
	}
	if r, err = how(path.Base(slashed(name)), data, from.find); err != nil {
		return r, err
	}
	for i, warning := range r.warnings {
		r.warnings[i] = name + ": " + warning
	}
	return r, r.check()
}

func (r *result) warn(format string, args ...any) {
	const most = 100
	if warning := fmt.Sprintf(format, args...); len(r.warnings) < most && !slices.Contains(r.warnings, warning) {
		r.warnings = append(r.warnings, warning)
	}
}

func tooMany(what string, most int) error { return fmt.Errorf("it has more than %d %s", most, what) }
