//go:build !bulletonly

package importer

// #include <assimp/scene.h>
import "C"

import (
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// fbxAxes takes an FBX file's own axes and unit to ours. Assimp does so only for COLLADA.
func fbxAxes(settings *C.struct_aiMetadata) (axes mgl64.Mat4) {
	numbers := map[string]float64{}
	keys := array(settings.mKeys, settings.mNumProperties)
	for i, entry := range array(settings.mValues, settings.mNumProperties) {
		switch key := goString(&keys[i]); entry.mType {
		case C.AI_INT32:
			numbers[key] = float64(*(*int32)(entry.mData))
		case C.AI_FLOAT:
			numbers[key] = float64(*(*float32)(entry.mData))
		case C.AI_DOUBLE:
			numbers[key] = *(*float64)(entry.mData)
		}
	}
	metres := numbers["UnitScaleFactor"] / 100
	for ours, axis := range []string{"CoordAxis", "UpAxis", "FrontAxis"} {
		axes.Set(ours, int(mgl64.Clamp(numbers[axis], 0, 2)), math.Copysign(metres, numbers[axis+"Sign"]))
	}
	axes.Set(3, 3, 1)
	return axes
}

// linkMark parts an FBX node's name from that of one link (a pivot, a joint's orientation, ...) in
// the chain of nodes that Assimp makes of its transform.
const linkMark = "_$AssimpFbx$_"

// movingChains are the nodes that have tracks on their links.
func movingChains(scene *C.struct_aiScene) map[string]bool {
	moving := map[string]bool{}
	for _, animation := range array(scene.mAnimations, scene.mNumAnimations) {
		for _, track := range array(animation.mChannels, animation.mNumChannels) {
			if owner, _, linked := strings.Cut(goString(&track.mNodeName), linkMark); linked {
				moving[owner] = true
			}
		}
	}
	return moving
}

// foldChain makes one node of a chain with no tracks on its links. A track on its end holds the
// whole transform, so the links would count twice. Such a track's rotations also end in the
// post-rotation where FBX has its inverse, which a turn after them mends.
func (b *builder) foldChain(link *C.struct_aiNode) (end *C.struct_aiNode, local mgl64.Mat4, afterTurn mgl32.Quat) {
	local, afterTurn = matrix(&link.mTransformation), mgl32.QuatIdent()
	for link.mNumChildren == 1 {
		owner, kind, linked := strings.Cut(goString(&link.mName), linkMark)
		below := strings.HasPrefix(kind, "Geometric") && strings.HasSuffix(kind, "Inverse")
		if !linked || below || b.movingChains[owner] {
			break
		}
		if kind == "PostRotation" {
			inverse, _ := decompose(matrix(&link.mTransformation))
			afterTurn = inverse.Rotation.Mul(inverse.Rotation)
		}
		link = *link.mChildren
		local = local.Mul4(matrix(&link.mTransformation))
	}
	return link, local, afterTurn
}
