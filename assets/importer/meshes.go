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

// batch is all that is drawn with one material.
type batch struct {
	*mesh.Mesh
	paint
}

func (b *builder) addMeshes() error {
	meshes := array(b.scene.mMeshes, b.scene.mNumMeshes)
	faces := 0
	for _, f := range b.frames {
		for _, i := range array(f.node.mMeshes, f.node.mNumMeshes) {
			if i >= b.scene.mNumMeshes || meshes[i].mMaterialIndex >= b.scene.mNumMaterials {
				return fmt.Errorf("node %q has a mesh or material that is not there", goString(&f.node.mName))
			}
			faces += int(meshes[i].mNumFaces)
			b.moves = b.moves || meshes[i].mNumBones > 0
		}
	}
	if faces > maxTriangles {
		return tooMany("triangles", maxTriangles)
	}
	for node, f := range b.frames {
		for _, i := range array(f.node.mMeshes, f.node.mNumMeshes) {
			if err := b.addMesh(meshes[i], node); err != nil {
				return fmt.Errorf("mesh %q: %w", goString(&meshes[i].mName), err)
			}
		}
	}
	b.facts.Bones = len(b.joints)
	return nil
}

// addMesh puts one instance of a mesh into its material's batch.
func (b *builder) addMesh(m *C.struct_aiMesh, node int) error {
	corners, err := triangles(m)
	if err != nil || len(corners) == 0 {
		return err
	}
	place, influences, err := b.bind(m, node)
	if err != nil {
		return err
	}
	into, err := b.batchFor(m.mMaterialIndex)
	if err != nil {
		return err
	}
	if place.Det() < 0 {
		for triangle := range slices.Chunk(corners, 3) {
			triangle[1], triangle[2] = triangle[2], triangle[1]
		}
	}
	if b.format == gltf { // where a skinned mesh's own node counts for nothing
		b.measure(m, corners, place)
	} else {
		b.measure(m, corners, b.frames[node].world)
	}
	vertices, lacksNormals := b.vertices(m, place, &into.paint)
	if err := checkVertices(vertices); err != nil { // NaN is unlike itself, and would never weld
		return err
	}
	var made []mesh.Vec3
	if lacksNormals {
		made = cornerNormals(vertices, corners, b.format != gltf) // glTF asks for flat ones
	}
	weld(into.Mesh, vertices, influences, corners, made)
	return nil
}

// triangles leaves out points and lines.
func triangles(m *C.struct_aiMesh) ([]uint32, error) {
	corners := make([]uint32, 0, 3*m.mNumFaces)
	for _, face := range array(m.mFaces, m.mNumFaces) {
		if face.mNumIndices != 3 {
			continue
		}
		for _, index := range array(face.mIndices, 3) {
			if index >= m.mNumVertices || m.mVertices == nil {
				return nil, fmt.Errorf("it has no vertex %d", index)
			}
			corners = append(corners, uint32(index))
		}
	}
	return corners, nil
}

func (b *builder) measure(m *C.struct_aiMesh, corners []uint32, place mgl64.Mat4) {
	b.facts.Triangles += len(corners) / 3
	world, points := affine(place), array(m.mVertices, m.mNumVertices)
	for _, corner := range corners {
		for i, at := range world.Apply(vector(points[corner])) {
			b.facts.Min[i], b.facts.Max[i] = min(b.facts.Min[i], at), max(b.facts.Max[i], at)
		}
	}
}

// vertices leaves zero each normal that the file lacks.
func (b *builder) vertices(m *C.struct_aiMesh, place mgl64.Mat4, p *paint) (vertices []mesh.Vertex, lacksNormals bool) {
	move, turn := affine(place), affine(normalMatrix(place))
	normals, colours := array(m.mNormals, m.mNumVertices), array(m.mColors[0], m.mNumVertices)
	var uvs []C.struct_aiVector3D
	if p.uvSet < len(m.mTextureCoords) {
		uvs = array(m.mTextureCoords[p.uvSet], m.mNumVertices)
	}
	plain := encodeSRGB(p.colour)
	vertices = make([]mesh.Vertex, m.mNumVertices)
	for i, point := range array(m.mVertices, m.mNumVertices) {
		v := mesh.Vertex{Position: move.Apply(vector(point)), Colour: plain, Openness: math.MaxUint8}
		if normals != nil {
			v.Normal = unit(turn.Apply(vector(normals[i])))
		}
		if uvs != nil {
			v.UV = p.placeUV.Mul3x1(mesh.Vec3{float32(uvs[i].x), 1 - float32(uvs[i].y), 1})
		}
		if colours != nil {
			v.Colour = p.tinted(rgb(colours[i]), b.format == gltf)
		}
		vertices[i], lacksNormals = v, lacksNormals || v.Normal == mesh.Vec3{}
	}
	return vertices, lacksNormals
}

// normalMatrix is the inverse transpose but for its scale, and exists even for a flattened mesh.
func normalMatrix(m mgl64.Mat4) mgl64.Mat4 {
	x, y, z := m.Col(0).Vec3(), m.Col(1).Vec3(), m.Col(2).Vec3()
	size := math.Copysign(x.LenSqr()+y.LenSqr()+z.LenSqr(), m.Det())
	return mgl64.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y)).Mul(1 / size).Mat4()
}
