package importer

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tumbler/assets/mesh"
)

// files are texts by name.
type files map[string]string

func (f files) folder() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// load also holds that both ways of loading give the same.
func (f files) load(t *testing.T, name string) (*mesh.Model, []string) {
	t.Helper()
	model, warnings, err := Load(f.folder(), name)
	must(t, err)
	guarded, guardedWarnings, err := LoadGuarded(f.folder(), name)
	must(t, err)
	near(t, "guarded model", guarded, model)
	near(t, "guarded warnings", guardedWarnings, warnings)
	return model, warnings
}

func (f files) clean(t *testing.T, name string) *mesh.Model {
	t.Helper()
	model, warnings := f.load(t, name)
	near(t, "warnings", warnings, nil)
	return model
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func near[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 6e-4), cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(mesh.Mesh{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func refused(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("the error should say %q: %v", word, err)
		}
	}
}

// picture is a PNG 3 pixels wide.
func picture() string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 3, 1)))
	return file.String()
}

// posed is where a clip, or none, has each vertex at a time.
func posed(model *mesh.Model, clip *mesh.Clip, seconds float32) (points []mesh.Vec3) {
	actor := mesh.NewActor(model)
	actor.Play(clip, mesh.Once, 1, 0)
	actor.Advance(seconds)
	bones := actor.Bones()
	for _, m := range model.Meshes {
		for i, in := range m.Influences {
			var point mesh.Vec3
			for j, bone := range in.Bones {
				point = point.Add(bones[bone].Apply(m.Vertices[i].Position).Mul(in.Weights[j]))
			}
			points = append(points, point)
		}
	}
	return points
}

func positions(model *mesh.Model) (points []mesh.Vec3) {
	for _, m := range model.Meshes {
		for _, v := range m.Vertices {
			points = append(points, v.Position)
		}
	}
	return points
}

func box(points []mesh.Vec3) [2]mesh.Vec3 {
	low, high := points[0], points[0]
	for _, point := range points {
		for i, v := range point {
			low[i], high[i] = min(low[i], v), max(high[i], v)
		}
	}
	return [2]mesh.Vec3{low, high}
}

// face is twice a triangle's area, along the side from which it is anticlockwise.
func face(m *mesh.Mesh, triangle int) mesh.Vec3 {
	at := func(i int) mesh.Vec3 { return m.Vertices[m.Indices[3*triangle+i]].Position }
	return at(1).Sub(at(0)).Cross(at(2).Sub(at(0)))
}

func clipLengths(model *mesh.Model) map[string]float32 {
	lengths := map[string]float32{}
	for _, clip := range model.Clips {
		lengths[clip.Name] = clip.Seconds
	}
	return lengths
}

const half = math.Sqrt2 / 2
