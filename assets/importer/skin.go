//go:build !bulletonly

package importer

// #include <assimp/scene.h>
import "C"

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"tumbler/assets/mesh"
)

// bind decides where a mesh's vertices go in the model, and what moves each of them.
func (b *builder) bind(m *C.struct_aiMesh, node int) (place mgl64.Mat4, influences []mesh.Influence, err error) {
	if place = b.frames[node].world; !b.moves {
		return place, nil, nil
	}
	skin := array(m.mBones, m.mNumBones)
	joints := make([]int, len(skin))
	for i, bone := range skin {
		joint, found := b.byName[goString(&bone.mName)]
		if !found {
			return place, nil, fmt.Errorf("its bone %q is not in the scene", goString(&bone.mName))
		}
		joints[i], b.joints[joint] = joint, true
	}
	rigid := b.frames[node].posed.Inv()
	if skinned, agreed := b.restingPlace(skin, joints); agreed {
		place = skinned
	}
	if place.Inv() == (mgl64.Mat4{}) { // It rests shrunk to nothing, and a clip may grow it.
		place, rigid = mgl64.Ident4(), mgl64.Ident4()
	}

	influences = make([]mesh.Influence, m.mNumVertices)
	for i, bone := range skin {
		weights := array(bone.mWeights, bone.mNumWeights)
		if !pulls(bone) {
			continue
		}
		number := b.bone(joints[i], matrix(&bone.mOffsetMatrix).Mul4(place.Inv()))
		for _, weight := range weights {
			if weight.mVertexId >= m.mNumVertices {
				return place, nil, fmt.Errorf("it has no vertex %d", weight.mVertexId)
			}
			keepStrongest(&influences[weight.mVertexId], number, float32(weight.mWeight))
		}
	}
	var carried mesh.Influence
	for i := range influences {
		if normalise(&influences[i]) {
			continue
		}
		if carried.Weights[0] == 0 {
			carried.Bones[0], carried.Weights[0] = b.bone(node, rigid), 1
		}
		influences[i] = carried
	}
	if len(b.model.Bones) > maxBones {
		return place, nil, tooMany("bones", maxBones)
	}
	return place, influences, nil
}

func pulls(bone *C.struct_aiBone) bool {
	return slices.ContainsFunc(array(bone.mWeights, bone.mNumWeights), func(w C.struct_aiVertexWeight) bool { return w.mWeight > 0 })
}

// restingPlace is where a skin puts its mesh, if its bones rest as they were bound and so agree.
// That may be far from where the mesh's own node is, and it is where the mesh is seen.
func (b *builder) restingPlace(skin []*C.struct_aiBone, joints []int) (place mgl64.Mat4, agreed bool) {
	for i, bone := range skin {
		if !pulls(bone) {
			continue
		}
		next := b.frames[joints[i]].posed.Mul4(matrix(&bone.mOffsetMatrix))
		if !agreed {
			place, agreed = next, true
		}
		tolerance := 1e-3 * math.Max(place.Col(0).Len(), place.Col(3).Len())
		if !place.ApproxFuncEqual(next, func(x, y float64) bool { return math.Abs(x-y) <= tolerance }) {
			return place, false
		}
	}
	return place, agreed
}

func (b *builder) bone(node int, offset mgl64.Mat4) uint16 {
	bone := mesh.Bone{Node: node, Offset: affine(offset)}
	if _, known := b.bones[bone]; !known {
		b.bones[bone] = uint16(len(b.model.Bones))
		b.model.Bones = append(b.model.Bones, bone)
	}
	return b.bones[bone]
}

// keepStrongest inserts a weight, so that they stay in order from the strongest.
func keepStrongest(in *mesh.Influence, bone uint16, weight float32) {
	for i := range in.Weights {
		if weight > in.Weights[i] {
			in.Bones[i], bone = bone, in.Bones[i]
			in.Weights[i], weight = weight, in.Weights[i]
		}
	}
}

// normalise reports whether there were any weights.
func normalise(in *mesh.Influence) bool {
	total := in.Weights[0] + in.Weights[1] + in.Weights[2] + in.Weights[3]
	if total == 0 {
		return false
	}
	for i := range in.Weights {
		in.Weights[i] /= total
	}
	return true
}
