package game_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 12) }

// workshop has one of everything that a state holds.
const workshop = `
format = 1
player = { pitch = -35 }
body = [
  { shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] },
  { id = "crate", shape = "box", size = [0.6, 0.6, 0.6], at = [0, 0.3, -1.6], mass = 10 },
  { id = "load", shape = "box", size = [0.6, 0.6, 0.6], at = [3, 0.5, 0], mass = 30 },
  { id = "wheel", shape = "cylinder", radius = 0.5, height = 0.1, at = [-3, 1, 0], mass = 5 },
  { id = "lamp", shape = "sphere", radius = 0.2, at = [0, 3, 3], mass = 20 },
  { id = "spare", shape = "sphere", radius = 0.3, mass = 0.2 },
  { shape = "box", size = [1, 0.5, 1], at = [-4, 1.5, 17], mass = 200 },
  { id = "riser", shape = "box", size = [1, 0.2, 1], at = [-2, 0, 2], kinematic = true, velocity = [0, 0.1, 0] },
]
trigger = [{ id = "zone", shape = "box", size = [2, 2, 2], at = [3, 1, 0] }]
joint = [
  { id = "axle", kind = "hinge", a = "wheel", axis = [0, 1, 0], motor = { speed = 360, force = 50 } },
  { id = "cord", kind = "rope", a = "lamp", at = [0, 4, 3], break_force = 100 },
]
plate = [{ id = "plate", at = [3, 0, 0], mass = 20, signal = "s" }]
gate = [{ id = "gate", at = [0, 0, -5], signal = "s" }]
wire = [{ signal = "s", points = [[3, 0, 0], [0, 0, -5]] }]
exit = [{ at = [0, 0, -8] }]
treasure = [{ name = "Ruby", at = [9, 1, 9] }]
hazard = [{ shape = "sphere", radius = 1, at = [0, -9, 0], reason = "You fell." }]
key = [{ at = [9, 1, 12] }]
door = [{ at = [12, 0, 0], signal = "s" }]
lift = [{ id = "hoist", at = [12, 0.3, 4], travel = [0, 3, 0] }]
turntable = [{ at = [12, 0.1, 8], signal = "s" }]
seesaw = [{ id = "plank", at = [-12, 1, 0], arms = [2, 2], mass = 10 }]
pan = [{ id = "left", at = [-12, 4, 5], mass = 10 }, { id = "right", at = [-12, 4, 8], mass = 12 }, { id = "tray", at = [-12, 4, 12], mass = 9 }]
pulley = [{ a = "left", b = "right", over = [[-12, 7, 5], [-12, 7, 8]] }]
winch = [{ a = "tray", at = [-12, 8, 12], limits = [-2, 0], signal = "s" }]
rope = [{ a = "plank", end = [-10, 1, 0], at = [-10, 3, 0], slack = 0.2 }]
latch = [{ at = [-14, 3, 0], holds = "plank", end = [-14, 1, 0], binds = 50, dial = [-15, 0, 0] }]
chain = [{ from = [0, 4, 12], to = [3, 4, 12], sag = 1, pieces = 3, mass = 9 }]
bridge = [{ from = [0, 2, 15], to = [4, 2, 15], sag = 0.5, pieces = 3, mass = 9 }]
gear = [{ teeth = 10, at = [6, 2, -12] }, { teeth = 20, at = [6.75, 2, -12] }]
axle = [{ at = [6, 2, -12], motor = { speed = 90, force = 50 } }, { at = [6.75, 2, -12], ratchet = true }]
button = [{ at = [-1.5, 0, -1], signal = "t" }]
lever = [{ at = [1.5, 0, -1], signal = "t" }]
crank = [{ at = [0, 0, 1.5], turns = "hoist", speed = 1 }]
timer = [{ signal = "s", sends = "u", delay = 1, at = [0, 3, -5] }]
logic = [{ all = ["s", "u"], sends = "v" }]
sensor = [{ watches = "hoist", between = [1, 2], signal = "w", dial = [10, 0, 4] }]
glass = [{ at = [-6, 1, -12], size = [2, 2] }]
grate = [{ at = [-9, 1, -12], size = [2, 2], passes = "things" }]
breakable = [{ at = [-12, 0.5, -12], size = [1, 1, 0.5], strength = 100 }]
dispenser = [{ id = "chute", at = [15, 0, 15] }]
order = [{ from = "chute", signal = "t", things = ["spare"], stored = true }]
marble = [{ at = [-5.5, 1.9, 8] }]
chute = [{ points = [[-6, 2, 8], [-4, 1.5, 8], [-4, 1, 10]] }]
socket = [{ at = [-4, 0.4, 11], signal = "y" }]
cage = [{ at = [6, 0, 8], size = [2, 2, 2] }]
domino = [{ id = "line", at = [8, 0, -4], count = 3 }]
reset = [{ signal = "t", things = ["line"] }]
piston = [{ at = [8, 0.5, 12], signal = "t" }]
springpad = [{ at = [-2.5, 0.1, -3], speed = 6 }]
conveyor = [{ from = [2, 0.1, -2], to = [5, 0.1, -2] }]
ice = [{ at = [-5, 0.05, 4], size = [2, 0.1, 2] }]
fan = [{ at = [-8, 1.2, -6], speed = 20, gusts = 1 }]
sail = [{ at = [-8, 1.2, -3], size = [2, 2], turn = [0, 45, 0] }]
basin = [{ id = "pond", at = [-4, 0, 17], size = [4, 4], depth = 1.5 }, { id = "ditch", at = [-8, 0, 17], size = [4, 4], depth = 0 }]
sluice = [{ at = [-6, 0, 17], between = ["pond", "ditch"], area = 0.1 }]
knob = [{ at = [-2, 0, 0], sets = "hour" }]
day = { pace = 60 }
sky = { drags = true }
plant = [{ kind = "shrub", at = [1, 0, 4] }]
digit = [{ id = "secret", first = 4 }]
lock = [{ at = [0, 1.4, -2.4], dials = [{ digit = "secret", colour = "red" }, { digit = "secret", colour = "teal" }], signal = "x" }]
anamorph = [{ digit = "secret", eye = [0, 2, 0], at = [3, 3, 3] }]
qr = [{ at = [-4, 1.5, -4], digit = "secret" }]
reader = [{ at = [-1, 0.15, 1] }]
numeral = [{ at = [-4, 1.5, -3.9], digit = "secret", veiled = true }]
glasses = [{ at = [0.6, 0.06, 0.6] }]
guard = [{ route = [[-18, 0, -18], [-8, 0, -18]] }]
goal = [{ shape = "sphere", radius = 1, at = [18, 1, -18], fade = 1 }]
ferry = [{ at = [17, 1, -5], travel = [0, 0, -4] }]
swing = [{ at = [17, 1, -16], length = 4 }]
tipper = [{ at = [-17, 2, -5] }]
crumble = [{ at = [2, 0.3, 3], holds = 0.2, returns = 1 }]
checkpoint = [{ at = [0, 0, -3] }]
swarm = { most = 60, waves = [{ after = 0 }, { after = 3, pace = 1.5, notice = "More" }] }
gun = { burst = 20, impulse = 1, leap = 1 }
spawner = [{ at = [0, 9, -60], broods = [400, 500], every = 20 }]
reactor = [{ at = [0, 12, 0], orbit = 5 }]
tiles = [{ at = [0, 0, 24], radius = 2 }]
info = [{ at = [-17, 0, 17], text = "Mind the step." }]
den = [{ at = [-30, 0, 0], days = [{ food = 2, seconds = 600 }] }]
food = [{ at = [0.5, 0, 0.9] }, { at = [6, 0, 17], cache = "log" }, { at = [9, 0, 17], cache = "nest" }]
eagle = [{ at = [0, 14, 0], every = 60 }]
`

// tester is a *testing.T or a *rapid.T.
type tester interface {
	Helper()
	Cleanup(func())
	Fatal(...any)
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t tester, text string) *game.Game {
	t.Helper()
	return startWith(t, text, game.Options{})
}

func startWith(t tester, text string, options game.Options) *game.Game {
	t.Helper()
	file, err := levelfile.Parse("test.toml", []byte(text))
	must(t, err)
	g, err := game.New(&file.Level, options)
	must(t, err)
	t.Cleanup(g.Close)
	return g
}

func play(t tester, g *game.Game, ticks int, inputs ...game.Input) (events []game.Event) {
	t.Helper()
	for range ticks {
		must(t, g.Step(inputs...))
		events = append(events, g.Events()...)
	}
	return events
}

func playAtRandom(t *rapid.T, games ...*game.Game) {
	for range rapid.IntRange(1, 12).Draw(t, "moves") {
		in := game.Input{
			Forward: rapid.Int8().Draw(t, "forward"), Right: rapid.Int8().Draw(t, "right"),
			Aim:     game.Aim{Yaw: rapid.Int16().Draw(t, "yaw"), Pitch: rapid.Int16().Draw(t, "pitch") - 6000},
			Buttons: game.Buttons(rapid.Uint16().Draw(t, "buttons")) &^ game.Restart,
		}
		ticks := rapid.IntRange(1, 30).Draw(t, "ticks")
		for _, g := range games {
			play(t, g, ticks, in)
		}
	}
}

func TestTwoRestoresContinueAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original, other := start(t, workshop), start(t, workshop)
		playAtRandom(t, original)
		snapshot := original.Snapshot()
		hash := snapshot.Hash()
		play(t, original, 30) // whatever a game was doing must not matter
		must(t, original.Restore(&snapshot))
		must(t, other.Restore(&snapshot))
		if original.State().Hash() != hash {
			t.Fatal("restoring changed the state")
		}
		if playAtRandom(t, original, other); original.State().Hash() != other.State().Hash() || snapshot.Hash() != hash {
			t.Fatal("the two differ, or playing on changed the snapshot")
		}
	})
}

func TestLookingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		watched, alone := start(t, workshop), start(t, workshop)
		for range 3 {
			playAtRandom(t, watched, alone)
			watched.Snapshot()
			_, err := watched.Lines(nil)
			must(t, err)
			_, err = watched.Read("world.energy")
			must(t, err)
		}
		if watched.State().Hash() != alone.State().Hash() {
			t.Fatal("the two differ")
		}
	})
}

func TestARestoreKeepsWhatPosesCannotTell(t *testing.T) {
	g := start(t, workshop)
	play(t, g, 1, game.Input{Aim: game.AimAt(0, -35), Buttons: game.Use})
	play(t, g, 239, game.Input{})
	snapshot := g.Snapshot()
	must(t, g.Restore(&snapshot))
	for _, e := range play(t, g, 60) {
		if e.Kind != game.Touched {
			t.Errorf("the restore gave the event %+v", e)
		}
	}
	for reading, want := range map[string]float64{
		"axle.position": 5 * 360, "cord.broken": 1, "zone.count": 2, "zone.enters": 2, "player.holding": 1,
		"plate.load": 30, "load.asleep": 1, "gate.open": 1, "riser.y": 0.5,
	} {
		if got, err := g.Read(reading); err != nil || math.Abs(got-want) > want*0.01 {
			t.Errorf("%s is %v, not %v (%v)", reading, got, want, err)
		}
	}
}

// eachField changes each number, truth and text below a value in turn, and puts it back.
func eachField(v reflect.Value, path string, changed func(path string)) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		eachField(v.Elem(), path, changed)
	case reflect.Struct:
		for field, value := range v.Fields() {
			eachField(value, path+"."+field.Name, changed)
		}
	case reflect.Slice, reflect.Array:
		if v.Len() == 0 {
			changed(path + " is empty, so it")
		}
		for i := range v.Len() {
			eachField(v.Index(i), fmt.Sprintf("%s[%d]", path, i), changed)
		}
	default:
		defer v.Set(reflect.ValueOf(v.Interface()))
		switch {
		case v.CanFloat():
			v.SetFloat(float64(math.Nextafter32(float32(v.Float()), math.MaxFloat32)))
		case v.CanInt():
			v.SetInt(v.Int() ^ 1)
		case v.CanUint():
			v.SetUint(v.Uint() ^ 1)
		case v.Kind() == reflect.Bool:
			v.SetBool(!v.Bool())
		default:
			v.SetString(v.String() + "x")
		}
		changed(path)
	}
}

func TestEveryFieldChangesTheHashAndNoneIsShared(t *testing.T) {
	g := start(t, workshop)
	play(t, g, 150)
	play(t, g, 1, game.Input{Buttons: game.Turn})
	g.State().Lanes = make([]game.Lane, 1) // a level with a swarm can have no echoes
	snapshot, hash := g.Snapshot(), g.State().Hash()
	eachField(reflect.ValueOf(&snapshot), "State", func(path string) {
		if snapshot.Hash() == hash {
			t.Errorf("%s does not change the hash", path)
		}
		if g.State().Hash() != hash {
			t.Errorf("%s is shared with the game", path)
		}
	})
}

func TestRestartingGivesTheSameBits(t *testing.T) {
	var level strings.Builder
	level.WriteString("format = 1\nbody = [{ shape = 'box', size = [40, 1, 40] },\n")
	for i := range 20 {
		fmt.Fprintf(&level, "{ shape = 'box', size = [1, 1, 1], mass = 10, at = [%v, %v, 0], turn = [%d, %d, 0] },\n", float32(i%3)/4, 2+1.8*float32(i), 17*i, 31*i)
	}
	g := start(t, level.String()+"]")
	play(t, g, 600)
	first := g.State().Hash()
	for restart := range 10 {
		play(t, g, 1, game.Input{Buttons: game.Restart})
		if play(t, g, 600); g.State().Hash() != first {
			t.Fatalf("after restart %d the hash is %v, not %v", restart+1, g.State().Hash(), first)
		}
	}
	if g.Ticks() != 600+10*601 {
		t.Errorf("the tick is %d", g.Ticks())
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	g := start(t, workshop)
	play(t, g, 1, game.Input{Aim: game.AimAt(0, -35), Buttons: game.Use})
	play(t, g, 100, game.Input{})
	in := game.Input{Right: 20}
	if allocations := testing.AllocsPerRun(50, func() { _ = g.Step(in) }); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}

func TestTurnsGoAboutXThenYThenZ(t *testing.T) {
	g := start(t, "format = 1\nbody = [{ shape = 'sphere', radius = 1, turn = [90, 90, 180] }]")
	// Y goes to Z about X, Z to X about Y, and X to -X about Z.
	if got := g.State().Entities[0].Rotation.Rotate(game.Vec3{0, 1, 0}); got.Sub(game.Vec3{-1, 0, 0}).Len() > 1e-5 {
		t.Errorf("Y went to %v", got)
	}
}

func TestAnIDWithNoPlaceIsCalledAJointOnlyIfItIsOne(t *testing.T) {
	g := start(t, workshop)
	for id, want := range map[string]string{"cord": `"cord" is a joint, which has no place of its own`, "line": `"line" has no place of its own`} {
		if _, err := g.Find(id); err == nil || err.Error() != want {
			t.Errorf("finding %s gave %v, not %s", id, err, want)
		}
	}
}

func TestNothingIsSafeToAskAbout(t *testing.T) {
	g, none := start(t, workshop), game.Nothing
	if g.ID(none) != "" || g.Moves(none) || g.Mass(none) != 0 || g.Loose(none) || g.Cover(none) || g.Fittings(none) != (game.Fittings{}) || g.PlayerOf(none) >= 0 {
		t.Error("it has an id, a body, fittings or a seat")
	}
}
