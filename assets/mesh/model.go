package mesh

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Model is what an artist's file holds, in metres with Y up.
//
// Its meshes are all in the model's own space. If it has bones, every mesh has influences: what a
// node carries rigidly is bound to a bone at that node, with a weight of 1.
type Model struct {
	Meshes []*Mesh
	Nodes  []Node // each after its parent
	Bones  []Bone
	Clips  []Clip
}

// ClipNamed is nil if there is none.
func (m *Model) ClipNamed(name string) *Clip {
	if i := slices.IndexFunc(m.Clips, func(c Clip) bool { return c.Name == name }); i >= 0 {
		return &m.Clips[i]
	}
	return nil
}

// NodeNamed is negative if there is none.
func (m *Model) NodeNamed(name string) int {
	return slices.IndexFunc(m.Nodes, func(n Node) bool { return n.Name == name })
}

// Transform scales, then rotates, then translates.
type Transform struct {
	Translation Vec3
	Rotation    mgl32.Quat
	Scale       Vec3
}

// Node is a frame within its parent's.
type Node struct {
	Name   string
	Parent int // negative: the model itself
	Rest   Transform
}

// Bone makes vertices follow a node.
type Bone struct {
	Node   int
	Offset Affine // from where the mesh has a vertex, into the node's frame
}

// Clip is a movement of a model's nodes.
type Clip struct {
	Name    string
	Seconds float32
	Tracks  []Track
}

// Track moves one node. Keys are in order of time, and a kind with none stays at rest.
type Track struct {
	Node         int
	Translations []Key[Vec3]
	Rotations    []Key[mgl32.Quat]
	Scales       []Key[Vec3]
}

// Key is a value at a time from the start of its clip.
type Key[T any] struct {
	Seconds float32
	Value   T
}
