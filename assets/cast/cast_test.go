package cast_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/cast"
	"tumbler/assets/importer"
	"tumbler/assets/mesh"
)

const (
	x, y, z = 0, 1, 2
	once    = -1 // in place of a pace: the clip does not loop
)

// character is what the game asks of one.
type character struct {
	axis     int
	size     float32 // along that
	textured bool
	flies    bool
	nodes    []string
	paces    map[string]float32 // of every clip
}

var characters = map[string]character{
	"hero": {axis: y, size: 1.8, nodes: []string{"head", "hand.l", "hand.r", "key"}, paces: map[string]float32{
		"idle": 0, "tiptoe": 1.4, "walk": 4, "run": 6, "crouch": 0, "creep": 2, "jump": once, "fall": 0, "land": once,
		"carry": 4, "carry-idle": 0, "push": 2, "push-idle": 0, "cheer": once, "tread": 0, "swim": 0,
	}},
	"guard": {axis: y, size: 2.2, nodes: []string{"head", "hand.l", "hand.r", "lantern"}, paces: map[string]float32{
		"idle": 0, "walk": 1.1, "run": 3.2, "look-round": 0, "catch": once,
	}},
	"skunk": {axis: z, size: 0.6, textured: true, nodes: []string{"head", "mouth", "nozzle"}, paces: map[string]float32{
		"idle": 0, "walk": 0.6, "run": 2.2, "eat": 0, "spray": once, "hide": 0, "jump": 0, "dangle": 0, "sleep": 0,
	}},
	"eagle": {axis: x, size: 2, textured: true, flies: true, nodes: []string{"head", "talons"}, paces: map[string]float32{
		"glide": 0, "flap": 0, "dive": 0,
	}},
}

func load(t testing.TB, name string) *mesh.Model {
	t.Helper()
	m, warnings, err := importer.Load(cast.Files, name+".glb")
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return m
}

func forEachCharacter(t *testing.T, check func(*testing.T, character, *mesh.Model)) {
	for name, c := range characters {
		t.Run(name, func(t *testing.T) { check(t, c, load(t, name)) })
	}
}

func bounds(points []mesh.Vec3) (low, high mesh.Vec3) {
	low, high = points[0], points[0]
	for _, point := range points {
		for i, v := range point {
			low[i], high[i] = min(low[i], v), max(high[i], v)
		}
	}
	return low, high
}

func TestEachHasItsClipsAndNodesWithinItsBudget(t *testing.T) {
	forEachCharacter(t, func(t *testing.T, c character, m *mesh.Model) {
		var clips []string
		for _, clip := range m.Clips {
			clips = append(clips, clip.Name)
		}
		if slices.Sort(clips); !slices.Equal(clips, slices.Sorted(maps.Keys(c.paces))) {
			t.Errorf("its clips are %v", clips)
		}
		for _, node := range c.nodes {
			if m.NodeNamed(node) < 0 {
				t.Errorf("it has no %s", node)
			}
		}
		triangles, textured, bends := 0, false, false
		for _, part := range m.Meshes {
			triangles += len(part.Indices) / 3
			textured = textured || part.Material.Texture != nil
			bends = bends || slices.ContainsFunc(part.Influences, func(i mesh.Influence) bool { return slices.Max(i.Weights[:]) < 0.7 })
		}
		if triangles < 2000 || triangles > 5000 || len(m.Meshes) > 4 || textured != c.textured || !bends {
			t.Errorf("it has %d triangles in %d meshes; textured: %v; blended weights: %v", triangles, len(m.Meshes), textured, bends)
		}
	})
}

func TestEachStandsOnTheOriginFacingForward(t *testing.T) {
	forEachCharacter(t, func(t *testing.T, c character, m *mesh.Model) {
		a := mesh.NewActor(m)
		low, high := bounds(a.Points(nil))
		if mgl32.Abs(high.Sub(low)[c.axis]/c.size-1) > 0.03 || mgl32.Abs(low[y]) > 0.002 {
			t.Errorf("it reaches from %v to %v", low, high)
		}
		head, eyes, right := a.Node(m.NodeNamed("head")), a.Node(m.NodeNamed("eyes")), a.Node(m.NodeNamed("foot.r"))
		if eyes.Origin()[z] >= head.Origin()[z] || right.Origin()[x] <= 0 {
			t.Errorf("its head is at %v, its eyes at %v and its right foot at %v", head.Origin(), eyes.Origin(), right.Origin())
		}
		if turn := head.Rotation(); turn.V.Len() > 1e-3 {
			t.Errorf("what is attached to its head is turned by %v", turn)
		}
	})
}

func BenchmarkPose200MidFade(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(characters)) {
		b.Run(name, func(b *testing.B) {
			m, crowd := load(b, name), make([]*mesh.Actor, 200)
			for i := range crowd {
				crowd[i] = mesh.NewActor(m)
				crowd[i].Play(&m.Clips[i%len(m.Clips)], mesh.Loop, 1, 0)
				crowd[i].Play(&m.Clips[(i+1)%len(m.Clips)], mesh.Loop, 1, 1e6)
				crowd[i].Advance(4e5 + float32(i)/7)
			}
			for b.Loop() {
				for _, a := range crowd {
					a.Advance(1.0 / 60)
					a.Bones()
				}
			}
		})
	}
}
