//go:build !bulletonly

package importer

// #include <assimp/scene.h>
import "C"

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"tumbler/assets/mesh"
)

// builder makes a model of one of Assimp's scenes.
type builder struct {
	result
	*source
	scene *C.struct_aiScene
	side  fetch

	frames  []frame        // one for each node
	byName  map[string]int // nodes, by Assimp's names
	batches map[C.uint]*batch
	bones   map[mesh.Bone]uint16
	joints  map[int]bool // the nodes that skins name
	moves   bool         // there is a skin or a clip
	keys    int

	movingChains map[string]bool

	textures map[string]*mesh.Texture
	pixels   int
}

// frame is where a node rests in the model.
type frame struct {
	node  *C.struct_aiNode
	world mgl64.Mat4
	posed mgl64.Mat4 // as a pose will have it, which is without the shear of any matrix

	afterTurn mgl32.Quat // follows each rotation of its tracks
}

// convert imports a file in this process.
func convert(name string, data []byte, side fetch) (result, error) {
	if len(data) == 0 {
		return result{}, errors.New("it is empty")
	}
	prepared, err := prepare(name, data, side)
	if err != nil {
		return result{}, err
	}
	far := float32(math.Inf(1))
	b := builder{
		result: result{model: &mesh.Model{}, facts: Facts{Min: mesh.Vec3{far, far, far}, Max: mesh.Vec3{-far, -far, -far}}},
		source: prepared, side: side,
		byName: map[string]int{}, batches: map[C.uint]*batch{}, bones: map[mesh.Bone]uint16{},
		joints: map[int]bool{}, textures: map[string]*mesh.Texture{},
	}
	// Assimp opens each file many times, and on a miss it tries other names.
	served := map[string][]byte{b.name: b.data}
	var firstMiss error
	err = withScene(b.name, func(name string) ([]byte, bool) {
		if _, asked := served[name]; !asked {
			data, err := side(name)
			if err != nil && firstMiss == nil {
				firstMiss = fmt.Errorf("%q: %w", name, err)
			}
			if served[name] = data; b.format == obj {
				served[name] = mendMTL(data)
			}
		}
		return served[name], len(served[name]) > 0
	}, b.build)
	switch {
	case firstMiss == nil:
	case b.format == obj:
		b.warn("the materials in %v", firstMiss)
	case err != nil:
		err = firstMiss
	}
	return b.result, err
}

func (b *builder) build(scene *C.struct_aiScene) error {
	if b.scene = scene; scene.mRootNode == nil {
		return errNoTriangles
	}
	b.movingChains = movingChains(scene)
	if err := b.addNode(scene.mRootNode, -1); err != nil {
		return err
	}
	if err := b.addClips(); err != nil {
		return err
	}
	return b.addMeshes()
}

func (b *builder) addNode(node *C.struct_aiNode, parent int) error {
	index := len(b.frames)
	if index == maxNodes {
		return tooMany("nodes", maxNodes)
	}
	node, local, afterTurn := b.foldChain(node)
	name := goString(&node.mName)
	if _, taken := b.byName[name]; !taken {
		b.byName[name] = index
	}
	if artists, known := b.nodeNames[name]; known {
		name = artists
	}
	above := frame{world: mgl64.Ident4(), posed: mgl64.Ident4()}
	if parent >= 0 {
		above = b.frames[parent]
	} else if b.format == fbx {
		local = fbxAxes(b.scene.mMetaData).Mul4(local)
	}
	rest, unsheared := decompose(local)
	b.model.Nodes = append(b.model.Nodes, mesh.Node{Name: name, Parent: parent, Rest: rest})
	b.frames = append(b.frames, frame{node, above.world.Mul4(local), above.posed.Mul4(unsheared), afterTurn})
	for _, child := range array(node.mChildren, node.mNumChildren) {
		if err := b.addNode(child, index); err != nil {
			return err
		}
	}
	return nil
}

func matrix(m *C.struct_aiMatrix4x4) (columns mgl64.Mat4) {
	for i, v := range [...]C.ai_real{m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1} {
		columns[i] = float64(v)
	}
	return columns
}

// decompose also gives the matrix that the parts make again. A mirror negates all three scales, as
// it does in Assimp's keys.
func decompose(m mgl64.Mat4) (mesh.Transform, mgl64.Mat4) {
	var scale mgl64.Vec3
	turn := mgl64.Ident4()
	for i := range scale {
		if scale[i] = math.Copysign(m.Col(i).Len(), m.Det()); scale[i] != 0 {
			turn.SetCol(i, m.Col(i).Mul(1/scale[i]))
		}
	}
	rotation := mgl64.Mat4ToQuat(turn).Normalize()
	again := rotation.Mat4().Mul4(mgl64.Scale3D(scale.Elem()))
	again.SetCol(3, m.Col(3))
	return mesh.Transform{
		Translation: narrow(m.Col(3).Vec3()),
		Rotation:    mgl32.Quat{W: float32(rotation.W), V: narrow(rotation.V)},
		Scale:       narrow(scale),
	}, again
}

func narrow(v mgl64.Vec3) mesh.Vec3 { return mesh.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

func affine(m mgl64.Mat4) (a mesh.Affine) {
	for i := range a {
		a[i] = narrow(m.Row(i).Vec3()).Vec4(float32(m.At(i, 3)))
	}
	return a
}

func vector(v C.struct_aiVector3D) mesh.Vec3 {
	return mesh.Vec3{float32(v.x), float32(v.y), float32(v.z)}
}
