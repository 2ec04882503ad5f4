package progress

import (
	"bufio"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// Started with this set, the test binary is a copy of the game that wins for ever, each time faster.
const winnerVariable = "TUMBLER_TEST_WINNER"

func TestMain(m *testing.M) {
	folder, key, isWinner := strings.Cut(os.Getenv(winnerVariable), "|")
	if !isWinner {
		os.Exit(m.Run())
	}
	book := Book{Folder: folder}
	records, err := book.Load()
	for ticks := 1_000_000; err == nil; ticks-- {
		if best := records[key].Ticks; best > 0 {
			ticks = best - 1
		}
		if records, err = book.Save(win(key, ticks)); err == nil {
			fmt.Println(ticks)
		}
	}
	panic(err)
}

func win(key string, ticks int) Win { return Win{key, Record{ticks}, replayOf(ticks)} }

func replayOf(ticks int) []byte { return []byte(strings.Repeat(strconv.Itoa(ticks), 2000)) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sound loads a folder, and checks that each time has its whole replay.
func sound(t *testing.T, folder string) Records {
	t.Helper()
	book := Book{Folder: folder}
	records, err := book.Load()
	must(t, err)
	for key, record := range records {
		if replay, _ := os.ReadFile(book.ReplayPath(key, record)); record.Ticks > 0 && string(replay) != string(replayOf(record.Ticks)) {
			t.Fatalf("the replay of %s in %d has %d bytes", key, record.Ticks, len(replay))
		}
	}
	return records
}

func TestOnlyTheBestIsKept(t *testing.T) {
	book := Book{Folder: filepath.Join(t.TempDir(), "new", "folder")}
	for _, w := range []Win{{Key: "a"}, win("a", 500), win("a", 400), win("a", 450), {Key: "a"}, {Key: "b"}} {
		_, err := book.Save(w)
		must(t, err)
	}
	replays, _ := os.ReadDir(filepath.Join(book.Folder, "replays"))
	if got := sound(t, book.Folder); !maps.Equal(got, Records{"a": {400}, "b": {}}) || len(replays) != 1 {
		t.Errorf("it has %v, with the replays %v", got, replays)
	}
}

func TestTwoCopiesKilledAtAnyMomentLoseNothingThatWasSaved(t *testing.T) {
	folder, dice := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	for range 15 {
		copies, outputs := map[string]*exec.Cmd{}, map[string]*bufio.Scanner{}
		for _, key := range []string{"left", "right"} {
			copies[key] = exec.CommandContext(t.Context(), os.Args[0])
			copies[key].Env, copies[key].Stderr = append(os.Environ(), winnerVariable+"="+folder+"|"+key), t.Output()
			output, err := copies[key].StdoutPipe()
			must(t, err)
			must(t, copies[key].Start())
			outputs[key] = bufio.NewScanner(output)
		}
		for key, output := range outputs {
			if !output.Scan() {
				t.Fatalf("%s saved nothing", key)
			}
		}
		saved := map[string]int{}
		for key, output := range outputs {
			time.Sleep(time.Duration(dice.IntN(15_000)) * time.Microsecond)
			must(t, copies[key].Process.Kill())
			for more := true; more; more = output.Scan() {
				saved[key], _ = strconv.Atoi(output.Text())
			}
			_ = copies[key].Wait() // it was killed
		}
		for key, ticks := range saved {
			if got := sound(t, folder)[key].Ticks; got == 0 || got > ticks {
				t.Fatalf("%s had saved %d, and now has %d", key, ticks, got)
			}
		}
	}
}

func TestADamagedFileIsSetAsideAndItsTimesComeBack(t *testing.T) {
	book := Book{Folder: t.TempDir()}
	_, err := book.Save(win("a", 500), win("b", 70))
	must(t, err)
	whole, _ := os.ReadFile(book.path())
	damaged := []string{
		"", string(whole[:len(whole)/2]), strings.Repeat("\x00", len(whole)), "null", "{}", strings.Repeat(" ", maxBytes+1),
		`{"format": 1, "levels": {"../a": {}}}`, `{"format": 1, "levels": {"a": {"best_ticks": "soon"}}}`,
	}
	for _, text := range damaged {
		must(t, os.WriteFile(book.path(), []byte(text), 0o666))
		if _, err := book.Load(); !errors.As(err, new(*Damage)) || !maps.Equal(sound(t, book.Folder), Records{"a": {500}, "b": {70}}) {
			t.Errorf("%.40q gives %v", text, err)
		}
	}
	for i, text := range damaged {
		if kept, err := os.ReadFile(filepath.Join(book.Folder, fmt.Sprintf("progress.damaged-%d.json", i+1))); err != nil || string(kept) != text {
			t.Errorf("%.40q was not kept: %v", text, err)
		}
	}
}

func TestALevelWithNoTimeIsFoundInADamagedFile(t *testing.T) {
	book := Book{Folder: t.TempDir()}
	must(t, os.WriteFile(book.path(), []byte(`{"format": 1, "levels": {"a": {},}}`), 0o666))
	if _, err := book.Load(); err == nil || !maps.Equal(sound(t, book.Folder), Records{"a": {}}) {
		t.Errorf("it has %v, after %v", sound(t, book.Folder), err)
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"levels": [["a", 1]], "format": 2}`
	book := Book{Folder: t.TempDir()}
	must(t, os.WriteFile(book.path(), []byte(newer), 0o666))
	_, loading := book.Load()
	_, saving := book.Save(win("a", 5))
	if now, _ := os.ReadFile(book.path()); !errors.Is(loading, ErrNewer) || !errors.Is(saving, ErrNewer) || string(now) != newer {
		t.Errorf("%v; %v; it is now %s", loading, saving, now)
	}
}

func TestFormat1OpensAlsoAsNotepadSavesIt(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1.json")
	must(t, err)
	book := Book{Folder: t.TempDir()}
	for _, saved := range []string{string(text), "\ufeff" + strings.ReplaceAll(string(text), "\n", "\r\n")} {
		must(t, os.WriteFile(book.path(), []byte(saved), 0o666))
		if got, err := book.Load(); err != nil || !maps.Equal(got, Records{"first-step": {754}, "two-jobs": {}}) {
			t.Errorf("it has %v: %v", got, err)
		}
	}
}

func TestTheLongestTimeStandsBesideTheShortest(t *testing.T) {
	book, key := Book{Folder: t.TempDir()}, Longest("core")
	for _, ticks := range []int{500, 900, 700} {
		_, err := book.Save(win(key, ticks), win("seesaw", ticks))
		must(t, err)
	}
	want := Records{key: {900}, "seesaw": {500}}
	if got := sound(t, book.Folder); !maps.Equal(got, want) || !maps.Equal(book.fromReplays(), want) {
		t.Errorf("it has %v, and replays of %v", got, book.fromReplays())
	}
}

// BenchmarkSave is a new best time, with its replay, among the game's records and ten times as many.
func BenchmarkSave(b *testing.B) {
	for _, levels := range []int{35, 350} {
		b.Run(strconv.Itoa(levels), func(b *testing.B) {
			book, ticks := Book{Folder: b.TempDir()}, 1_000_000
			for level := range levels {
				_, err := book.Save(win(strconv.Itoa(level), ticks))
				must(b, err)
			}
			for b.Loop() {
				ticks--
				_, err := book.Save(win("0", ticks))
				must(b, err)
			}
		})
	}
}
