package protocol_test

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"tumbler/game"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 200) }

func blank() *protocol.Glance {
	return &protocol.Glance{State: &game.State{Outcome: game.Playing, Entities: []game.Entity{{}, {}}}}
}

func TestAPoseCrossesToAFractionOfAMillimetre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		vector := func(most float32) (v game.Vec3) {
			for i := range v {
				v[i] = rapid.Float32Range(-most, most).Draw(t, "component")
			}
			return v
		}
		sent, got := blank(), blank()
		from, to, turn := protocol.NewSheet(sent.State), protocol.NewSheet(got.State), vector(7)
		e := &sent.Entities[1]
		e.Position, e.Rotation, e.Look.Text = vector(500), mgl32.AnglesToQuat(turn[0], turn[1], turn[2], mgl32.XYZ), "35"
		from.Write(sent, 2)
		u := &protocol.Update{Tick: 2}
		from.Since(0, u)
		u, err := protocol.ReadUpdate(u.Append(nil), to.Rows())
		if err != nil || to.Apply(u) != nil {
			t.Fatal(err)
		}
		to.Read(got)
		for _, corner := range []game.Vec3{{}, {3, 0, 0}, {0, 3, 0}} {
			if off := got.Entities[1].Apply(corner).Sub(e.Apply(corner)).Len(); off > 0.0008 || got.Entities[1].Look.Text != "35" {
				t.Fatalf("%v came as %v, which is out by %v m", e, got.Entities[1], off)
			}
		}
	})
}

func TestAnUpdateHasOnlyWhatHasChangedSince(t *testing.T) {
	g := blank()
	sheet, u := protocol.NewSheet(g.State), new(protocol.Update)
	g.Entities[0].Position[0] = 1
	sheet.Write(g, 2)
	g.Entities[1].Position[0] = 1
	sheet.Write(g, 4)
	g.Time, g.Clock, g.Weather.Hour, g.Weather.Drift = 6, 6, 1, 1
	sheet.Write(g, 6)
	for seen, want := range map[int]int{0: protocol.Clocks + 2, 2: protocol.Clocks + 1, 4: protocol.Clocks, 6: 0} {
		if sheet.Since(seen, u); len(u.Words) != want || sheet.News() != 4 {
			t.Errorf("since %d it has %v, and the news is from %d", seen, u.Words, sheet.News())
		}
	}
	if err := sheet.Apply(&protocol.Update{Words: []protocol.Change[int64]{{Row: sheet.Rows()}}}); !errors.Is(err, protocol.ErrMalformed) {
		t.Errorf("a row past the end gave %v", err)
	}
}

func TestOnlyTheHardestContactsAreTold(t *testing.T) {
	events := []game.Event{{Kind: game.Entered}, {Kind: game.Took}}
	for i := range 100 {
		events = append(events, game.Event{Kind: game.Touched, Speed: 1, Impulse: float32(i * 37 % 100)})
	}
	told := protocol.Gather(nil, events)
	for _, e := range told[1:] {
		if e.Impulse < 94 {
			t.Errorf("it tells of %+v", e)
		}
	}
	if len(told) != 7 || told[0].Kind != game.Took {
		t.Errorf("it tells of %+v", told)
	}
}

func FuzzReport(f *testing.F) {
	f.Add((&protocol.Report{Round: 1, Seen: 300, Now: 90, Moves: []protocol.Move{
		{Tick: 80, Input: game.Input{Forward: -127, Buttons: game.Echo}}, {Tick: 90, Input: game.Input{Aim: game.AimAt(-90, 45)}},
	}}).Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := protocol.ReadReport(data)
		if err != nil {
			return
		}
		for i, move := range r.Moves {
			if move.Tick < 0 || move.Tick > r.Now || i > 0 && move.Tick <= r.Moves[i-1].Tick {
				t.Fatalf("its moves are out of order: %+v", r)
			}
		}
		if again, err := protocol.ReadReport(r.Append(nil)); err != nil || !reflect.DeepEqual(again, r) {
			t.Errorf("%+v came back as %+v, %v", r, again, err)
		}
	})
}

func FuzzUpdate(f *testing.F) {
	f.Add((&protocol.Update{
		Round: 1, Tick: 40, Quiet: 30, Heard: 9, Played: 7,
		Words:  []protocol.Change[int64]{{0, 40}, {700, math.MinInt64}},
		Texts:  []protocol.Change[string]{{3, "Two\nlines \x1b"}},
		Events: []game.Event{{Kind: game.Touched, A: 3, B: game.Nothing, Point: game.Vec3{1, 2, 3}, Impulse: 0.001}},
	}).Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		u, err := protocol.ReadUpdate(data, 1000)
		if err != nil {
			return
		}
		for _, text := range u.Texts {
			if strings.ContainsFunc(text.Value, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
				t.Fatalf("it let %q through", text.Value)
			}
		}
		if again, err := protocol.ReadUpdate(u.Append(nil), 1000); err != nil || !reflect.DeepEqual(again.Words, u.Words) || again.Quiet != u.Quiet || len(again.Events) != len(u.Events) {
			t.Errorf("%+v came back as %+v, %v", u, again, err)
		}
	})
}

func FuzzMessages(f *testing.F) {
	for _, text := range []string{
		`{"hello":{"version":"1","secret":"AAAA","ticket":"t","name":"A\nB"}}`, `{"play":"seesaw"}`,
		`{"roster":{"names":["\u001b[2J","","",""],"leader":3},"round":{"number":1,"seat":2,"name":"a\rb","seed":1,"rows":9}}`,
	} {
		f.Add([]byte(text))
	}
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) }
	f.Fuzz(func(t *testing.T, data []byte) {
		var frame bytes.Buffer
		_ = protocol.WriteFrame(&frame, data) // to memory
		var names []string
		if r, err := protocol.ReadRequest(bytes.NewReader(frame.Bytes())); err == nil && r.Hello != nil {
			names = append(names, r.Hello.Name)
		}
		n, _ := protocol.ReadNotice(&frame)
		if n.Roster != nil {
			names = append(append(names, n.Roster.Names[:]...), n.Roster.Names[n.Roster.Leader])
		}
		if n.Round != nil && (n.Round.Seat >= protocol.Seats || strings.ContainsFunc(n.Round.Name, unprintable)) {
			t.Errorf("it let %+v through", n.Round)
		}
		for _, name := range names {
			if len([]rune(name)) > protocol.MaxName || strings.ContainsFunc(name, unprintable) {
				t.Errorf("it let the name %q through", name)
			}
		}
	})
}
