package replay_test

import (
	"testing"

	"tumbler/game"
	"tumbler/game/replay"
)

func TestRewindsAndFallsVerifyAndShowInAFilm(t *testing.T) {
	const text = "rewind = true\nbounds = [[-30, -3, -30], [30, 9, 30]]\n" + level
	g, file := start(t, text), new(replay.Buffer)
	recorder, err := replay.Record(file, g, replay.Header{Text: []byte(text), Players: 1})
	must(t, err)
	var backwards []bool
	for tick := range 600 {
		in := game.Input{Forward: game.FullTilt}
		if tick >= 60 && tick < 90 {
			in.Buttons = game.Rewind
		}
		must(t, recorder.Step(in))
		backwards = append(backwards, g.State().Rewinding.Ticks > 0)
	}
	if must(t, recorder.Close()); g.State().Rewinds != 1 || g.State().Falls != 1 {
		t.Fatalf("there were %d rewinds and %d falls", g.State().Rewinds, g.State().Falls)
	}
	r := read(t, file.Bytes())
	must(t, toTheEnd(r.Simulate(start(t, text)).Step))

	film := r.Film(start(t, text))
	for tick, want := range backwards {
		_, err := film.Step()
		if s := film.State(); err != nil || s.Rewinding.On != want || tick == 89 && s.Time != 30 {
			t.Fatalf("at tick %d the film is at the time %d, with %+v (%v)", tick, s.Time, s.Rewinding, err)
		}
	}
}

func TestGoingBackToACheckpointVerifies(t *testing.T) {
	const text = `checkpoint = [{ at = [0, 0, -6], yaw = 90, radius = 4 }]
hazard = [{ shape = "box", size = [200, 2, 200], at = [0, -4, 0], reason = "You fell." }]
` + level
	g, file := start(t, text), new(replay.Buffer)
	recorder, err := replay.Record(file, g, replay.Header{Text: []byte(text), Players: 1})
	must(t, err)
	for range 1200 {
		must(t, recorder.Step(game.Input{Forward: game.FullTilt, Buttons: game.Retry}))
	}
	if must(t, recorder.Close()); g.State().Retries < 2 {
		t.Fatalf("there were %d retries", g.State().Retries)
	}
	must(t, toTheEnd(read(t, file.Bytes()).Simulate(start(t, text)).Step))
}
