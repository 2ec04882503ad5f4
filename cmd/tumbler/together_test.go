//go:build !bulletonly && unix

package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"tumbler/game"
	"tumbler/game/stateline"
	"tumbler/internal/catalog"
	"tumbler/internal/netplay/netplaytest"
)

// process is a real tumbler, in an empty folder and with no display.
type process struct {
	*exec.Cmd
	t      testing.TB
	lines  *bufio.Scanner
	errors bytes.Buffer
}

func launch(t testing.TB, args ...string) *process {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	p := &process{Cmd: exec.CommandContext(ctx, "tumbler", args...), t: t}
	p.Dir, p.Stderr, p.Env = t.TempDir(), &p.errors, append(os.Environ(), "DISPLAY=")
	out, err := p.StdoutPipe()
	must(t, err)
	must(t, p.Start())
	t.Cleanup(func() { _ = p.Wait() })
	p.lines = bufio.NewScanner(out)
	p.lines.Buffer(nil, 1<<20)
	return p
}

func serve(t testing.TB, level string) (server *process, invite string) {
	t.Helper()
	server = launch(t, "serve", level, "--listen", "127.0.0.1:0")
	if !server.lines.Scan() {
		server.finish(0)
	}
	return server, server.lines.Text()
}

// await reads state lines until one is as wanted.
func (p *process) await(wanted func(*stateline.Line) bool) {
	p.t.Helper()
	for p.lines.Scan() {
		var line stateline.Line
		if must(p.t, json.Unmarshal(p.lines.Bytes(), &line)); wanted(&line) {
			return
		}
	}
	p.finish(0)
	p.t.Fatalf("%v ended too soon", p.Args)
}

// finish gives the state lines that are left.
func (p *process) finish(status int) (lines []stateline.Line) {
	p.t.Helper()
	for p.lines.Scan() {
		lines = append(lines, stateline.Line{})
		must(p.t, json.Unmarshal(p.lines.Bytes(), &lines[len(lines)-1]))
	}
	if _ = p.Wait(); p.ProcessState.ExitCode() != status {
		p.t.Fatalf("%v ended with %v: %s", p.Args, p.ProcessState, &p.errors)
	}
	return lines
}

// amended is the path of a built-in level's file with more at its end.
func amended(t testing.TB, level, more string) string {
	text, _ := catalog.BuiltInText(level)
	path := filepath.Join(t.TempDir(), level+".toml")
	must(t, os.WriteFile(path, append(text, more...), 0o666))
	return path
}

func anyLine(*stateline.Line) bool { return true }

func TestFriendsSolveAnEchoesRoom(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		script  string
		players int
		network netplaytest.Conditions
	}{{"together", 2, netplaytest.Conditions{}}, {"together", 2, netplaytest.Poor}, {"echoed", 1, netplaytest.Poor}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			t.Parallel()
			_, invite := serve(t, amended(t, "hold-the-door", `
[[script]]
name = "echoed"
outcome = "won"
steps = [
  { goto = [-2.6, 0, 2] }, { wait = 0.5 }, { press = "echo" }, { wait = 1.5 },
  { goto = [0.6, 0, -2] }, { goto = [0, 0, -8] }, { until = "gate.y", above = 4.4, seconds = 9 }, { goto = [0, 0, -14.5] },
]
`))
			address, code, _ := strings.Cut(invite, "/")
			ends := make(chan []stateline.Line)
			for range c.players {
				if c.network != (netplaytest.Conditions{}) {
					invite = netplaytest.Relay(t, address, netplaytest.NewLink(c.network)) + "/" + code
				}
				client := launch(t, "join", invite, "--script", c.script, "--trace")
				go func() {
					var lines []stateline.Line
					defer func() { ends <- lines }()
					lines = client.finish(0)
				}()
			}
			atOnce := 0
			for range c.players {
				lines := <-ends
				if len(lines) == 0 || lines[len(lines)-1].Outcome != game.Won {
					t.Error("a client did not see the room won")
				} else if lines[0].Player.Velocity != (game.Vec3{}) {
					atOnce++
				}
			}
			if atOnce != c.players {
				t.Errorf("only %d moved in the tick of their first input", atOnce)
			}
		})
	}
}

func TestKillingOneLeavesTheRestSound(t *testing.T) {
	t.Parallel()
	server, invite := serve(t, "seesaw")
	staying := launch(t, "join", invite, "--trace", "--seconds", "300")
	staying.await(anyLine)
	killed := launch(t, "join", invite, "--name", "Short-lived", "--seconds", "300")
	with := func(players int) func(*stateline.Line) bool {
		return func(line *stateline.Line) bool { return len(line.Players) == players }
	}
	staying.await(with(2))
	must(t, killed.Process.Kill())
	staying.await(with(1))
	launch(t, "join", invite, "--seconds", "300")
	staying.await(with(2))
	must(t, server.Process.Kill())
	if staying.finish(badInput); staying.errors.String() != "tumbler: the host has gone, or cannot be reached\n" {
		t.Errorf("it said %q", &staying.errors)
	}
	if server.finish(-1); !strings.Contains(server.errors.String(), `"Short-lived" lost the connection`) {
		t.Errorf("the server said %q", &server.errors)
	}
}

func TestAnEndThatIsStoppedSaysSo(t *testing.T) {
	t.Parallel()
	server, invite := serve(t, "seesaw")
	client := launch(t, "join", invite, "--trace", "--seconds", "300")
	leaver := launch(t, "join", invite, "--trace", "--seconds", "300")
	leaver.await(anyLine)
	must(t, leaver.Process.Signal(os.Interrupt))
	if leaver.finish(badInput); leaver.errors.String() != "tumbler: interrupted\n" {
		t.Errorf("it said %q", &leaver.errors)
	}
	client.await(anyLine)
	must(t, server.Process.Signal(syscall.SIGTERM))
	server.finish(fine)
	if client.finish(badInput); client.errors.String() != "tumbler: the host has ended the game\n" {
		t.Errorf("it said %q", &client.errors)
	}
}

func TestAClientSeesWhatOnlyTheServersFilePlaced(t *testing.T) {
	t.Parallel()
	text, _ := catalog.BuiltInText("meadow")
	start := regexp.MustCompile(`player = { at = (\[.*?\]), yaw = (\d+)`).FindSubmatch(text)
	_, invite := serve(t, amended(t, "meadow", fmt.Sprintf(`
[[group]]
at = %s
turn = [0, %s, 0]
emitter = [
  { kind = "smoke", at = [-2, 1, -3], rate = 40, radius = [0.5, 1], colour = "#ff00ff", ending = "#ff00ff" },
  { kind = "sparks", at = [2, 2, -3], rate = 900, radius = [0.05, 0.05], colour = "#0000ff", ending = "#0000ff" },
]
`, start[1], start[2])))
	out := filepath.Join(t.TempDir(), "seen.png")
	launch(t, "join", invite, "--seconds", "1.5", "--out", out, "--size", "480x270", "--set", "graphics.quality=low", "--set", "game.hud=off").finish(0)
	data, err := os.ReadFile(out)
	must(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	must(t, err)
	count := func(in image.Rectangle, is func(r, g, b uint32) bool) (pixels int) {
		for y := in.Min.Y; y < in.Max.Y; y++ {
			for x := in.Min.X; x < in.Max.X; x++ {
				if r, g, b, _ := picture.At(x, y).RGBA(); is(r, g, b) {
					pixels++
				}
			}
		}
		return pixels
	}
	smoke := count(image.Rect(0, 0, 240, 270), func(r, g, b uint32) bool { return r > 2*g && b > 2*g })
	sparks := count(image.Rect(240, 0, 480, 270), func(r, g, b uint32) bool { return b > 0xc000 && 2*b > 3*r && 2*b > 3*g })
	if smoke < 500 || sparks < 100 {
		t.Errorf("it has %d pixels of magenta smoke on the left, and %d of blue sparks on the right", smoke, sparks)
	}
}

// BenchmarkServing gives the share of a core that a server takes, start included, while four players run and jump about.
func BenchmarkServing(b *testing.B) {
	steps := "steps = [" + strings.Repeat(`{ look = [180, 0], seconds = 0.4 }, { hold = ["forward", "hop"], seconds = 0.35 }, { look = [0, 0], seconds = 0.4 }, { hold = ["forward", "hop"], seconds = 0.35 },`, 20) + "]\n"
	for _, level := range []string{"hold-the-door", "sail", "the-lock", "meadow"} {
		b.Run(level, func(b *testing.B) {
			began := time.Now()
			server, invite := serve(b, amended(b, level, "\n[[script]]\nname = 'romp'\n"+steps+strings.Repeat("[[script.others]]\n"+steps, 3)))
			var clients []*process
			for range 4 {
				clients = append(clients, launch(b, "join", invite, "--script", "romp"))
			}
			for _, client := range clients {
				client.finish(fine)
			}
			must(b, server.Process.Signal(syscall.SIGTERM))
			server.finish(fine)
			b.ReportMetric(100*float64(server.ProcessState.UserTime()+server.ProcessState.SystemTime())/float64(time.Since(began)), "%core")
		})
	}
}

// BenchmarkJoining is the time from starting `join` until its player is in a game that another is playing.
func BenchmarkJoining(b *testing.B) {
	for _, level := range []string{"hold-the-door", "meadow"} {
		b.Run(level, func(b *testing.B) {
			_, invite := serve(b, level)
			first := launch(b, "join", invite, "--trace", "--seconds", "120")
			first.await(anyLine)
			go func() {
				for first.lines.Scan() { // or it would stall at a full pipe
				}
			}()
			for b.Loop() {
				second := launch(b, "join", invite, "--seconds", "0")
				second.await(func(line *stateline.Line) bool { return len(line.Players) == 2 })
				b.StopTimer()
				second.finish(fine)
				time.Sleep(time.Second / 4) // for the server's limit on arrivals
				b.StartTimer()
			}
		})
	}
}
