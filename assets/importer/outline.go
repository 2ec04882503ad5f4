package importer

import (
	"bufio"
	"encoding/gob"
	"errors"
	"image"
	"io"
	"slices"
	"unsafe"

	"tumbler/assets/guard"
	"tumbler/assets/mesh"
	"tumbler/assets/texture"
)

// outline is a result without its large arrays. Those cross from the child as they lie in memory,
// which is the same at both ends.
type outline struct {
	Meshes   []meshOutline
	Textures []textureOutline
	Nodes    []mesh.Node
	Bones    []mesh.Bone
	Clips    []mesh.Clip
	Facts    Facts
	Warnings []string
}

type meshOutline struct {
	Vertices, Indices, Influences uint32
	Material                      mesh.Material
	Maps                          [2]uint32 // its textures, counted from 1
}

type textureOutline struct{ Width, Height, Levels uint16 }

func mapsOf(m *mesh.Material) [2]**mesh.Texture { return [2]**mesh.Texture{&m.Texture, &m.EmissionMap} }

func send(r result, to io.Writer) error {
	o := outline{Nodes: r.model.Nodes, Bones: r.model.Bones, Clips: r.model.Clips, Facts: r.facts, Warnings: r.warnings}
	var textures []*mesh.Texture
	for _, m := range r.model.Meshes {
		brief := meshOutline{uint32(len(m.Vertices)), uint32(len(m.Indices)), uint32(len(m.Influences)), m.Material, [2]uint32{}}
		for i, slot := range mapsOf(&brief.Material) {
			if t := *slot; t != nil && !slices.Contains(textures, t) {
				size := t.Levels[0].Rect.Size()
				textures = append(textures, t)
				o.Textures = append(o.Textures, textureOutline{uint16(size.X), uint16(size.Y), uint16(len(t.Levels))})
			}
			brief.Maps[i], *slot = uint32(slices.Index(textures, *slot)+1), nil
		}
		o.Meshes = append(o.Meshes, brief)
	}
	if err := gob.NewEncoder(to).Encode(o); err != nil {
		return err
	}
	return eachArray(r.model.Meshes, textures, to.Write)
}

// receive makes the result that is outlined, and reads its arrays. The reader is buffered already,
// or gob would take more than the outline from it.
func receive(from *bufio.Reader) (result, error) {
	var o outline
	if err := gob.NewDecoder(from).Decode(&o); err != nil {
		return result{}, err
	}
	if !o.withinLimits() {
		return result{}, errors.New("the outline is past the limits")
	}
	r := result{model: &mesh.Model{Nodes: o.Nodes, Bones: o.Bones, Clips: o.Clips}, facts: o.Facts}
	for _, warning := range o.Warnings {
		r.warn("%s", guard.Printable(warning))
	}
	textures := []*mesh.Texture{nil}
	for _, brief := range o.Textures {
		t := &mesh.Texture{}
		for i := range brief.Levels {
			t.Levels = append(t.Levels, image.NewNRGBA(image.Rect(0, 0, max(int(brief.Width>>i), 1), max(int(brief.Height>>i), 1))))
		}
		textures = append(textures, t)
	}
	for _, brief := range o.Meshes {
		m := &mesh.Mesh{Vertices: make([]mesh.Vertex, brief.Vertices), Indices: make([]uint32, brief.Indices), Material: brief.Material}
		if brief.Influences > 0 {
			m.Influences = make([]mesh.Influence, brief.Influences)
		}
		for i, slot := range mapsOf(&m.Material) {
			*slot = textures[brief.Maps[i]]
		}
		r.model.Meshes = append(r.model.Meshes, m)
	}
	return r, eachArray(r.model.Meshes, textures[1:], func(array []byte) (int, error) { return io.ReadFull(from, array) })
}

func (o *outline) withinLimits() bool {
	var corners, pixels int
	for _, m := range o.Meshes {
		if corners += int(m.Indices); max(m.Vertices, m.Influences) > m.Indices || int(max(m.Maps[0], m.Maps[1])) > len(o.Textures) {
			return false
		}
	}
	for _, t := range o.Textures {
		side := max(t.Width, t.Height)
		if pixels += int(t.Width) * int(t.Height); min(t.Width, t.Height, t.Levels) == 0 || side > texture.MaxSide || side>>(t.Levels-1) == 0 {
			return false
		}
	}
	return corners <= 3*maxTriangles && pixels <= maxPixels && len(o.Nodes) <= maxNodes && len(o.Bones) <= maxBones
}

func eachArray(meshes []*mesh.Mesh, textures []*mesh.Texture, move func([]byte) (int, error)) error {
	var arrays [][]byte
	for _, m := range meshes {
		arrays = append(arrays, bytesOf(m.Vertices), bytesOf(m.Indices), bytesOf(m.Influences))
	}
	for _, t := range textures {
		for _, level := range t.Levels {
			arrays = append(arrays, level.Pix)
		}
	}
	for _, array := range arrays {
		if _, err := move(array); err != nil {
			return err
		}
	}
	return nil
}

func bytesOf[T mesh.Vertex | mesh.Influence | uint32](items []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(one)))
}
