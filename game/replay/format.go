// Package replay records a game's inputs, and plays them again. docs/replays.md has the format.
package replay

import (
	"encoding/binary"

	"tumbler/game"
)

const (
	magic   = "Tumbler replay "
	version = '1'
	// The byte after the version says whether the recording was closed. It is written last, so
	// one that a crash cut short can be told from one that was cut short afterwards.
	open, closed   = '?', '.'
	closedAt       = len(magic) + 1
	firstLineBytes = closedAt + 2
)

// The most that a replay may hold.
const (
	MaxBytes = 512 << 20 // unpacked
	MaxHours = 24
	maxTicks = MaxHours * 60 * 60 * game.TicksPerSecond
)

// Each record starts with one of these.
const (
	headerRecord  = 'H' // JSON, after its length
	inputRecord   = 'I' // an input for each player; the tick is then played
	hashRecord    = 'C' // the low half of the hash after the last tick
	meddleRecord  = 'M'
	wordRecord    = 'W' // the next entry of the table that samples take their text from
	sampleRecord  = 'S'
	weatherRecord = 'A' // with the samples, if it has changed
	endRecord     = 'E' // the last state line, after its length
)

var order = binary.LittleEndian

// Header says what was played, and by what.
type Header struct {
	Build       string `json:"build"` // differs between binaries that may simulate differently
	Level       string `json:"level"` // a built-in level's name, or a file's without its folder
	BuiltIn     bool   `json:"built_in"`
	Text        []byte `json:"text"`             // of the level file
	Shapes      string `json:"shapes,omitempty"` // sums up those that it takes from models
	Seed        uint64 `json:"seed"`
	Players     int    `json:"players"`
	SampleTicks int    `json:"sample_ticks"`
}

// The types below are the format's own, so that a change to the game's cannot change it.

type input struct {
	Forward, Right int8
	Yaw, Pitch     int16
	Buttons        uint16
}

func packInput(in game.Input) input {
	return input{in.Forward, in.Right, in.Aim.Yaw, in.Aim.Pitch, uint16(in.Buttons)}
}

func (in input) unpack() game.Input {
	return game.Input{Forward: in.Forward, Right: in.Right, Aim: game.Aim{Yaw: in.Yaw, Pitch: in.Pitch}, Buttons: game.Buttons(in.Buttons)}
}

type meddle struct {
	Kind   uint8
	Entity int32
	Vector [3]float32
}

type weather struct {
	Hour float32
	Wind [3]float32
}

func packWeather(w game.Weather) weather { return weather{w.Hour, w.Wind} }

// sample is how an entity looked after a tick, and goes on looking until its next sample.
type sample struct {
	Entity        uint32
	Position      [3]float32
	W             float32
	XYZ           [3]float32
	Size          [3]float32
	Tint          [3]uint8
	Tinted        bool
	Glow, Turning float32
	Model, Text   uint32 // words; the first is empty
	Outline       uint32
}
