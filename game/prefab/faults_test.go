package prefab_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"tumbler/game/levelfile"
	"tumbler/game/source"
)

func refusal(text string) string {
	_, err := levelfile.Parse("r", []byte("format = 1\n"+text))
	return strings.TrimPrefix(fmt.Sprint(err), "r:")
}

func TestAFaultNamesItsLineAndWhatPlacedIt(t *testing.T) {
	const (
		lock  = "\n[[prefab]]\nname = 'lock'\ngate = [{ id = 'gate', at = [0, 0, 0], signal = 'open' }]" // lines 3 to 5
		plate = "plate = [{ at = [0, 0, 0], mass = 1, signal = 'open' }]"
	)
	for text, want := range map[string]string{
		"group = [{ id = 'a', prefab = 'lock' }]" + lock:                                               `5: nothing sends the signal "a/open" (placed by line 2)`,
		"group = [{ prefab = 'lock' }]" + lock + "\n[[plate]]\nat = [0,0,0]\nmass=1\nsignal='open'":    `5: nothing sends the signal "#1/open"; in a group, the level's own is "/open" (placed by line 2)`,
		"group = [{ id = 'a', " + plate + " }]\nlight = [{ signal = 'open' }]":                         `3: nothing sends the signal "open"; did you mean "a/open"?`,
		"group = [{ row.count = 2, group = [\n{ spots = [[0,0,0]], body = [\n{ shape = 'box' }] }] }]": "4: a box needs the key size (placed by line 3 as copy 1, and that by line 2 as copy 1)",
		"group = [{ row = { count = 9, step = [60000, 0, 0] },\nlight = [{}] }]":                       "3: at comes to [120000 0 0]; it must be from -100000 to 100000 (placed by line 2 as copy 3)",
		"group = [{ prefab = 'lock', turn = [10, 0, 0] }]" + lock:                                      "5: this stands upright, so its group may be turned only about Y (placed by line 2)",
		"group = [{ row.count = 2,\nlight = [{ id = '/a' }] }]":                                        `3: the id "a" is already used on line 3 (placed by line 2 as copy 2)`,
		"group = [{\nlight = [{ id = 'player' }] }]":                                                   `3: the id "player" is reserved (placed by line 2)`,

		"group = [{ prefab = 'lokc' }]" + lock:                                 `2: there is no prefab "lokc"; did you mean "lock"?`,
		lock + lock:                                                            `7: the prefab name "lock" is already used on line 4`,
		"prefab = [{ name = ' ' }]":                                            "2: the prefab's name is empty",
		"prefab = [{ light = [] }]":                                            "2: the key name is missing",
		"group = [{ id = 'a' },\n{ id = 'A' }]":                                `3: the group id "A" is already used on line 2`,
		"group = [{ id = 'a/b' }]":                                             "2: a group's id has at most 64 letters, and neither / nor #",
		"group = [{ id = 'Previous' }]":                                        `2: the group id "Previous" is reserved`,
		"group = [{ row.count = 2, ring.count = 2 }]":                          "2: a group with a row takes no ring; put one group in another",
		"group = [{ row.count = 0 }]":                                          "2: count is 0; it must be from 1 to 200000",
		"group = [{ spots = [] }]":                                             "2: spots is empty",
		"group = [{ signals.opne = 'a', " + plate + " }]":                      `2: nothing in the group asks for the signal "opne"`,
		"group = [{ signals.open = '', " + plate + " }]":                       `2: "open" is given an empty name`,
		"group = [{ signals = { a = 'b', A = 'c' } }]":                         `2: "A" is given twice`,
		"group = [{ ids.a = 1 }]":                                              `2: "a" must be text in quotes`,
		"[[group]]\n[group.ids]\na = 'b'":                                      `4: nothing in the group asks for the id "a"`,
		"group = [{ change = {} }]":                                            "2: a group with no prefab has nothing to change",
		"group = [{ prefab = 'lock', change.gate = [{}] }]" + lock:             "2: a change needs the id of the prefab's gate",
		"group = [{ prefab = 'lock', change.gate = [{ id = 'gat' }] }]" + lock: `2: the prefab has no gate with the id "gat"; did you mean "gate"?`,
		"group = [{ prefab = 'lock', change.gate = [{ id = 'gate', signal = 'x' }] }]" + lock:  `2: nothing sends the signal "#1/x" (placed by line 2)`,
		"group = [{ prefab = 'lock', change.joint = [{ id = 'j', motor.speed = 1 }] }]" + lock: "2: the key force is missing",

		"prefab = [{ name = 'a', group = [{ prefab = 'a' }] }]": `2: the prefab "a" holds itself: a holds a`,
		"group = [{ prefab = 'a' }]\nprefab = [{ name = 'a', group = [{ prefab = 'b' }] },\n{ name = 'b', group = [{ group = [{ prefab = 'A' }] }] }]": `4: the prefab "a" holds itself: a holds b holds a (placed by line 4, and that by line 3, and that by line 2)`,
	} {
		if got := refusal(text); got != want {
			t.Errorf("%s\n gave %s\n want %s", text, got, want)
		}
	}
}

// tower is prefabs that each hold some of the one below.
func tower(depth, each int, foot string) string {
	text := fmt.Sprintf("group = [{ prefab = 'p%d' }]\n[[prefab]]\nname = 'p1'\n%s\n", depth, foot)
	for i := 1; i < depth; i++ {
		text += fmt.Sprintf("[[prefab]]\nname = 'p%d'\ngroup = [%s]\n", i+1, strings.Repeat(fmt.Sprintf("{ prefab = 'p%d' },", i), each))
	}
	return text
}

func TestWhatIsPastALimitIsRefusedBeforeItIsUnfolded(t *testing.T) {
	const light = "light = [{}]"
	if got := len(parse(t, tower(16, 1, light)).Lights) + len(parse(t, tower(4, 10, light)).Lights); got != 1+1000 {
		t.Errorf("within the limits there are %d lights", got)
	}
	for text, want := range map[string]string{
		tower(17, 1, light):  "nested at most 16 deep",
		tower(500, 1, light): "nested at most 16 deep",
		tower(16, 50, light): "the limit is 200000",
		tower(16, 50, ""):    "the limit is 400000",
		"group = [{ grid = { count = [200000, 200000, 200000], step = [0, 0, 0] }, " + light + " }]":                    "come to 8000000000000000 tables",
		"group = [{ row.count = 200000, " + light + " }, { " + light + " }]":                                            "come to 200001 tables",
		"group = [{ row.count = 200000, light = [{ id = '" + strings.Repeat("a", 200) + "' }] }]":                       "over the limit of 32 MB",
		"group = [{ row.count = 9000, wire = [{ signal = 'a', points = [" + strings.Repeat("[0,0,0],", 999) + "] }] }]": "over the limit of 32 MB",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := refusal(text)
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; !strings.Contains(got, want) || spent > 16<<20 {
			t.Errorf("%.200s\n gave %.200s, and took %d bytes", text, got, spent)
		}
	}
}

func FuzzUnfold(f *testing.F) {
	f.Add(tower(3, 2, "light = [{ id = 'a', on = 'previous/a' }]"))
	f.Add("prefab = [{ name = 'p', exit = [{ id = 'e', at = [0, 0, 0] }], group = [{ id = 'g', spots = [[1, 2, 3]] }] }]\n" +
		"[[group]]\nprefab = 'p'\nring.count = 3\nids.a = '/b'\nsignals = {}\nchange = { exit = [{ id = 'e', yaw = 3 }], group = [{ id = 'g', prefab = 'p' }] }")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := levelfile.Parse("r", []byte("format = 1\n"+text)); err != nil && !errors.As(err, new(*source.Error)) {
			t.Errorf("the error has no file and line: %v", err)
		}
	})
}

func BenchmarkParseAGridOfBodies(b *testing.B) {
	for _, ranks := range []int{40, 400} {
		b.Run(fmt.Sprint(500*ranks), func(b *testing.B) {
			for b.Loop() {
				parse(b, fmt.Sprintf("[[group]]\ngrid = { count = [500, 1, %d], step = [2, 0, 2] }\nbody = [{ id = 'b', shape = 'box', size = [1, 1, 1] }]", ranks))
			}
		})
	}
}
