package importer

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"tumbler/assets/mesh"
)

// gltfFile is the parts of a glTF file that Assimp loses or misreads.
type gltfFile struct {
	Asset              struct{ Version string }
	ExtensionsRequired []string
	Nodes              []struct{ Name string }
	Meshes             []struct {
		Primitives []struct{ Attributes map[string]uint }
	}
	Materials []struct {
		EmissiveFactor mesh.Vec3
		Extensions     struct {
			Glow struct{ EmissiveStrength *float32 } `json:"KHR_materials_emissive_strength"`
		}
	}
	Animations  []gltfAnimation
	Accessors   []gltfAccessor
	BufferViews []struct{ Buffer, ByteOffset uint32 }
	Buffers     []gltfBuffer
}

// object is JSON that is kept as it is, but for what is set in it.
type object map[string]json.RawMessage

func (o object) set(key string, value any) { o[key], _ = json.Marshal(value) }

// edit changes each object of an array.
func (o object) edit(key string, change func(i int, item object)) {
	var items []object
	if json.Unmarshal(o[key], &items) != nil {
		return
	}
	for i, item := range items {
		if item != nil {
			change(i, item)
		}
	}
	o.set(key, items)
}

const (
	glbMagic   = "glTF"
	glbHeaders = 20 // bytes before the JSON
	gltfFloat  = 5126
)

var errCutOff = errors.New("it is cut off")

func (s *source) mendGLTF(side fetch) error {
	text, tail, err := splitGLB(s.data)
	if err != nil {
		return err
	}
	var file gltfFile
	var whole object
	if err := json.Unmarshal(text, &file); err != nil {
		return describeJSON(text, err)
	}
	if err := errors.Join(file.checkReadable(), json.Unmarshal(text, &whole)); err != nil {
		return err
	}
	if s.curves, err = file.curves(tail, side); err != nil {
		return err
	}
	whole.edit("nodes", func(i int, node object) {
		// Assimp ties bones and tracks to nodes by name, and glTF's may be absent or alike.
		s.nodeNames[strconv.Itoa(i)] = file.Nodes[i].Name
		node.set("name", strconv.Itoa(i))
		// For a track it would guess a rotation from the matrix, which is half a turn out in a mirror.
		if node["matrix"] == nil && node["rotation"] == nil {
			node.set("rotation", [4]int{3: 1})
		}
	})
	whole.edit("materials", func(i int, material object) {
		if strength := file.Materials[i].Extensions.Glow.EmissiveStrength; strength != nil {
			material.set("emissiveFactor", file.Materials[i].EmissiveFactor.Mul(*strength))
		}
	})
	if text, err = json.Marshal(whole); err != nil {
		return err
	}
	// Assimp goes by the extension, which people get wrong, and expects every GLB to hold a buffer.
	s.name = strings.TrimSuffix(s.name, path.Ext(s.name))
	if len(tail) > 0 {
		s.name, s.data = s.name+".glb", joinGLB(text, tail)
	} else {
		s.name, s.data = s.name+".gltf", text
	}
	return nil
}

// splitGLB parts the JSON from any chunks that follow it.
func splitGLB(data []byte) (text, tail []byte, err error) {
	if !bytes.HasPrefix(data, []byte(glbMagic)) {
		return data, nil, nil
	}
	if len(data) < glbHeaders || int(binary.LittleEndian.Uint32(data[8:])) > len(data) {
		return nil, nil, errCutOff
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("it is GLB version %d, and not 2", version)
	}
	end := glbHeaders + int(binary.LittleEndian.Uint32(data[12:]))
	if end > len(data) {
		return nil, nil, errCutOff
	}
	return bytes.TrimRight(data[glbHeaders:end], "\x00"), data[end:], nil
}

func joinGLB(text, tail []byte) []byte {
	text = append(text, "   "[:-len(text)&3]...)
	sizes, _ := binary.Append(nil, binary.LittleEndian,
		[]uint32{2, uint32(glbHeaders + len(text) + len(tail)), uint32(len(text))})
	return slices.Concat([]byte(glbMagic), sizes, []byte("JSON"), text, tail)
}

func describeJSON(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot be a JSON %s", kind.Field, kind.Value)
	}
	return err
}

// checkReadable refuses what Assimp would turn into nonsense without a word.
func (f *gltfFile) checkReadable() error {
	if !strings.HasPrefix(f.Asset.Version, "2") {
		return fmt.Errorf("it is glTF version %q, and not 2", f.Asset.Version)
	}
	for _, needed := range f.ExtensionsRequired {
		if strings.Contains(needed, "_meshopt_") || needed == "EXT_mesh_gpu_instancing" {
			return fmt.Errorf("it needs %q; export it without that", needed)
		}
	}
	for i, m := range f.Meshes {
		for _, primitive := range m.Primitives {
			for attribute, accessor := range primitive.Attributes {
				kind, _, _ := strings.Cut(attribute, "_")
				if slices.Contains([]string{"POSITION", "NORMAL", "TEXCOORD", "WEIGHTS"}, kind) &&
					accessor < uint(len(f.Accessors)) && f.Accessors[accessor].ComponentType != gltfFloat {
					return fmt.Errorf("mesh %d is quantised; export it with floating-point numbers", i)
				}
			}
		}
	}
	return nil
}
