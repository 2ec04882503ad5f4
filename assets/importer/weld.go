package importer

import (
	"hash/maphash"
	"math/bits"
	"slices"

	"tumbler/assets/mesh"
)

// weld appends triangles to a mesh, with one vertex for all corners that are alike. Assimp gives
// most formats one for each corner, and its own joining disregards weights. A vertex with no
// normal takes its corner's.
func weld(into *mesh.Mesh, vertices []mesh.Vertex, influences []mesh.Influence, corners []uint32, normals []mesh.Vec3) {
	// Both hold one more than a vertex's place in the mesh. The table is an open hash, which is
	// much quicker and smaller than a map with vertices for keys.
	went := make([]uint32, len(vertices))
	table := make([]uint32, 1<<bits.Len(uint(len(corners)*3/2)))
	seed := maphash.MakeSeed()
	into.Indices = slices.Grow(into.Indices, len(corners))
	into.Vertices = slices.Grow(into.Vertices, min(len(vertices), len(corners)/5))
	for i, from := range corners {
		if went[from] == 0 || normals != nil {
			v := [...]mesh.Vertex{vertices[from]}
			if v[0].Normal == (mesh.Vec3{}) {
				v[0].Normal = normals[i]
			}
			hash := maphash.Bytes(seed, bytesOf(v[:]))
			slot := func() *uint32 { return &table[hash&uint64(len(table)-1)] }
			for ; *slot() != 0; hash++ {
				if at := *slot() - 1; into.Vertices[at] == v[0] && (influences == nil || into.Influences[at] == influences[from]) {
					break
				}
			}
			if *slot() == 0 {
				if into.Vertices = append(into.Vertices, v[0]); influences != nil {
					into.Influences = append(into.Influences, influences[from])
				}
				*slot() = uint32(len(into.Vertices))
			}
			went[from] = *slot()
		}
		into.Indices = append(into.Indices, went[from]-1)
	}
}
