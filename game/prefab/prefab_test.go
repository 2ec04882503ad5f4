package prefab_test

import (
	"fmt"
	"math"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/source"
)

func parse(t interface{ Fatal(...any) }, text string) *levelfile.File {
	file, err := levelfile.Parse("room.toml", []byte("format = 1\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// same compares a level that has groups with one in which they are written out.
func same(t *testing.T, grouped, plain string) {
	t.Helper()
	if diff := cmp.Diff(parse(t, plain).Tables, parse(t, grouped).Tables, cmpopts.EquateApprox(0, 1e-5), cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

// A quarter turn about Y takes [x, y, z] to [z, y, -x].
func TestEveryKindOfValueIsPlaced(t *testing.T) {
	same(t, `[[group]]
		id = "G"
		at = [10, 20, 30]
		turn = [0, 90, 0]
		body = [
		  { id = "a", shape = "box", size = [1, 2, 3], at = [1, 2, 3], turn = [0, 20, 0], mass = 1, velocity = [1, 0, 0], spin = [0, 0, 5] },
		  { id = "b", shape = "compound", pieces = [{ shape = "sphere", radius = 1, at = [1, 0, 0], mass = 1 }] }]
		trigger = [{ id = "t", shape = "hull", points = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]] }]
		prop = [{ look = "cog", size = [1, 2, 3], count = 2, step = [1, 0, 0] }, { look = "cog", size = [1, 1, 1], on = "a", at = [1, 0, 0], step = [1, 0, 0] }]
		plate = [{ at = [0, 0, 1], yaw = 135, mass = 5, signal = "S", dial = [2, 0, 0] }]
		wire = [{ signal = "s", points = [[0, 0, 0], [0, 0, 4]] }]
		emitter = [{ kind = "dust", size = [1, 2, 3] }, { kind = "smoke", on = "b", velocity = [0, 0, 2] }]
		joint = [{ kind = "hinge", a = "a", b = "world", axis = [1, 0, 0] }, { kind = "pulley", a = "a", b = "b", over = [[0, 9, 0], [1, 9, 0]] }]
		sound = [{ clip = "chain", trigger = "t" }, { clip = "chain", at = [0, 0, 1] }]
		timbre = [{ like = "felt", bodies = ["a", "b"] }]`, `
		body = [
		  { id = "G/a", shape = "box", size = [1, 2, 3], at = [13, 22, 29], turn = [0, 110, 0], mass = 1, velocity = [0, 0, -1], spin = [5, 0, 0] },
		  { id = "G/b", shape = "compound", at = [10, 20, 30], turn = [0, 90, 0], pieces = [{ shape = "sphere", radius = 1, at = [1, 0, 0], mass = 1 }] }]
		trigger = [{ id = "G/t", shape = "hull", at = [10, 20, 30], turn = [0, 90, 0], points = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]] }]
		prop = [
		  { look = "cog", size = [1, 2, 3], at = [10, 20, 30], turn = [0, 90, 0], count = 2, step = [0, 0, -1] },
		  { look = "cog", size = [1, 1, 1], on = "G/a", at = [1, 0, 0], step = [1, 0, 0] }]
		plate = [{ at = [11, 20, 30], yaw = -135, mass = 5, signal = "g/s", dial = [10, 20, 28] }]
		wire = [{ signal = "g/s", points = [[10, 20, 30], [14, 20, 30]] }]
		emitter = [{ kind = "dust", at = [10, 20, 30], size = [3, 2, 1] }, { kind = "smoke", on = "G/b", velocity = [2, 0, 0] }]
		joint = [
		  { kind = "hinge", a = "G/a", b = "world", axis = [0, 0, -1] },
		  { kind = "pulley", a = "G/a", b = "G/b", over = [[10, 29, 30], [10, 29, 29]] }]
		sound = [{ clip = "chain", trigger = "G/t" }, { clip = "chain", at = [11, 20, 30] }]
		timbre = [{ like = "felt", bodies = ["G/a", "G/b"] }]`)
}

func TestCopiesStandWhereTheirKeysSay(t *testing.T) {
	for keys, want := range map[string][]game.Vec3{
		"row = { count = 3, step = [1, 0, 0] }":                    {{0, 0, 1}, {1, 0, 1}, {2, 0, 1}},
		"row = { count = 4, step = [2, 1, 0], turn = [0, 90, 0] }": {{0, 0, 1}, {3, 1, 0}, {2, 2, -3}, {-1, 3, -2}},
		"grid = { count = [2, 1, 2], step = [3, 9, 4] }":           {{0, 0, 1}, {3, 0, 1}, {0, 0, 5}, {3, 0, 5}},
		"grid = { count = [1, 2, 2], step = [3, 9, 4] }":           {{0, 0, 1}, {0, 9, 1}, {0, 0, 5}, {0, 9, 5}},
		"ring = { count = 4, radius = 5 }":                         {{0, 0, -4}, {-4, 0, 0}, {0, 0, 4}, {4, 0, 0}},
		"ring = { count = 2, radius = 5 }, turn = [90, 0, 0]":      {{0, 4, 0}, {0, -4, 0}},
		"spots = [[1, 0, 0], [0, 7, 0]], at = [0, 1, 0]":           {{1, 1, 1}, {0, 8, 1}},
	} {
		var got []game.Vec3
		for _, light := range parse(t, "group = [{ light = [{ at = [0, 0, 1] }], "+keys+" }]").Lights {
			got = append(got, light.At)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s gave %v", keys, got)
		}
	}
}

func TestNestedTurnsAddUpAsRotationsDo(t *testing.T) {
	// Right angles, and those near them, are where three angles lose a degree of freedom.
	angle := rapid.OneOf(rapid.SampledFrom([]float64{0, 90, -90, 180, 270, 45, 89.999, 90.001}), rapid.Map(rapid.IntRange(-720, 720), func(n int) float64 { return float64(n) / 2 }))
	for seed := range 500 {
		text, want := "", mgl32.QuatIdent()
		for depth, table := range []string{"[[group]]", "[[group.group]]", "[[group.group.prop]]\nlook = 'cog'\nsize = [1, 1, 1]"} {
			turn := rapid.SliceOfN(angle, 3, 3).Example(3*seed + depth)
			text += fmt.Sprintf("%s\nturn = [%v, %v, %v]\n", table, turn[0], turn[1], turn[2])
			for axis := 2; axis >= 0; axis-- {
				want = want.Mul(mgl32.QuatRotate(float32(turn[axis]*math.Pi/180), mgl32.Ident3().Col(axis)))
			}
		}
		g, err := game.New(&parse(t, text).Level, game.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := g.State().Entities[0].Rotation; min(got.Sub(want).Len(), got.Add(want).Len()) > 1e-5 {
			t.Fatalf("%sgave %v, and not %v", text, got, want)
		}
		g.Close()
	}
}

const ball = "shape = 'sphere', radius = 0.1, mass = 1"

func TestNamesAreFoundFromTheGroupOutwards(t *testing.T) {
	const link = "[[prefab]]\nname = 'link'\nbody = [{ id = 'l', " + ball + " }]\njoint = [{ kind = 'ball', a = 'l', b = 'Previous/L' }]\n"
	for group, want := range map[string]string{
		"id = 'c', prefab = 'link', row.count = 3":                              "c/2/l c/1/l, c/3/l c/2/l",
		"id = 'c', prefab = 'link', row.count = 2, ids.'previous/l' = 'beam'":   "c/1/l beam, c/2/l c/1/l",
		"prefab = 'LINK', ring.count = 3":                                       "#1/1/l #1/3/l, #1/2/l #1/1/l, #1/3/l #1/2/l",
		"id = 'o', group = [{ prefab = 'link', ids.'previous/l' = '/beam' }]":   "o/#1/l beam",
		"id = 'o', group = [{ prefab = 'link', ids.'previous/l' = 'world' }]":   "o/#1/l world",
		"id = 'o', ids.hook = 'beam', joint = [{ kind = 'ball', a = ' Hook' }]": "beam ",
		// Rows of rows: each is hung from the end of the last, and the first from nothing.
		"id = 'o', row.count = 2, group = [{ id = 'i', prefab = 'link', row.count = 2, ids.'previous/l' = 'previous/i/2/l' }]": "o/1/i/2/l o/1/i/1/l, o/2/i/1/l o/1/i/2/l, o/2/i/2/l o/2/i/1/l",
	} {
		var got []string
		for _, j := range parse(t, "body = [{ id = 'beam', "+ball+" }]\ngroup = [{ "+group+" }]\n"+link).Joints {
			got = append(got, j.A+" "+j.B)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s gave %q", group, got)
		}
	}
}

func TestAChangeTouchesOnlyItsOwnGroupAndKeys(t *testing.T) {
	same(t, `group = [
		  { id = "a", prefab = "p", change = { gate = [{ id = "G", height = 4 }], group = [{ id = "lamps", row.count = 2 }] }, signals.go = "on" },
		  { id = "b", prefab = "p", plate = [{ at = [0, 0, 0], mass = 1, signal = "go" }, { at = [0, 0, 0], mass = 2, signal = "/on" }] }]
		[[prefab]]
		name = "p"
		gate = [{ id = "g", at = [1, 0, 0], width = 3, signal = "go" }]
		group = [{ id = "lamps", row.count = 1, signals.lit = "go", light = [{ signal = "lit" }] }]`, `
		plate = [{ at = [0, 0, 0], mass = 1, signal = "b/go" }, { at = [0, 0, 0], mass = 2, signal = "on" }]
		gate = [{ id = "a/G", at = [1, 0, 0], width = 3, height = 4, signal = "on" }, { id = "b/g", at = [1, 0, 0], width = 3, signal = "b/go" }]
		light = [{ signal = "on" }, { signal = "on" }, { signal = "b/go" }]`)
}

func TestAGroupMayPlaceItsPrefabAgainAmongItsOwnTables(t *testing.T) {
	same(t, `prefab = [{ name = "p", light = [{}] }]
		group = [{ prefab = "p", at = [1, 0, 0], group = [{ prefab = "p", at = [0, 2, 0] }] }]`,
		"light = [{ at = [1, 0, 0] }, { at = [1, 2, 0] }]")
}

func TestTheExamplesInTheDocsAreLevels(t *testing.T) {
	page, err := os.ReadFile("../../docs/prefabs.md")
	if err != nil {
		t.Fatal(err)
	}
	var tables []int
	for _, example := range regexp.MustCompile("(?s)```toml(.*?)```").FindAllSubmatch(page, -1) {
		file := parse(t, string(example[1]))
		tables = append(tables, len(file.Bodies)+len(file.Gates)+len(file.Joints))
	}
	if want := []int{19 + 2*6, 2, 2 + 1 + 2*10}; !slices.Equal(tables, want) {
		t.Errorf("they have %v bodies, gates and joints, and not %v", tables, want)
	}
}

// A key with no `is` would be left where it was written, and nothing would say so.
func TestEveryKeySaysWhatAGroupDoesToIt(t *testing.T) {
	var check func(table reflect.Type, name string)
	check = func(table reflect.Type, name string) {
		for _, f := range source.Fields(table) {
			leaf, is := f.Type, f.Tag.Get("is")
			for leaf != reflect.TypeFor[game.Vec3]() && slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array}, leaf.Kind()) {
				leaf = leaf.Elem()
			}
			may := []string{""}
			switch {
			case source.IsTable(leaf):
				may = append(may, "local")
				check(leaf, name+f.Name+".")
			case leaf == reflect.TypeFor[game.Vec3]():
				may = strings.Fields("point direction step extent turn local")
			case leaf.Kind() == reflect.String && len(f.Words) == 0:
				may = strings.Fields("id reference mount signal text file")
			case strings.HasSuffix(f.Name, "yaw"):
				may = strings.Fields("yaw local")
			}
			if !slices.Contains(may, is) {
				t.Errorf("%s%s is %q; it must be one of %q", name, f.Name, is, may)
			}
		}
	}
	check(reflect.TypeFor[game.Tables](), "")

	// Nor may a new list have the name of a key that stands beside the lists.
	file := reflect.TypeFor[levelfile.File]()
	group, _ := file.FieldByName("Groups")
	for _, holder := range []reflect.Type{file, group.Type.Elem()} {
		var names []string
		for _, f := range source.Fields(holder) {
			if slices.Contains(names, f.Name) {
				t.Errorf("%v has two keys named %s", holder, f.Name)
			}
			names = append(names, f.Name)
		}
	}
}
