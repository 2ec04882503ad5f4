package importer

import (
	"bufio"
	"bytes"
	"encoding/gob"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tumbler/assets/guard"
	"tumbler/assets/mesh"
)

func TestASlowImportIsStopped(t *testing.T) {
	_, err := load(files{"a.obj": grid(200)}.folder(), "a.obj", guarded(guard.Limits{Time: time.Millisecond, Memory: guard.Standard().Memory}))
	refused(t, err, "a.obj: ", "took more than")
}

// Assimp follows a node that is an instance of itself until the stack overflows.
func TestACrashIsAnError(t *testing.T) {
	endless := strings.Replace(colladaText(""), "</node>", `<instance_node url="#id-door"/></node>`, 1)
	_, _, err := LoadGuarded(files{"a.dae": endless}.folder(), "a.dae")
	refused(t, err, "a.dae: ", "the reader failed")
}

func TestInstancesCountTowardsTheLimit(t *testing.T) {
	var children, nodes []string
	for i := range 4001 {
		children, nodes = append(children, fmt.Sprint(i+1)), append(nodes, `{"mesh":0}`)
	}
	text := gltfText(fmt.Sprintf(`"meshes":[{"primitives":[{"attributes":{"POSITION":2}}]}],"nodes":[{"children":[%s]},%s]`,
		strings.Join(children, ","), strings.Join(nodes, ",")), floats("VEC3", make([]float32, 9000)...))
	_, _, err := LoadGuarded(files{"a.gltf": text}.folder(), "a.gltf")
	refused(t, err, "a.gltf: ", "more than 4000000 triangles")
}

func TestCorruptFilesLoadOrAreNamed(t *testing.T) {
	for name, text := range (files{
		"a.gltf": gltfText(gltfTriangle + `,"nodes":[{"mesh":0}]`),
		"a.dae":  colladaText("<library_animations>" + colladaRise("a", "door") + "</library_animations>"),
		"a.fbx":  fbxText("", ""),
		"a.obj":  objTriangle,
	}) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 40 {
			spoilt := []byte(text)
			spoilt[random.IntN(len(spoilt))] = "09-.\x00\xff"[random.IntN(6)]
			if _, _, err := LoadGuarded(files{name: string(spoilt)}.folder(), name); err != nil {
				refused(t, err, name+": ")
			}
		}
	}
}

func TestAChildIsNotBelieved(t *testing.T) {
	nan := float32(math.NaN())
	folder := files{"a.dae": colladaText("<library_animations>" + colladaRise("a", "door") + "</library_animations>")}.folder()
	for lie, tell := range map[string]func(*mesh.Model){
		"index":    func(m *mesh.Model) { m.Meshes[0].Indices[0] = 6 },
		"corners":  func(m *mesh.Model) { m.Meshes[0].Indices = append(m.Meshes[0].Indices, 0) },
		"position": func(m *mesh.Model) { m.Meshes[0].Vertices[0].Position[0] = nan },
		"bone":     func(m *mesh.Model) { m.Meshes[0].Influences[0].Bones[3] = 2 },
		"weight":   func(m *mesh.Model) { m.Meshes[0].Influences[0].Weights[1] = nan },
		"weights":  func(m *mesh.Model) { m.Meshes[0].Influences = nil },
		"material": func(m *mesh.Model) { m.Meshes[0].Material.Shininess = nan },
		"parent":   func(m *mesh.Model) { m.Nodes[1].Parent = 1 },
		"rest":     func(m *mesh.Model) { m.Nodes[1].Rest.Rotation.W = 2 },
		"joint":    func(m *mesh.Model) { m.Bones[0].Node = -1 },
		"offset":   func(m *mesh.Model) { m.Bones[0].Offset[2][3] = nan },
		"track":    func(m *mesh.Model) { m.Clips[0].Tracks[0].Node = 3 },
		"order":    func(m *mesh.Model) { m.Clips[0].Tracks[0].Translations[0].Seconds = 9 },
		"length":   func(m *mesh.Model) { m.Clips[0].Seconds = -1 },
	} {
		_, err := load(folder, "a.dae", func(name string, data []byte, side fetch) (result, error) {
			r, err := convert(name, data, side)
			must(t, err)
			tell(r.model)
			return r, nil
		})
		if err == nil {
			t.Errorf("a false %s was believed", lie)
		}
	}
}

func TestAnOutlineCannotMakeTheParentSpend(t *testing.T) {
	for _, lie := range []outline{
		{Meshes: []meshOutline{{Indices: math.MaxUint32}}},
		{Meshes: []meshOutline{{Indices: 3, Vertices: math.MaxUint32}}},
		{Meshes: []meshOutline{{Maps: [2]uint32{1}}}},
		{Textures: []textureOutline{{1, 1, 0}}},
		{Textures: []textureOutline{{4, 4, 4}}},
		{Textures: []textureOutline{{8192, 8192, 1}, {8192, 8192, 1}, {1, 1, 1}}},
	} {
		var said bytes.Buffer
		must(t, gob.NewEncoder(&said).Encode(lie))
		_, err := receive(bufio.NewReader(&said))
		refused(t, err, "past the limits")
	}
}
