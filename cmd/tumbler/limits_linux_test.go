package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// capped runs tumbler in a folder with 1 GiB of memory and 10 s of processor time, and logs what it took of them.
func capped(t *testing.T, folder string, args ...string) (status int, said string) {
	t.Helper()
	command := exec.Command("sh", append([]string{"-c", `ulimit -d 1048576 && ulimit -t 10 && exec tumbler "$@"`, "sh"}, args...)...)
	command.Dir, command.Env = folder, append(os.Environ(), "GOMAXPROCS=2") // threads' stacks count as memory
	output, _ := command.CombinedOutput()                                   // the status tells
	ended := command.ProcessState
	t.Logf("%.2f s, %d MB", (ended.UserTime() + ended.SystemTime()).Seconds(), ended.SysUsage().(*syscall.Rusage).Maxrss>>10)
	return ended.ExitCode(), string(output)
}

// bomb is a file that would take too much, and the level that names it if it is no level itself.
type bomb struct {
	name, want string
	level      string
	file       string
	data       []byte
	size       int64 // that the file is filled up to, with a hole
}

func levelBombs() []bomb {
	var nested, names strings.Builder
	for i := range 1001 {
		fmt.Fprintf(&names, "s%d = 'a'\n", i)
	}
	for i := range 12 {
		fmt.Fprintf(&nested, "[[prefab]]\nname = 'p%d'\ngroup = [{ prefab = 'p%d', row.count = 10 }]\n", i, i+1)
	}
	const ground = "terrain = { size = 1000, spacing = 8 }\n"
	return []bomb{
		{name: "file", want: "over the limit of 32 MB", file: "room.toml", size: 1 << 40},
		{name: "values", want: "limit of 5000000 values", level: "title = [" + strings.Repeat("0,", 5_000_000) + "]"},
		{name: "tables", want: "limit of 400000 tables", level: "light = [" + strings.Repeat("{},", 400_001) + "]"},
		{name: "names", want: "limit of 1000 names", level: "[[group]]\n[group.signals]\n" + names.String()},
		{name: "brackets", want: "nested more than", level: "title = " + strings.Repeat("[", 1e6)},
		{name: "nested tables", want: "at most 64 deep", level: strings.Repeat("group = [{", 4000) + strings.Repeat("}]", 4000)},
		{name: "nested groups", want: "at most 16 deep", level: strings.Repeat("group = [{", 17) + strings.Repeat("}]", 17)},
		{name: "repeats that multiply", want: "the limit is 200000", level: "group = [{ prefab = 'p0' }]\n" + nested.String() + "[[prefab]]\nname = 'p12'\nlight = [{}]"},
		{name: "grid", want: "the limit is 400000", level: "group = [{ grid = { count = [200000, 200000, 200000], step = [1, 1, 1] } }]"},
		{name: "entities", want: "limit of 200000 bodies", level: "group = [{ row.count = 2001, prop = [{ look = 'rug', size = [1, 1, 1], count = 100 }] }]"},
		{name: "terrain", want: "may have 513", level: "terrain = { size = 1000, spacing = 0.5 }"},
		{name: "scatter", want: "limit of 500000 places", level: ground + "scatter = [{ kind = 'fir', apart = 0.5 }]"},
		{name: "particles", want: "limit of 1000000 particles", level: "emitter = [{ kind = 'smoke', rate = 1000000, life = 60 }]"},
		{name: "swarm", want: "from 1 to 500000", level: "swarm.most = 1000000000"},
		{name: "script", want: "limit of 10 hours", level: "script = [{ name = 's', steps = [" + strings.Repeat("{ wait = 3600 },", 11) + "] }]"},
	}
}

func assetBombs() []bomb {
	const (
		textured = "body = [{ shape = 'sphere', radius = 1, material.texture = 'a.png' }]"
		sounding = "sound = [{ clip = 'a.wav' }]"
	)
	png := func(side uint32) []byte {
		chunk := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), side), side), 8, 6, 0, 0, 0)
		return binary.BigEndian.AppendUint32(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), chunk...), crc32.ChecksumIEEE(chunk))
	}
	dds := func(side uint32) []byte {
		header, _ := binary.Append([]byte("DDS "), binary.LittleEndian, [31]uint32{2: side, 3: side, 19: 4, 20: binary.LittleEndian.Uint32([]byte("DXT1"))})
		return header
	}
	// Mono bytes at 1 kHz, to the end of the file.
	wav := []byte("RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\xe8\x03\x00\x00\xe8\x03\x00\x00\x01\x00\x08\x00data\xff\xff\xff\xff")
	return []bomb{
		{"PNG's sides", "from 1 to 8192", textured, "a.png", png(100_000), 0},
		{"DDS's sides", "from 1 to 8192", textured, "a.png", dds(1 << 31), 0},
		{"DDS with no pixels", "cut off", textured, "a.png", dds(8192), 0},
		{"picture's file", "at most 256 MiB", textured, "a.png", nil, 1 << 40},
		{"model's file", "more than 256 MiB", "prop = [{ model = 'a.obj' }]", "a.obj", nil, 1 << 40},
		{"sound's file", "limit of 128 MiB", sounding, "a.wav", nil, 1 << 40},
		{"sound's length", "limit of 600 seconds", sounding, "a.wav", wav, 601_000},
	}
}

func replayBombs(t *testing.T) []bomb {
	packer, err := zstd.NewWriter(nil)
	must(t, err)
	const header = `{"text":"","players":1,"sample_ticks":6}`
	start := packer.EncodeAll(append(binary.LittleEndian.AppendUint32([]byte("H"), uint32(len(header))), header...), []byte("Tumbler replay 1?\n"))
	ticks := func(millions int) []byte {
		return append(bytes.Clone(start), bytes.Repeat(packer.EncodeAll(bytes.Repeat([]byte("I12345678"), 1e5), nil), 10*millions)...)
	}
	return []bomb{
		{name: "replay's bytes", want: "limit of 512 MB", file: "a.replay", data: ticks(10_000)},
		{name: "replay's ticks", want: "limit of 24 hours", file: "a.replay", data: ticks(6)},
	}
}

// With -v, this gives the figures of docs/limits.md.
func TestWhatIsOverALimitIsRefusedInLittleTimeAndMemory(t *testing.T) {
	for _, b := range append(append(levelBombs(), assetBombs()...), replayBombs(t)...) {
		t.Run(b.name, func(t *testing.T) {
			folder, args := t.TempDir(), []string{"run", "room.toml"}
			must(t, os.WriteFile(filepath.Join(folder, "room.toml"), []byte("format = 1\n"+b.level), 0o600))
			if path := filepath.Join(folder, b.file); b.file != "" {
				must(t, os.WriteFile(path, b.data, 0o600))
				must(t, os.Truncate(path, max(b.size, int64(len(b.data)))))
			}
			if filepath.Ext(b.file) == ".replay" {
				args = []string{"replay", b.file}
			}
			if status, said := capped(t, folder, args...); status != badInput || !strings.HasPrefix(said, "tumbler: "+args[1]+":") || !strings.Contains(said, b.want) {
				t.Errorf("it exited with %d, and said %.300s", status, said)
			}
		})
	}
}
