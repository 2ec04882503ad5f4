package history_test

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"tumbler/game/history"
	"tumbler/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }

type dial struct {
	On    bool
	Label string
	Turns [3]int16
}

func (d *dial) String() string { return d.Label }

type toy struct {
	Time  int
	Dials []dial
	Main  interface{ String() string }
	Words [16]uint32
}

func (t toy) clone() toy {
	t.Dials, t.Main = slices.Clone(t.Dials), new(*t.Main.(*dial))
	return t
}

func newToy() toy { return toy{Dials: []dial{}, Main: &dial{}} }

func TestWhateverIsKeptIsWhatWasRecorded(t *testing.T) {
	dials := rapid.Custom(func(t *rapid.T) dial {
		return dial{rapid.Bool().Draw(t, "on"), rapid.SampledFrom([]string{"", "tick", "tock"}).Draw(t, "label"), [3]int16{1: rapid.Int16().Draw(t, "turns")}}
	})
	rapid.Check(t, func(t *rapid.T) {
		span := rapid.IntRange(1, 400).Draw(t, "span")
		h, now, recorded := history.New[toy](span, rapid.IntRange(100, 9000).Draw(t, "bytes")), newToy(), map[int]toy{}
		check := func() {
			if h.Load(&now); !reflect.DeepEqual(now, recorded[h.Last()]) {
				t.Fatalf("at %d it has %+v, not %+v", h.Last(), now, recorded[h.Last()])
			}
		}
		for range rapid.IntRange(1, 4).Draw(t, "runs") {
			for range rapid.IntRange(1, 150).Draw(t, "moments") {
				switch now.Words[now.Time%16]++; rapid.IntRange(0, 9).Draw(t, "change") {
				case 0:
					now.Dials = append(now.Dials[:0], rapid.SliceOfN(dials, 0, 9).Draw(t, "dials")...)
				case 1:
					now.Main = new(dials.Draw(t, "main"))
				}
				now.Time += rapid.IntRange(0, 2).Draw(t, "later")
				h.Record(now.Time, &now)
				recorded[now.Time] = now.clone()
			}
			if check(); h.First() < now.Time-span {
				t.Fatalf("at %d it reaches back to %d", now.Time, h.First())
			}
			for range rapid.IntRange(0, 100).Draw(t, "undone") {
				previous := h.Previous()
				if undone := h.Undo(); h.Last() != previous || !undone && h.Last() != h.First() {
					t.Fatalf("an undo went to %d, not %d", h.Last(), previous)
				}
				check()
			}
		}
	})
}

func TestTheOldestMomentsAreThinnedFirst(t *testing.T) {
	h, now := history.New[toy](math.MaxInt32, 20_000), newToy()
	for now.Time = range 100_000 {
		h.Record(now.Time, &now)
	}
	var gaps []int
	for h.Last() != h.First() {
		gaps = append(gaps, h.Last()-h.Previous())
		h.Undo()
	}
	if gaps = slices.Compact(gaps); !slices.Equal(gaps, []int{1, 2, 4, 8, 16}) {
		t.Errorf("the gaps between moments are %v", gaps)
	}
}

func TestEverNewTextsCannotFillTheMemory(t *testing.T) {
	h, now := history.New[toy](math.MaxInt32, 160_000), newToy()
	for now.Time = range 1000 {
		now.Main = &dial{Label: strconv.Itoa(now.Time)}
		h.Record(now.Time, &now)
	}
	if h.Load(&now); now.Main.String() != "999" || h.First() < 800 {
		t.Errorf("it has %q, and reaches back to %d", now.Main, h.First())
	}
}
