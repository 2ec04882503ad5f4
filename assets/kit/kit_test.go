package kit_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tumbler/assets/kit"
	"tumbler/assets/mesh"
)

func TestEveryModelIsSoundAtEverySize(t *testing.T) {
	sizes := []mesh.Vec3{{1, 1, 1}, {8, 4, 0.5}, {0.001, 0.001, 0.001}, {1e5, 1e5, 1e5}, {1e5, 0.001, 3}, {0.001, 1e5, 1e5}, {}}
	for _, model := range kit.Models() {
		for _, size := range sizes {
			order := kit.Order{Model: model, Size: size, Text: "1234567.890" + strings.Repeat("0", 99)}
			m := kit.Build(order)
			if len(m.Indices) > 3*250_000 || size == sizes[0] && (len(m.Indices) == 0 || !reflect.DeepEqual(m, kit.Build(order))) {
				t.Errorf("a %s of %v has %d triangles, or differs when built again", model, size, len(m.Indices)/3)
			}
			if slices.ContainsFunc(m.Indices, func(i uint32) bool {
				return math.IsNaN(float64(m.Vertices[i].Position.Len() + m.Vertices[i].Normal.Len()))
			}) {
				t.Errorf("a %s of %v has a NaN", model, size)
			}
		}
	}
}

// What is stood on must end where its body does, or things would seem to float or sink.
func TestTopsAreWhereTheirBodiesAre(t *testing.T) {
	for _, model := range []string{"floor", "boards", "block", "wall", "crate", "plank", "drum", "pad", "timbered", "brick", "cobbles", "deck", "crag", "stack", "beam", "truss", "fence", "flags", "table", "stool", "shelf", "pier", "rotunda", "ferry", "swing", "tipper", "crumble", "quay", "lining", "whitewash", "coping", "raft", "barge", "cask", "mosaic", "glazed", "terrace", "bluff", "balustrade", "steps", "column", "ice", "domino", "springpad", "parquet", "casework", "treads", "fretwork", "brasswork", "arbor", "hourglass", "panes"} {
		var top float32
		for _, v := range kit.Build(kit.Order{Model: model, Size: mesh.Vec3{2, 1, 2}}).Vertices {
			top = max(top, v.Position[1])
		}
		if top < 0.499 || top > 0.51 {
			t.Errorf("the top of a %s is at %v", model, top)
		}
	}
}

// A town repeats these, mostly from afar.
func TestTheTownIsCheapFromAfar(t *testing.T) {
	for model, size := range map[string]mesh.Vec3{
		"house": {6, 12, 7}, "mill": {8, 16, 8}, "roof": {7, 3, 7}, "brick": {20, 10, 1}, "timbered": {15, 4, 0.6}, "cobbles": {16, 0.4, 16},
	} {
		if m := kit.Build(kit.Order{Model: model, Size: size}); 2*len(m.Coarse.Indices) > len(m.Indices) || len(m.Coarse.Indices) > 3*2500 {
			t.Errorf("a %s has %d triangles, and %d from afar", model, len(m.Indices)/3, len(m.Coarse.Indices)/3)
		}
	}
}

// A room has a hundred lengths of rails, and the fair's landmarks stand behind every room.
func TestTheFairKeepsToItsBudget(t *testing.T) {
	for _, c := range []struct {
		model, text string
		size        mesh.Vec3
		triangles   int
	}{
		{"rails", "cage", mesh.Vec3{0.44, 0.44, 0.2}, 50},
		{"rails", "walls", mesh.Vec3{0.44, 0.44, 4}, 250},
		{"lattice", "", mesh.Vec3{10, 2, 0.06}, 300},
		{"peak", "", mesh.Vec3{150, 130, 150}, 300},
		{"bigwheel", "", mesh.Vec3{30, 30, 3}, 2500},
		{"helter-skelter", "", mesh.Vec3{8, 22, 8}, 1200},
		{"mosaic", "", mesh.Vec3{20, 0.5, 20}, 1600},
		{"glazed", "", mesh.Vec3{20, 4, 0.6}, 2500},
		{"marquee", "", mesh.Vec3{24, 13, 0.6}, 1200},
	} {
		if got := len(kit.Build(kit.Order{Model: c.model, Size: c.size, Text: c.text}).Coarse.Indices) / 3; got > c.triangles {
			t.Errorf("from afar, %s of %v has %d triangles, and may have %d", c.model, c.size, got, c.triangles)
		}
	}
}

func TestTheHarbourAndTheClockAreCheapFromAfar(t *testing.T) {
	for model, size := range map[string]mesh.Vec3{
		"villa": {6, 8, 6}, "chapel": {6, 9, 6}, "lighthouse": {5, 22, 5}, "windtower": {2.6, 11, 2.6}, "aqueduct": {40, 14, 2}, "skerry": {110, 26, 80},
		"quay": {12, 4, 10}, "whitewash": {10, 5, 1}, "arcade": {8, 4, 0.6}, "fan": {2.4, 2.4, 0.4},
		"parquet": {20, 1, 20}, "casework": {20, 8, 1}, "fretwork": {20, 1.1, 0.25}, "great-dial": {30, 30, 1}, "great-wheel": {20, 20, 1}, "clockcase": {150, 160, 150},
	} {
		triangles := len(kit.Build(kit.Order{Model: model, Size: size}).Coarse.Indices) / 3
		if t.Log(model, triangles); triangles > 3500 {
			t.Errorf("a %s has %d triangles from afar", model, triangles)
		}
	}
}
