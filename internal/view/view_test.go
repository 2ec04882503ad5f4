package view

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/kit"
	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/gfx"
	"tumbler/internal/catalog"
)

func TestTheKitHasEveryModelThatLevelsAndPartsName(t *testing.T) {
	field, _ := reflect.TypeFor[game.LookKeys]().FieldByName("Look")
	named := strings.Fields(field.Tag.Get("oneof"))
	for _, name := range catalog.Names() {
		level, err := catalog.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range start(t, level.File).State().Entities {
			named = append(named, e.Look.Model)
		}
	}
	for _, model := range named {
		if !slices.Contains(append(kit.Models(), "", "none", "outline", playerLook, game.GuardLook, game.EagleLook, game.WreathLook, game.TerrainLook, game.WaterLook, seaLook), model) {
			t.Errorf("the kit has no %s", model)
		}
	}
}

func start(t *testing.T, file *levelfile.File) *game.Game {
	g, err := game.New(&file.Level, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func scene(t *testing.T) (s *Scene, step func(game.Input)) {
	file, err := levelfile.Parse("test.toml", []byte(`format = 1
		player = {}
		body = [
		  { shape = "box", size = [1, 1, 1], at = [0, 9, 0], kinematic = true, velocity = [60, 0, 0] },
		  { shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] },
		  { shape = "box", size = [9, 0.6, 9], at = [0, 0, -5.5] },
		]`))
	if err != nil {
		t.Fatal(err)
	}
	g := start(t, file)
	s = NewScene(g, g.State())
	return s, func(in game.Input) {
		if err := g.Step(in); err != nil {
			t.Fatal(err)
		}
		s.Tick(g.State())
	}
}

const heroMeshes = 3 // which come first in a frame

func frameOf(t *testing.T, s *Scene, share float32, aim game.Aim) (f gfx.Frame) {
	if err := s.Compose(&f, share, aim); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestBodiesAreBetweenTicksAndTheAimIsTheNewest(t *testing.T) {
	s, step := scene(t)
	step(game.Input{})
	step(game.Input{})
	f := frameOf(t, s, 0.25, game.AimAt(90, 0))
	if x := f.Instances[heroMeshes].Position[0]; !mgl32.FloatEqualThreshold(x, 1.25, 1e-5) || f.Camera.Direction[0] > -0.999 {
		t.Errorf("the body is at x = %v, and the camera looks along %v", x, f.Camera.Direction)
	}
	if step(game.Input{Buttons: game.Restart}); frameOf(t, s, 0.25, game.Aim{}).Instances[heroMeshes].Position[0] != 0 {
		t.Error("a restart was drawn as a move")
	}
}

func TestTheCameraEasesOverAStep(t *testing.T) {
	s, step := scene(t)
	height := float32(1.65)
	for range 70 {
		step(game.Input{Forward: game.FullTilt})
		now := frameOf(t, s, 1, game.Aim{}).Camera.Eye[1]
		if mgl32.Abs(now-height) > 0.08 {
			t.Fatalf("the eye leapt from %v to %v", height, now)
		}
		height = now
	}
	if mgl32.Abs(height-1.95) > 0.001 {
		t.Errorf("the eye ended at %v", height)
	}
}

func TestAChangingFigureKeepsOneMesh(t *testing.T) {
	m, f := &models{byDesign: map[design][]*mesh.Mesh{}}, new(figure)
	for load := range 200 {
		m.dress(f, game.Appearance{Model: "readout", Size: vec3{1, 1, 1}, Text: strconv.Itoa(load)})
		if len(m.byDesign) != 1 || m.vertices != f.meshes[0].VertexCount() {
			t.Fatalf("at %d it keeps %d meshes of %d vertices", load, len(m.byDesign), m.vertices)
		}
	}
}

func TestAFastFallDoesNotShowThePlayersOwnFigure(t *testing.T) {
	s, step := scene(t)
	if err := s.game.Meddle(game.Teleport, 0, vec3{0, 9000, 0}); err != nil {
		t.Fatal(err)
	}
	for range 600 { // to nearly 100 m/s
		step(game.Input{})
	}
	if figure := frameOf(t, s, 0, game.Aim{}).Instances[0]; !figure.Unseen {
		t.Error("the camera sees it")
	}
}

func TestOutOfDoorsALargeMeshIsShelvedAndComesBackTheSame(t *testing.T) {
	for _, model := range []string{"broadleaf", "wildflowers", "cottage", "statue"} {
		look := game.Appearance{Model: model, Size: vec3{5, 6, 5}}
		shelved, whole := (&models{byDesign: map[design][]*mesh.Mesh{}, turf: new(turf)}).prop(look), kit.Build(kit.Order{Model: model, Size: look.Size})
		if shelved.Vertices != nil || shelved.Survey() != whole.Survey() || !slices.Equal(shelved.Unshelved().Vertices, whole.Vertices) {
			t.Errorf("the %s keeps %d vertices, and is surveyed as %+v for %+v", model, len(shelved.Vertices), shelved.Survey(), whole.Survey())
		}
	}
}
