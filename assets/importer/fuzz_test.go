package importer

import "testing"

// FuzzPrepare is of what we read of a model before Assimp does. That runs in the child too, where a panic would hide the cause.
func FuzzPrepare(f *testing.F) {
	names := []string{"a.gltf", "a.dae", "a.obj"}
	f.Add(uint8(0), []byte(gltfText(`"nodes":[{"mesh":0}],"skins":[{"joints":[0]}],"materials":[{}],
		"animations":[{"channels":[{"sampler":0,"target":{"node":0,"path":"translation"}}],"samplers":[{"input":1,"output":2,"interpolation":"CUBICSPLINE"}]}]`,
		floats("SCALAR", 0, 1), floats("VEC3", make([]float32, 18)...))))
	f.Add(uint8(0), joinGLB([]byte(`{"asset":{"version":"2.0"}}`), []byte("\x04\x00\x00\x00BIN\x00abcd")))
	f.Add(uint8(1), []byte(colladaText("<library_animations>"+colladaRise("up", "a")+`</library_animations>
		<library_animation_clips><animation_clip name="c" start="0" end="1"><instance_animation url="#up"/></animation_clip></library_animation_clips>`)))
	f.Add(uint8(2), []byte("mtllib a.mtl\nv 0 0 0 1 0 0\n v 1 0 0 # b\rv 0 1 0\nnewmtl a\nKd 1 0 0\nf 1/1 2/2 3/3"))
	f.Fuzz(func(t *testing.T, kind uint8, data []byte) {
		mendMTL(data)
		s, err := prepare(names[int(kind)%len(names)], data, func(string) ([]byte, error) { return data, nil })
		if err == nil && !IsModel(s.name) {
			t.Errorf("Assimp would be handed %q", s.name)
		}
	})
}
