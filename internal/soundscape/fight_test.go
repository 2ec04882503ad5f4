package soundscape

import (
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/game/swarm"
	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
)

const besieged = unscored + "player = { health = 100 }\nswarm = {}\nbody = [" + floor + "]\n"

func TestEveryBlowHasItsClip(t *testing.T) {
	for kind, b := range blows {
		if decodedBank().builtIn[b.clip] == nil {
			t.Errorf("there is no %q for %s", b.clip, kind)
		}
	}
}

// droning holds some swarmers still, so many metres to the right.
func droning(t *testing.T, count int, metres float32, speed float64) (tape audiotest.Tape) {
	l := listen(t, besieged, nil)
	l.tune("swarm", audiotest.Sine(1000, 1, audio.Rate))
	l.Slow(speed)
	l.game.State().Swarmers = slices.Repeat([]swarm.Swarmer{{Position: game.Vec3{metres, 1.65, 0}}}, count)
	for range game.TicksPerSecond {
		tape = append(tape, l.tick()...)
	}
	return tape[len(tape)/2:]
}

func TestTheDroneGrowsWithNumberAndNearnessAndHasASide(t *testing.T) {
	few, many, closer := droning(t, 10, 40, 1), droning(t, 2000, 40, 1), droning(t, 10, 10, 1)
	if few.Level(right) < 2*few.Level(left) || many.Level(right) < 2*few.Level(right) || closer.Level(right) < 2*few.Level(right) {
		t.Errorf("a few are at %v and %v, many at %v, and a few nearer at %v", few.Level(left), few.Level(right), many.Level(right), closer.Level(right))
	}
}

func TestSlowMotionLowersThePitchAlike(t *testing.T) {
	waves := func(tape audiotest.Tape) (count float64) {
		for i := range tape[1:] {
			if tape[i][right] < 0 && tape[i+1][right] >= 0 {
				count++
			}
		}
		return count
	}
	if ratio := waves(droning(t, 50, 5, 0.4)) / waves(droning(t, 50, 5, 1)); ratio < 0.39 || ratio > 0.41 {
		t.Errorf("at 0.4 of the speed it has %v of the pitch", ratio)
	}
}

func TestTheHeartBeatsFasterAsHealthFails(t *testing.T) {
	for health, want := range map[float32]int{60: 0, 40: 2, 20: 4} {
		l := listen(t, besieged, nil)
		l.tune("heartbeat", audiotest.Sine(1000, 0.05, audio.Rate))
		l.tune("surge", nil)
		l.game.State().Players[0].Vigour.Health = health
		if beats := len(onsets(l.run(2.3 * game.HeartbeatTicks * game.TickSeconds))); beats != want {
			t.Errorf("at a health of %v it beats %d times, want %d", health, beats, want)
		}
	}
}

func TestALineThatWaitsForItsTimeIsNotSaidAfterTheEnd(t *testing.T) {
	for limit, want := range map[string]string{"1": "", "9": "Wasps."} {
		l := listen(t, besieged+"narration = [{ text = 'Wasps.', after = 1.1 }]\ntime_limit = "+limit, nil)
		if l.run(1.2); l.Subtitle() != want {
			t.Errorf("with a limit of %s s it says %q", limit, l.Subtitle())
		}
	}
}
