package replay_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/replay"
)

const firstLine = "Tumbler replay 1?\n"

var packer, _ = zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest)) // the options are sound

// forged is a file that holds any records, behind a sound header, compression and checksum.
func forged(header replay.Header, records []byte) *bytes.Reader {
	text, _ := json.Marshal(header) // which has nothing that can fail
	return bytes.NewReader(packer.EncodeAll(slices.Concat(binary.LittleEndian.AppendUint32([]byte("H"), uint32(len(text))), text, records), []byte(firstLine)))
}

// recordsOf gives those that follow a file's header.
func recordsOf(t testing.TB, file []byte) []byte {
	unpacked, err := zstd.DecodeTo(nil, file[len(firstLine):])
	must(t, err)
	return unpacked[len("H1234")+int(binary.LittleEndian.Uint32(unpacked[1:])):]
}

func TestAFloodOfRecordsIsRefusedAtOnce(t *testing.T) {
	const sampleBytes = 68
	var entities []byte
	for i := range uint32(game.MaxEntities + 2) {
		entities = append(binary.LittleEndian.AppendUint32(append(entities, 'S'), i), make([]byte, sampleBytes-4)...)
	}
	for want, floods := range map[string][]string{
		"after tick 0: a record is out of place": {"C1234", "W\x00\x00\x00\x00", "A" + strings.Repeat("\x00", 16)},
		"names something that is not there":      {string(entities)},
	} {
		for _, flood := range floods {
			_, err := replay.Read(forged(replay.Header{Text: []byte(level), Players: 1, SampleTicks: 6}, []byte(strings.Repeat(flood, 1+100/len(flood)))))
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.1s gave %v", flood, err)
			}
		}
	}
}

func TestARecordingThatIsFullEndsAndStillVerifies(t *testing.T) {
	g, file := start(t, level), new(replay.Buffer)
	recorder, err := replay.Record(file, g, replay.Header{Text: []byte(level), Players: 1})
	must(t, err)
	const tickBytes = len("I12345678C1234")
	recorder.LeaveRoom(3 * tickBytes)
	for range 10 {
		must(t, recorder.Step())
	}
	must(t, recorder.Close())
	r := read(t, file.Bytes())
	if must(t, toTheEnd(r.Simulate(start(t, level)).Step)); r.Ticks() != 3 || r.Crashed || g.Ticks() != 10 {
		t.Errorf("it recorded %d ticks of %d", r.Ticks(), g.Ticks())
	}
}

// FuzzRecords reads them, and then both simulates and shows what it has read.
func FuzzRecords(f *testing.F) {
	const text, mostTicks = "rewind = true\nechoes = 2\nday = {}\n" + level, 60
	g, file := start(f, text), new(replay.Buffer)
	recorder, err := replay.Record(file, g, replay.Header{Text: []byte(text), Players: 1})
	must(f, err)
	must(f, g.Meddle(game.Teleport, 0, game.Vec3{2, 0, 1}))
	for _, buttons := range []game.Buttons{game.Jump, game.Use, game.Rewind, 0, game.Throw, game.Restart, 0, game.Echo, 0, 0} {
		must(f, recorder.Step(game.Input{Forward: game.FullTilt, Buttons: buttons}))
	}
	must(f, recorder.Close())
	f.Add(1, 6, recordsOf(f, file.Bytes()))
	f.Add(2, 1, []byte(strings.Repeat("I\x7f\x00\x01\x02\x03\x04\x00\x00\x00\x7f\x00\x00\x00\x00\x01\x00", 20)))
	parsed, err := levelfile.Parse("test.toml", []byte(text))
	must(f, err)

	f.Fuzz(func(t *testing.T, players, sampleTicks int, records []byte) {
		r, err := replay.Read(forged(replay.Header{Text: []byte(text), Players: players, SampleTicks: sampleTicks}, records))
		if err != nil {
			return
		}
		g, err := game.New(&parsed.Level, r.Options())
		must(t, err)
		defer g.Close()
		film, simulation := r.Film(g), r.Simulate(g)
		for range min(r.Ticks()+1, mostTicks) {
			_, err := film.Step()
			must(t, err)
			if _, err := simulation.Step(); err != nil && !errors.As(err, new(*replay.Divergence)) { // no hash will match
				return
			}
		}
	})
}
