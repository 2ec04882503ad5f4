package prove

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"tumbler/game/levelfile"
	"tumbler/internal/catalog"
)

//go:embed testdata/sound.toml
var sound string

// edited is the sound room with each old text, of the pairs, replaced by its new one.
func edited(t *testing.T, pairs ...string) catalog.Level {
	t.Helper()
	text := sound
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the room has no %q", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	file, err := levelfile.Parse("room.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return catalog.Level{File: file, Name: "room.toml"}
}

func attempt(t *testing.T, name string, level catalog.Level) Result {
	t.Helper()
	proofs := slices.DeleteFunc(Of(level, Options{Seeds: 3, Folder: t.TempDir()}), func(p Proof) bool { return p.Name != name })
	if len(proofs) != 1 {
		t.Fatalf("%d proofs are named %q", len(proofs), name)
	}
	return Run(proofs)[0]
}

const (
	bodies, lists = "# more bodies", "# more lists"
	bob           = `{ id = "bob", shape = "sphere", radius = 0.2, at = [0, 4, 0], mass = 5 },`
	sleepless     = `{ id = "top", shape = "box", size = [0.4, 0.4, 0.4], at = [3, 0.2, -8], mass = 50, sleeps = false },`
	shelf         = `{ shape = "box", size = [3, 0.3, 1], at = [4, 0.15, -8], kinematic = true }, { shape = "box", size = [0.4, 0.4, 0.4], at = [5, 0.5, -8], mass = 50 },`
	wheel         = `{ id = "wheel", shape = "cylinder", radius = 1, height = 0.2, at = [3, 1, -8], mass = 50 },`
)

func TestASoundRoomPasses(t *testing.T) {
	for _, result := range Run(Of(edited(t), Options{Seeds: FullSeeds, Folder: t.TempDir()})) {
		if !result.Passed {
			t.Errorf("%s: %s", result.Proof, result.Detail)
		}
	}
}

func TestEachProofFindsItsFault(t *testing.T) {
	for _, c := range []struct {
		proof, want string
		edits       []string
	}{
		{"solution", "room.toml:3: par is 3 s, but the solution takes", []string{"par = 20", "par = 3"}},
		{"solution", "a room must take under 120", []string{"par = 20", "par = 120"}},
		{"solution", "has no par", []string{"par = 20", ""}},
		{"solution", "does not win", []string{"{ goto = [0, 0, -8] },", ""}},
		{"solution", "this step meddles", []string{`{ take = "crate" },`, `{ remove = "gate" },`}},
		{"key", "without the key", []string{"[4, 3.6, -2]", "[4, 5, -2]"}},
		{"key", "hides no [[key]]", []string{"key = [{ at = [4, 3.6, -2] }]", ""}},
		{"key", "this step meddles", []string{"{ wait = 0.6 }", `{ teleport = "player", to = [4, 3, -2] }`}},
		{"forgiving", "sloppy runs; with --sloppy ", []string{"{ goto = [0, 0, -3] },", `{ expect = "crate.x", near = -3, within = 0.03 }, { goto = [0, 0, -3] },`}},
		{"tries", "no script tries to ride", []string{`, "ride"]`, "]"}},
		{"try run", "claims to leap, but it never", []string{`"sprint", `, ""}},
		{"try run", "claims to pile, but it never", []string{`["leap"]`, `["pile"]`}},
		{"try run", "claims to throw, but it never", []string{`["leap"]`, `["throw"]`}},
		{"try carry", "claims to ride, but it never", []string{`, hold = ["hop"]`, ""}},
		{"try run", "needs a check", []string{`{ expect = "player.z", below = -4 },`, ""}},
		{"try run", "needs outcome", []string{`outcome = "not-won"`, ""}},
		{"try run", "expected player.z below -6", []string{"below = -4", "below = -6"}},
		{"try run", "but it was won", []string{`"gate", at = [0, 0, -5]`, `"gate", at = [4, 0, -8]`}},
		{"try run", "wins just after", []string{`"gate", at = [0, 0, -5]`, `"gate", at = [4, 0, -8]`, "[0, 0, 4]", "[0, 0, -5]", `"hop"], seconds = 3`, `], seconds = 0.2 }, { press = "jump"`}},
		{"needs roof", "still wins without roof", []string{`"plate"] }`, `"roof"] }`}},
		{"needs gate", "still wins without gate", []string{`"plate"] }`, `"gate"] }`, "{ goto = [0, 0, -3] },", `{ expect = "gate.y", above = 0 }, { goto = [0, 0, -3] },`}},
		{"needs cord", "still wins without cord", []string{`"plate"] }`, `"cord"] }`, bodies, bob, lists, `joint = [{ id = "cord", kind = "rope", a = "bob", at = [0, 6, 0] }]`}},
		{"needs", "names no key part", []string{`proof = { needs = ["crate", "plate"] }`, ""}},
		{"soak", "has no bounds", []string{"bounds = [[-6, -2, -10], [6, 6, 6]]", ""}},
		{"soak", "player has escaped", []string{"[6, 6, 6]", "[6, 1, 6]"}},
		{"still", "crate lurches", []string{"[3, 0.4, 1]", "[3, 0.6, 1]"}},
		{"still", "bob moves by itself", []string{bodies, bob, lists, `joint = [{ kind = "rope", a = "bob", at = [0.02, 6, 0] }]`}},
		{"still", "a joint of bob breaks", []string{bodies, bob, lists, `joint = [{ kind = "rope", a = "bob", at = [0, 6, 0], break_force = 9 }]`}},
		{"still", "the room is won", []string{"[0, 0, 4]", "[0, 0, -8]"}},
		{"still", "top never falls asleep", []string{bodies, sleepless, lists, `basin = [{ at = [3, 0, -8], size = [2, 2], depth = 0 }]`}},
		{"still", "top never falls asleep", []string{bodies, sleepless, lists, `fan = [{ at = [3, 0.2, -3], turn = [0, 180, 0], speed = 30 }]`}}, // behind the wall
		{"still", "top never falls asleep", []string{bodies, sleepless + shelf, "[3, 0.2, -8]", "[3, 0.5, -8]", lists, `basin = [{ at = [5, 0.3, -8], size = [1, 1], depth = 0.1 }]`}},
		{"still", "cog lurches", []string{lists, "axle = [{ at = [0, 2, 5.7], motor = { speed = 90, force = 50 } }]\ngear = [{ id = 'cog', teeth = 16, at = [3, 1, 3] }]"}},
		{"still", "the room is lost", []string{"par = 20", "survive = 100", "exit = [{ at = [0, 0, -8] }]", `hazard = [{ shape = "sphere", radius = 2, at = [0, 0, 4], reason = "Hot." }]`}},
		{"still", "the signal open changes", []string{bodies, `{ shape = "box", size = [1, 1, 1], at = [-3, 1, 2], kinematic = true, velocity = [0, -0.1, 0] },`, "[3, 0.4, 1]", "[-3, 1.9, 2]"}},
	} {
		if result := attempt(t, c.proof, edited(t, c.edits...)); result.Passed || !strings.Contains(result.Detail, c.want) {
			t.Errorf("with %q, %s\n gave %v, %s\n want %s", c.edits, c.proof, result.Passed, result.Detail, c.want)
		}
	}
}

func TestWhatIsExcusedPasses(t *testing.T) {
	for _, c := range []struct {
		proof string
		edits []string
	}{
		{"still", []string{"[3, 0.4, 1]", "[-3, 0.48, 2]"}}, // the gate opens at once
		{"still", []string{"[0, 0, 4]", "[3, 0.8, 1]"}},
		{"still", []string{"par = 20", "time_limit = 30"}},
		{"still", []string{bodies, sleepless, lists, `basin = [{ at = [3, 0, -8], size = [2, 2], depth = 0.1 }]`}},
		{"still", []string{bodies, wheel, "[3, 0.4, 1]", "[3.3, 1.5, -8]", lists, `joint = [{ kind = "hinge", a = "wheel", axis = [0, 1, 0], motor = { speed = 20, force = 900 } }]`}},
		{"still", []string{bodies, bob, `"plate"] }`, `"plate"], restless = ["bob"] }`, lists, `joint = [{ kind = "rope", a = "bob", at = [1, 6, 0] }]`}},
		{"tries", []string{"mass = 20", "mass = 200", `tries = ["pile", "throw", "ride"]`, ""}},
		// The slab falls across the doorway.
		{"needs cord", []string{`"plate"] }`, `"cord"] }`, bodies, `{ id = "slab", shape = "box", size = [2, 2.6, 1], at = [0, 4.5, -4], mass = 900 },`, lists, `joint = [{ id = "cord", kind = "rope", a = "slab", at = [0, 6, -4] }]`}},
	} {
		if result := attempt(t, c.proof, edited(t, c.edits...)); !result.Passed {
			t.Errorf("with %q, %s: %s", c.edits, c.proof, result.Detail)
		}
	}
}

func TestAChapterMustShowEveryWayToLose(t *testing.T) {
	const chapter = "kind = \"chapter\"\ntime_limit = 60\npar = 200"
	const idles = "[[script]]\nname = \"idle\"\noutcome = \"lost\"\nsteps = [{ wait = 61 }]\n[[script]]"
	if result := attempt(t, "endings", edited(t, "par = 20", chapter)); result.Passed || !strings.Contains(result.Detail, "Time ran out.") {
		t.Errorf("with no script that runs out of time: %+v", result)
	}
	level := edited(t, "par = 20", chapter, "[[script]]", idles, "key = [{ at = [4, 3.6, -2] }]", "", `, "ride"]`, "]")
	for _, result := range Run(Of(level, Options{Seeds: 1, Folder: t.TempDir()})) {
		if !result.Passed {
			t.Errorf("%s: %s", result.Proof, result.Detail)
		}
	}
}
