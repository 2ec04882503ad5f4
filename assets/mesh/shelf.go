package mesh

// shelf stands for triangles that have been let go.
type shelf struct {
	survey   Survey
	vertices int
	remake   func() *Mesh
}

// Shelve lets go of a boneless mesh's own triangles, and keeps those that stand in for them. They are
// most of its memory, and are wanted only once it is seen from near by. remake must give the same again.
func (m *Mesh) Shelve(remake func() *Mesh) {
	m.shelf = &shelf{m.Survey(), len(m.Vertices), remake}
	m.Vertices, m.Indices = nil, nil
}

// Unshelved is the mesh itself, or if that is shelved, a new one with its triangles.
func (m *Mesh) Unshelved() *Mesh {
	if m.shelf == nil {
		return m
	}
	return m.shelf.remake()
}

// VertexCount takes in those that are shelved.
func (m *Mesh) VertexCount() int {
	if m.shelf == nil {
		return len(m.Vertices)
	}
	return m.shelf.vertices
}

// Empty tells whether there is nothing to draw.
func (m *Mesh) Empty() bool { return len(m.Indices) == 0 && m.shelf == nil }
