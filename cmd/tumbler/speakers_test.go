//go:build !bulletonly

package main

import (
	"encoding/binary"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
)

// speakers are a PulseAudio server of the test's own, whose only sink plays to a recorder.
type speakers struct {
	t         *testing.T
	recording io.Reader
}

// newSpeakers makes them the only ones that programs started from now on can reach.
func newSpeakers(t *testing.T) speakers {
	for _, tool := range []string{"pulseaudio", "parec"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed; `make test` installs it", tool)
		}
	}
	home := t.TempDir()
	socket := filepath.Join(home, "pulse")
	t.Setenv("PULSE_SERVER", "unix:"+socket)
	t.Setenv("PULSE_SINK", "ears")
	t.Setenv("PULSE_COOKIE", filepath.Join(home, "cookie"))
	start := func(program string, args ...string) io.Reader {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Env = []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + filepath.Join(home, "run"), "DBUS_SESSION_BUS_ADDRESS=disabled:"}
		command.Stderr = t.Output()
		output, err := command.StdoutPipe()
		must(t, err)
		must(t, command.Start())
		t.Cleanup(func() { _ = command.Wait() })
		return output
	}
	must(t, os.Mkdir(filepath.Join(home, "run"), 0o700))
	start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", "--disable-shm=yes", "--log-level=error",
		"-L", "module-null-sink sink_name=ears rate=48000 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(socket); err == nil || time.Now().After(deadline) {
			must(t, err)
			break
		}
	}
	return speakers{t, start("parec", "--server=unix:"+socket, "--device=ears.monitor", "--format=float32le", "--rate=48000", "--latency-msec=20")}
}

// await listens for up to a minute, a fifth of a second at a time.
func (s speakers) await(what string, holds func(audiotest.Tape) bool) {
	s.t.Helper()
	frames, tape := make([][2]float32, audio.Rate/5), make(audiotest.Tape, audio.Rate/5)
	for range 5 * 60 {
		must(s.t, binary.Read(s.recording, binary.LittleEndian, frames))
		for i, frame := range frames {
			tape[i] = [2]float64{float64(frame[0]), float64(frame[1])}
		}
		if holds(tape) {
			return
		}
	}
	s.t.Fatalf("%s was never heard; the last levels were %v and %v", what, tape.Level(audiotest.Left), tape.Level(audiotest.Right))
}

func TestTheGameIsHeard(t *testing.T) {
	ears, folder := newSpeakers(t), t.TempDir()
	tones, err := os.ReadFile("../../assets/sound/testdata/16-bit.wav") // 440 Hz on the left and 1000 on the right, at a half
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "tones.wav"), tones, 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "level.toml"), []byte(`format = 1
music = "tones.wav"
ambience = "none"
player = {}
body = [{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }]`), 0o600))
	d := open(t, "play", filepath.Join(folder, "level.toml"), "--set", "audio.output=pulseaudio", "--set", "audio.music=0.2")

	const loudness = 0.5 * 0.2 * 0.2
	music := func(tape audiotest.Tape) bool {
		return math.Abs(tape.Amplitude(audiotest.Left, 440)/loudness-1) < 0.02 && math.Abs(tape.Amplitude(audiotest.Right, 1000)/loudness-1) < 0.02 &&
			tape.Amplitude(audiotest.Left, 1000) < loudness/100
	}
	ears.await("the level's music", music)
	d.send("key", "space")
	ears.await("a jump", func(tape audiotest.Tape) bool { return tape.Peak() > 3*loudness })
	d.send("key", "m")
	ears.await("silence", func(tape audiotest.Tape) bool { return tape.Peak() == 0 })
	d.send("key", "m")
	ears.await("the music again", music)
	d.send("key", "Escape")
	ears.await("the pause", func(tape audiotest.Tape) bool {
		return tape.Amplitude(audiotest.Left, 330) > 10*tape.Amplitude(audiotest.Left, 440) && tape.Peak() > loudness/5
	})
	d.quit("Up", "Return")
}

func TestTheGamePlaysOnWhenItsOutputIsNotThere(t *testing.T) {
	home := t.TempDir()
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(home, "nobody"))
	t.Setenv("PULSE_COOKIE", filepath.Join(home, "cookie"))
	d := open(t, "play", "first-step", "--set", "audio.output=pulseaudio")
	d.later(60)
	d.quit("Escape", "Up", "Return")
}
