package importer

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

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
	Skins       []struct{ Joints []uint }
	Animations  []gltfAnimation
	Accessors   []gltfAccessor
	BufferViews []struct{ Buffer, ByteOffset uint32 }
	Buffers     []gltfBuffer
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
	file.addBindMatrices(whole)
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

// addBindMatrices spells out the identities of a skin that has none, on which Assimp would crash.
func (f *gltfFile) addBindMatrices(whole object) {
	identity, _ := binary.Append(nil, binary.LittleEndian, mgl32.Ident4())
	whole.edit("skins", func(i int, skin object) {
		if joints := len(f.Skins[i].Joints); skin["inverseBindMatrices"] == nil {
			data := bytes.Repeat(identity, joints)
			buffer := whole.add("buffers", `{"byteLength":%d,"uri":"data:application/octet-stream;base64,%s"}`,
				len(data), base64.StdEncoding.EncodeToString(data))
			view := whole.add("bufferViews", `{"buffer":%d,"byteLength":%d}`, buffer, len(data))
			skin.set("inverseBindMatrices",
				whole.add("accessors", `{"bufferView":%d,"componentType":%d,"type":"MAT4","count":%d}`, view, gltfFloat, joints))
		}
	})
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
