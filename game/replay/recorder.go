package replay

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"io"

	"github.com/klauspost/compress/zstd"

	"tumbler/game"
	"tumbler/game/stateline"
)

// File is where a recording goes.
type File interface {
	io.Writer
	io.WriterAt
}

// Step plays a tick.
type Step func(...game.Input) error

// Recorder plays a game's ticks and writes them down. Each tick's inputs reach the file before
// the tick is played, so whatever kills the program leaves the replay that led to it.
type Recorder struct {
	Play Step // the game's own, unless it is changed to something that wraps that

	Lazy bool // inputs need not reach the file at once

	first   int // the game's tick at the start
	game    *game.Game
	file    File
	packer  *zstd.Encoder
	header  Header
	meddles int // written so far
	words   map[string]uint32
	shown   []sample // each entity's last
	weather weather  // likewise
	err     error    // the first failure to write
	room    int      // bytes that it may yet write
	closed  bool

	// A tick allocates nothing, so each record is put together in these.
	hasher game.Hasher
	inputs []input
	hash   uint32
	record []byte
}

// Record starts recording a game that has not yet stepped, or has just restarted.
func Record(file File, g *game.Game, header Header) (*Recorder, error) {
	r := &Recorder{Play: g.Step, first: g.Ticks(), meddles: len(g.Meddles()), game: g, file: file, header: header, inputs: make([]input, header.Players), words: map[string]uint32{"": 0}}
	r.room = MaxBytes - MaxBytes/8 // which leaves enough for the last tick and the end
	r.header.Seed, r.header.Shapes, r.header.SampleTicks = g.State().Seed, g.ModelShapes(), 6*r.hashTicks()
	if _, err := file.Write(append([]byte(magic), version, open, '\n')); err != nil {
		return nil, err
	}
	r.packer, r.err = zstd.NewWriter(file, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<18), zstd.WithLowerEncoderMem(true))
	text, err := json.Marshal(r.header)
	if err := cmp.Or(r.err, err); err != nil {
		return nil, err
	}
	r.writeText(headerRecord, text)
	r.weather = packWeather(g.State().Weather)
	r.sample()
	return r, r.err
}

func (r *Recorder) ticks() int { return r.game.Ticks() - r.first }

// hashTicks spaces the hashes out in large levels, where they would cost more than the ticks.
func (r *Recorder) hashTicks() int { return 1 + len(r.game.State().Entities)/1000 }

// Step is the game's Step. A failure to write does not stop the game; Close reports it. A recording that
// comes to a limit ends there, so that it can still be read.
func (r *Recorder) Step(inputs ...game.Input) error {
	if r.room <= 0 || r.ticks() >= maxTicks {
		_ = r.Close() // the caller's Close gives the same
		return r.Play(inputs...)
	}
	r.writeMeddles()
	for i := range r.inputs {
		r.inputs[i] = packInput(r.game.InputOf(i, inputs))
	}
	if r.game.State().Rewinding.Driven() {
		r.inputs[0].Buttons |= uint16(game.Rewind) // which changes nothing then, and tells a film of it
	}
	write(r, inputRecord, &r.inputs)
	if !r.Lazy {
		r.err = cmp.Or(r.err, r.packer.Flush())
	}

	if err := r.Play(inputs...); err != nil {
		return err
	}
	if r.ticks()%r.hashTicks() == 0 {
		r.hash = uint32(r.hasher.Hash(r.game.State()))
		write(r, hashRecord, &r.hash)
	}
	if r.ticks()%r.header.SampleTicks == 0 {
		r.sample()
	}
	return nil
}

// Close finishes the recording, but leaves its file open.
func (r *Recorder) Close() error {
	if r.closed {
		return r.err
	}
	r.closed = true
	r.writeMeddles()
	r.sample()
	last := stateline.Of(r.game)
	last.Tick = r.ticks()
	line, err := json.Marshal(last)
	r.err = cmp.Or(r.err, err)
	r.writeText(endRecord, append(line, '\n'))
	if r.err = cmp.Or(r.err, r.packer.Close()); r.err == nil {
		_, r.err = r.file.WriteAt([]byte{closed}, int64(closedAt))
	}
	return r.err
}

func write[T any](r *Recorder, kind byte, record T) {
	var packing, writing error
	r.record, packing = binary.Append(append(r.record[:0], kind), order, record)
	_, writing = r.packer.Write(r.record)
	r.err, r.room = cmp.Or(r.err, packing, writing), r.room-len(r.record)
}

func (r *Recorder) writeText(kind byte, text []byte) {
	write(r, kind, append(order.AppendUint32(nil, uint32(len(text))), text...))
}

func (r *Recorder) writeMeddles() {
	for _, m := range r.game.Meddles()[r.meddles:] {
		write(r, meddleRecord, meddle{uint8(m.Kind), int32(m.Entity), m.Vector})
		r.meddles++
	}
}

func (r *Recorder) word(text string) uint32 {
	index, known := r.words[text]
	if !known {
		index = uint32(len(r.words))
		r.words[text] = index
		r.writeText(wordRecord, []byte(text))
	}
	return index
}

// sample writes the entities that look different than they last did.
func (r *Recorder) sample() {
	if now := packWeather(r.game.State().Weather); now != r.weather {
		r.weather = now
		write(r, weatherRecord, &r.weather)
	}
	for i, e := range r.game.State().Entities {
		if e.Gone {
			e.Look = game.Appearance{}
		}
		look := e.Look
		s := sample{
			uint32(i), e.Position, e.Rotation.W, e.Rotation.V, look.Size,
			[3]uint8{look.Tint.R, look.Tint.G, look.Tint.B},
			look.Tint.Set, look.Glow, look.Turning,
			r.word(look.Model), r.word(look.Text), uint32(look.Outline),
		}
		if i == len(r.shown) {
			r.shown = append(r.shown, s)
		} else if r.shown[i] == s {
			continue
		}
		r.shown[i] = s
		write(r, sampleRecord, &r.shown[i])
	}
}
