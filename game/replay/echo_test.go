package replay_test

import (
	"testing"

	"tumbler/game"
	"tumbler/game/replay"
	"tumbler/game/stateline"
)

func TestEchoesVerifyAndShowInAFilm(t *testing.T) {
	const text = "rewind = true\nechoes = 2\n" + level
	g, file := start(t, text), new(replay.Buffer)
	recorder, err := replay.Record(file, g, replay.Header{Text: []byte(text), Players: 1})
	must(t, err)
	var played []game.State
	for tick := range 450 {
		in := game.Input{Right: game.FullTilt / 4, Buttons: map[int]game.Buttons{40: game.Echo, 150: game.Echo, 230: game.Rewind, 280: game.TakeBack}[tick]}
		if tick > 40 {
			in.Right = -in.Right
		}
		must(t, recorder.Step(in))
		played = append(played, g.Snapshot())
	}
	must(t, recorder.Close())
	if line := stateline.Of(g); len(line.Players) != 1 || len(line.Echoes) != 1 || line.Echoes[0].Of != "player" || line.Echoes[0].Played != 40 || line.Echoes[0].At[0] < 0.6 {
		t.Fatalf("the last line has the players %+v and the echoes %+v", line.Players, line.Echoes)
	}
	r := read(t, file.Bytes())
	must(t, toTheEnd(r.Simulate(start(t, text)).Step))

	film := r.Film(start(t, text))
	for tick := 1; tick <= len(played); tick++ {
		_, err := film.Step()
		must(t, err)
		got, want := film.State(), &played[tick-1]
		if tick%r.SampleTicks != 0 {
			continue
		}
		if got.Rewinding.For != want.Rewinding.For || !want.Rewinding.On && got.Time != want.Time {
			t.Fatalf("at tick %d the film is at the time %d with %+v, and not at %d with %+v", tick, got.Time, got.Rewinding, want.Time, want.Rewinding)
		}
		for i := range want.Players {
			if got.Has(i) != want.Has(i) || want.Has(i) && got.Entities[i].Position.Sub(want.Entities[i].Position).Len() > 1e-4 {
				t.Fatalf("at tick %d the film has player %d as %+v", tick, i, got.Entities[i])
			}
		}
	}
}
