package importer

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// largest is far beyond any real measure, and leaves room to square one.
const largest = 1e12

var (
	errNumber      = errors.New("it has a number that is huge or not finite")
	errNoTriangles = errors.New("it has no triangles")
)

// sane is false for NaN too.
func sane(numbers ...float32) bool {
	for _, n := range numbers {
		if !(n >= -largest && n <= largest) {
			return false
		}
	}
	return true
}

func saneVector(v mesh.Vec3) bool { return sane(v[:]...) }

func saneRotation(q mgl32.Quat) bool { return math.Abs(float64(q.Len())-1) < 1e-3 }

// check holds a model to all that its users rely on, whatever Assimp or a child has made of it.
func (r *result) check() error {
	model := r.model
	if len(model.Meshes) == 0 {
		return errNoTriangles
	}
	for i, node := range model.Nodes {
		if node.Parent >= i {
			return fmt.Errorf("node %q comes before its parent", node.Name)
		}
		if rest := node.Rest; !saneVector(rest.Translation) || !saneRotation(rest.Rotation) || !saneVector(rest.Scale) {
			return fmt.Errorf("node %q: %w", node.Name, errNumber)
		}
	}
	for i, m := range model.Meshes {
		if err := checkMesh(m, len(model.Bones)); err != nil {
			return fmt.Errorf("mesh %d: %w", i, err)
		}
	}
	for i, bone := range model.Bones {
		if bone.Node < 0 || bone.Node >= len(model.Nodes) {
			return fmt.Errorf("bone %d has no node", i)
		}
		if slices.ContainsFunc(bone.Offset[:], func(row mgl32.Vec4) bool { return !sane(row[:]...) }) {
			return fmt.Errorf("bone %d: %w", i, errNumber)
		}
	}
	for _, clip := range model.Clips {
		if err := checkClip(clip, len(model.Nodes)); err != nil {
			return fmt.Errorf("clip %q: %w", clip.Name, err)
		}
	}
	if !saneVector(r.facts.Min) || !saneVector(r.facts.Max) {
		return errNumber
	}
	return nil
}

func checkMesh(m *mesh.Mesh, bones int) error {
	if len(m.Indices) == 0 || len(m.Indices)%3 != 0 || int(slices.Max(m.Indices)) >= len(m.Vertices) {
		return errors.New("its triangles do not fit its vertices")
	}
	if err := checkVertices(m.Vertices); err != nil {
		return err
	}
	if len(m.Influences) != min(bones, 1)*len(m.Vertices) {
		return errors.New("its weights do not fit its vertices")
	}
	for i, in := range m.Influences {
		total := in.Weights[0] + in.Weights[1] + in.Weights[2] + in.Weights[3]
		whole := math.Abs(float64(total)-1) < 1e-3 && slices.Min(in.Weights[:]) >= 0
		if !whole || int(slices.Max(in.Bones[:])) >= bones {
			return fmt.Errorf("vertex %d has impossible bones or weights", i)
		}
	}
	if look := m.Material; !saneVector(look.Specular) || !saneVector(look.Emission) ||
		!sane(look.Shininess, look.Reflectivity, look.Clearness, look.Cutoff) {
		return fmt.Errorf("its material: %w", errNumber)
	}
	return nil
}

func checkVertices(vertices []mesh.Vertex) error {
	for i := range vertices {
		if v := &vertices[i]; !sane(v.Position[:]...) || !sane(v.Normal[:]...) || !sane(v.UV[0], v.UV[1], v.Sway) {
			return fmt.Errorf("vertex %d: %w", i, errNumber)
		}
	}
	return nil
}

func checkClip(clip mesh.Clip, nodes int) error {
	if !sane(clip.Seconds) || clip.Seconds < 0 {
		return errNumber
	}
	for _, track := range clip.Tracks {
		if track.Node < 0 || track.Node >= nodes {
			return errors.New("a track has no node")
		}
		if !saneKeys(track.Translations, saneVector) || !saneKeys(track.Rotations, saneRotation) || !saneKeys(track.Scales, saneVector) {
			return errNumber
		}
	}
	return nil
}

func saneKeys[T any](keys []mesh.Key[T], saneValue func(T) bool) bool {
	for i, k := range keys {
		if !sane(k.Seconds) || !saneValue(k.Value) || i > 0 && k.Seconds <= keys[i-1].Seconds {
			return false
		}
	}
	return true
}
