package importer

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"tumbler/assets/mesh"
)

// gltfText is a file with some arrays in its buffer. Accessors 0 and 1 are a triangle on the XY
// plane and its UVs; those given follow.
func gltfText(members string, more ...accessor) string {
	var buffer []byte
	var views, accessors []string
	for i, a := range append([]accessor{floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0), floats("VEC2", 0, 1, 1, 1, 0, 0)}, more...) {
		views = append(views, fmt.Sprintf(`{"buffer":0,"byteOffset":%d,"byteLength":%d}`, len(buffer), len(a.data)))
		accessors = append(accessors, fmt.Sprintf(`{"bufferView":%d,"componentType":%d,"type":%q,"count":%d}`, i, a.component, a.kind, a.count))
		buffer = append(buffer, a.data...)
	}
	return fmt.Sprintf(`{"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],%s,
		"accessors":[%s],"bufferViews":[%s],"buffers":[{"byteLength":%d,"uri":"data:application/octet-stream;base64,%s"}]}`,
		members, strings.Join(accessors, ","), strings.Join(views, ","), len(buffer), base64.StdEncoding.EncodeToString(buffer))
}

type accessor struct {
	kind             string
	component, count int
	data             []byte
}

func floats(kind string, values ...float32) accessor {
	data, _ := binary.Append(nil, binary.LittleEndian, values)
	return accessor{kind, gltfFloat, len(values) / map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}[kind], data}
}

func joints(values ...byte) accessor { return accessor{"VEC4", 5121, len(values) / 4, values} }

const gltfTriangle = `"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]`

// packed moves a file's buffer into a GLB's own chunk.
func packed(t *testing.T, text string) string {
	text, encoded, _ := strings.Cut(text, `,"uri":"data:application/octet-stream;base64,`)
	buffer, err := base64.StdEncoding.DecodeString(strings.TrimSuffix(encoded, `"}]}`))
	must(t, err)
	chunk := append(binary.LittleEndian.AppendUint32(nil, uint32(len(buffer))), "BIN\x00"...)
	return string(joinGLB([]byte(text+"}]}"), append(chunk, buffer...)))
}

func TestMirroredInstancesFaceOutwards(t *testing.T) {
	text := gltfText(gltfTriangle + `,"nodes":[{"children":[1,2],"translation":[0,0,5]},{"mesh":0},{"mesh":0,"scale":[1,1,-2]}]`)
	for name, file := range map[string]string{
		"a.gltf": text, "marked.GLTF": "\ufeff" + text, "b.glb": string(joinGLB([]byte(text), nil)), "misnamed.gltf": packed(t, text),
	} {
		model := files{name: file}.clean(t, name)
		near(t, "meshes and bones", []int{len(model.Meshes), len(model.Bones)}, []int{1, 0})
		m := model.Meshes[0]
		near(t, "box", box(positions(model)), [2]mesh.Vec3{{0, 0, 5}, {1, 1, 5}})
		near(t, "faces", []mesh.Vec3{face(m, 0), face(m, 1)}, []mesh.Vec3{{0, 0, 1}, {0, 0, -1}})
		near(t, "normals", []mesh.Vec3{m.Vertices[0].Normal, m.Vertices[3].Normal}, []mesh.Vec3{{0, 0, 1}, {0, 0, -1}})
	}
}

func paintedTriangle(t *testing.T, material string) *mesh.Mesh {
	t.Helper()
	return files{"my picture.png": picture(), "a.gltf": gltfText(`"nodes":[{"mesh":0}],"materials":[`+material+`],
		"extensionsUsed":["KHR_texture_transform"],"images":[{"uri":"my%20picture.png"}],"textures":[{"source":0}],
		"meshes":[{"primitives":[{"material":0,"attributes":{"POSITION":0,"TEXCOORD_0":1,"COLOR_0":2}}]}]`,
		floats("VEC3", 1, 1, 1, 0.5, 0.5, 0.5, 0, 0, 0))}.clean(t, "a.gltf").Meshes[0]
}

func TestGLTFColoursAndFinishes(t *testing.T) {
	m := paintedTriangle(t, `{"pbrMetallicRoughness":{"baseColorFactor":[1,0.5,0,0.25],"metallicFactor":0,"roughnessFactor":0.5},
		"alphaMode":"BLEND","doubleSided":true,"emissiveFactor":[0,1,0],"extensions":{"KHR_materials_emissive_strength":{"emissiveStrength":3}}}`)
	// In sRGB, a half is 188 and a quarter 137. A roughness of a half is an exponent of 2 × 16 − 2.
	near(t, "vertex", m.Vertices[1], mesh.Vertex{
		Position: mesh.Vec3{1, 0, 0}, Normal: mesh.Vec3{0, 0, 1}, UV: mesh.Vec2{1, 1}, Colour: mesh.Colour{188, 137, 0}, Openness: 255,
	})
	near(t, "material", m.Material, mesh.Material{
		Specular: white.Mul(0.04), Shininess: 30, Emission: mesh.Vec3{0, 3, 0}, Clearness: 0.75, TwoSided: true,
	})
	near(t, "chrome", paintedTriangle(t, `{"pbrMetallicRoughness":{"roughnessFactor":0}}`).Material,
		mesh.Material{Specular: white, Shininess: sharpest, Reflectivity: 1})
	near(t, "opaque", paintedTriangle(t, `{"pbrMetallicRoughness":{"baseColorFactor":[1,1,1,0.25]}}`).Material, mesh.Material{})
}

func TestGLTFTextures(t *testing.T) {
	m := paintedTriangle(t, `{"alphaMode":"MASK","alphaCutoff":0.25,"pbrMetallicRoughness":{"baseColorTexture":{"index":0,
		"extensions":{"KHR_texture_transform":{"offset":[0.1,0.2],"scale":[2,3],"rotation":1.5707963}}}}}`)
	near(t, "width", m.Material.Texture.Levels[0].Rect.Dx(), 3)
	near(t, "cutoff", m.Material.Cutoff, 0.25)
	// The extension takes (u, v) to the offset + (3v, −2u).
	near(t, "UVs", []mesh.Vec2{m.Vertices[0].UV, m.Vertices[1].UV, m.Vertices[2].UV}, []mesh.Vec2{{3.1, 0.2}, {3.1, -1.8}, {0.1, 0.2}})
}

func TestClipsFollowTheirCurves(t *testing.T) {
	slide := func(name, interpolation string, output int) string {
		return fmt.Sprintf(`{"name":%q,"channels":[{"sampler":0,"target":{"node":1,"path":"translation"}}],
			"samplers":[{"input":2,"output":%d,"interpolation":%q}]}`, name, output, interpolation)
	}
	model := files{"a.gltf": gltfText(gltfTriangle+`,"nodes":[{"name":"twin","children":[1]},{"name":"twin","mesh":0,"scale":[-1,1,1]}],
		"animations":[`+slide("line", "LINEAR", 3)+","+slide("step", "STEP", 3)+","+slide("", "CUBICSPLINE", 4)+"]",
		floats("SCALAR", 0, 2), floats("VEC3", 0, 0, 0, 0, 0, 8),
		floats("VEC3", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 0), // z = t³
	)}.clean(t, "a.gltf")
	near(t, "clips", clipLengths(model), lengths{"line": 2, "step": 2, "clip-3": 2})
	near(t, "name", model.Nodes[1].Name, "twin")
	for i, z := range []float32{4, 0, 1} {
		near(t, "halfway", box(posed(model, &model.Clips[i], 1)), [2]mesh.Vec3{{-1, 0, z}, {0, 1, z}})
		near(t, "at the end", box(posed(model, &model.Clips[i], 2)), [2]mesh.Vec3{{-1, 0, 8}, {0, 1, 8}})
	}
}

func TestSkinsKeepTheirFourStrongestWeights(t *testing.T) {
	model := files{"a.gltf": gltfText(`"nodes":[{"children":[1,2,3,4,5,6]},{},{},{},{},{},{"mesh":0,"skin":0,"translation":[9,9,9]}],
		"skins":[{"joints":[1,2,3,4,5]}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":2,"WEIGHTS_0":3,"JOINTS_1":4,"WEIGHTS_1":5}}]}],
		"animations":[{"channels":[{"sampler":0,"target":{"node":5,"path":"rotation"}}],"samplers":[{"input":6,"output":7}]}]`,
		joints(0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0), floats("VEC4", 0.1, 0.15, 0.15, 0.15, 0, 0, 0, 0, 1, 0, 0, 0),
		joints(4, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0), floats("VEC4", 0.45, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0),
		floats("SCALAR", 0, 1), floats("VEC4", 0, 0, 0, 1, 0, 0, -half, -half),
	)}.clean(t, "a.gltf")
	near(t, "weights", model.Meshes[0].Influences[0].Weights, [4]float32{1. / 2, 1. / 6, 1. / 6, 1. / 6})
	near(t, "unposed", positions(model), []mesh.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}})
	near(t, "an eighth of a turn", posed(model, &model.Clips[0], 0.5), []mesh.Vec3{{0, 0, 0}, {half, half, 0}, {0, 1, 0}})
}

func TestBadGLTFSaysWhy(t *testing.T) {
	good := gltfText(gltfTriangle + `,"nodes":[{"mesh":0}]`)
	for cause, text := range map[string]string{
		"line 2":            good[:len(good)-9],
		"cut off":           string(joinGLB([]byte(good), nil)[:100]),
		`version "1.0"`:     strings.Replace(good, "2.0", "1.0", 1),
		"quantised":         strings.Replace(good, "5126", "5122", 1),
		`"lost.bin": there`: strings.Replace(good, `"uri":`, `"uri":"lost.bin","extras":`, 1),
		"not finite":        gltfText(gltfTriangle + `,"nodes":[{"mesh":0,"scale":[1e30,1,1]}]`),
		"no triangles":      gltfText(`"nodes":[{}]`),
		"empty":             "",
	} {
		_, _, err := Load(files{"a.gltf": text}.folder(), "a.gltf")
		refused(t, err, "a.gltf: ", cause)
	}
}
