package importer

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"tumbler/assets/mesh"
)

func samples(t testing.TB) fs.FS {
	root, err := os.OpenRoot("../../../shared/samples/models")
	if err != nil {
		t.Skip("there are no samples")
	}
	t.Cleanup(func() { root.Close() })
	return root.FS()
}

type lengths = map[string]float32

// The facts are those of the samples' SOURCES.md, in metres with Y up.
var sampleFacts = []struct {
	name             string
	triangles, bones int
	min, max         mesh.Vec3
	textured         bool
	clips            int
	named            lengths
}{
	{"fox/Fox.glb", 576, 24, mesh.Vec3{-12.5927, -0.1217, -88.095}, mesh.Vec3{12.5927, 78.9072, 66.6249}, true, 3, lengths{"Survey": 3.417, "Walk": 0.708, "Run": 1.158}},
	{"soldier/character-soldier.glb", 513, 7, mesh.Vec3{-0.3903, 0, -0.3324}, mesh.Vec3{0.3903, 0.8363, 0.1876}, true, 32, lengths{"static": 0.1, "idle": 1.333, "walk": 0.667, "sprint": 0.5}},
	{"character/character.glb", 550, 0, mesh.Vec3{-0.6, 0, -0.3238}, mesh.Vec3{0.6, 1.1, 0.3113}, true, 4, lengths{"static": 0.1, "idle": 0.667, "walk": 0.433, "jump": 0.5}},
	{"orientation/OrientationTest.glb", 524, 0, mesh.Vec3{-5.3307, -5.3307, -5.3307}, mesh.Vec3{5.3307, 5.3307, 5.3307}, false, 0, nil},
	{"alpha/AlphaBlendModeTest.glb", 61, 0, mesh.Vec3{-4.3, -0.1, -0.75}, mesh.Vec3{4.3, 2.2995, 0.55}, true, 0, nil},
	{"vertex-colours/cubevc.glb", 48, 0, mesh.Vec3{-1, -1, -1}, mesh.Vec3{1, 1, 1}, false, 0, nil},
	{"unicode/Unicode ❤♻ Test.gltf", 2, 0, mesh.Vec3{}, mesh.Vec3{1, 1, 0}, true, 0, nil},
	{"z-up/blender_340_z_up_7400_binary.fbx", 26, 0, mesh.Vec3{-1, 1, -2}, mesh.Vec3{1, 5, 0}, false, 0, nil},
	{"sausage/maya_game_sausage_7500_binary_combined.fbx", 44, 3, mesh.Vec3{-0.005, 0.000182, -0.005}, mesh.Vec3{0.005, 0.033501, 0.005}, false, 3, lengths{"wiggle": 0.792, "spin": 0.833, "deform": 0.833}},
	{"embedded-textures/blender_293_embedded_textures_7400_binary.fbx", 12, 0, mesh.Vec3{-1, -1, -1}, mesh.Vec3{1, 1, 1}, true, 0, nil},
	{"instancing/blender_293_instancing_7400_binary.fbx", 7744, 0, mesh.Vec3{-3.9516, -0.9844, -3.9516}, mesh.Vec3{3.9516, 0.9844, 3.9516}, false, 0, nil},
	{"dummy/Dummy_Base.fbx", 2454, 0, mesh.Vec3{-0.971266, 0, -0.450025}, mesh.Vec3{0.971266, 2.197127, 0.543422}, true, 0, nil},
	{"apple/food_apple_01_1k.dae", 7012, 0, mesh.Vec3{-0.0484, 0, -0.0458}, mesh.Vec3{0.0492, 0.0854, 0.0501}, true, 0, nil},
	{"skinned-box/box_nested_animation.dae", 12, 1, mesh.Vec3{0, -1, 0}, mesh.Vec3{2, 1, 2}, false, 1, lengths{"Armature": 1.667}},
	{"clips/library_animation_clips.dae", 52, 4, mesh.Vec3{-1, -1, -2.929}, mesh.Vec3{1, 7, 1}, false, 2, lengths{"bend": 0.583, "turn": 0.833}},
	{"stairs/Primitive_Stairs.obj", 68, 0, mesh.Vec3{-2, 0, -2}, mesh.Vec3{2, 4, 2}, true, 0, nil},
	{"coloured-cube/cube-vertexcol.obj", 12, 0, mesh.Vec3{}, mesh.Vec3{2, 2, 2}, false, 0, nil},
	{"concave/concave_polygon.obj", 64, 0, mesh.Vec3{-1.146, 1.6575, 1.6055}, mesh.Vec3{-1.146, 3.1425, 3.0905}, false, 0, nil},
}

func TestSamplesGiveTheirFacts(t *testing.T) {
	folder := samples(t)
	for _, want := range sampleFacts {
		t.Run(want.name, func(t *testing.T) {
			model, facts, warnings, err := Inspect(folder, want.name)
			must(t, err)
			near(t, "warnings", warnings, nil)
			near(t, "facts", facts, Facts{want.triangles, want.bones, want.min, want.max})
			near(t, "textured", model.Meshes[0].Material.Texture != nil, want.textured)
			near(t, "clips", len(model.Clips), want.clips)
			for name, seconds := range want.named {
				near(t, name, clipLengths(model)[name], seconds)
			}
			seen := [2]mesh.Vec3{want.min, want.max}
			if strings.HasPrefix(want.name, "skinned-box") {
				seen = [2]mesh.Vec3{{-2, 0, -2}, {0, 2, 0}}
			}
			near(t, "box", box(positions(model)), seen)
			near(t, "has bones", len(model.Bones) > 0, want.clips > 0)
			if want.clips > 0 {
				near(t, "box at rest", box(posed(model, nil, 0)), seen)
			}
		})
	}
}

func TestConcavePolygonKeepsItsArea(t *testing.T) {
	model, _, err := Load(samples(t), "concave/concave_polygon.obj")
	must(t, err)
	var area float32
	for i := range len(model.Meshes[0].Indices) / 3 {
		area += face(model.Meshes[0], i).Len() / 2
	}
	near(t, "area", area, 0.2455)
}

// The box is Blender's, for the first frame.
func TestMayaJointsMoveAsInBlender(t *testing.T) {
	model, _, err := Load(samples(t), "sausage/maya_game_sausage_7500_binary_combined.fbx")
	must(t, err)
	near(t, "box", box(posed(model, &model.Clips[0], 0)), [2]mesh.Vec3{{-0.010, -0.003, -0.005}, {0.011, 0.028, 0.005}})
}

func TestCutSamplesAreRefused(t *testing.T) {
	folder := samples(t)
	for _, sample := range sampleFacts {
		data, err := fs.ReadFile(folder, sample.name)
		must(t, err)
		for _, kept := range []int{0, 11, len(data) / 10, len(data) / 2, len(data) * 9 / 10} {
			if extension(sample.name) == ".obj" && kept > len(data)/10 {
				continue // It may still be a whole file, of fewer faces.
			}
			_, _, err := LoadGuarded(files{sample.name: string(data[:kept])}.folder(), sample.name)
			refused(t, err, sample.name)
		}
	}
}

func BenchmarkSamples(b *testing.B) {
	folder := samples(b)
	for _, sample := range sampleFacts {
		b.Run(sample.name, func(b *testing.B) {
			for b.Loop() {
				_, _, err := Load(folder, sample.name)
				must(b, err)
			}
		})
	}
}
