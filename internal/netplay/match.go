package netplay

import (
	"fmt"
	"path/filepath"

	"tumbler/game"
	"tumbler/internal/catalog"
	"tumbler/internal/netplay/protocol"
)

// match is the server's side of a round: the game itself, and the sheet that clients are told from.
type match struct {
	protocol.Round
	level  catalog.Level
	parcel []byte
	game   *game.Game
	sheet  *protocol.Sheet
	glance protocol.Glance
	quiet  int // the last tick that was sampled with nothing moving
}

// newMatch does what takes time, and may be called on any goroutine.
func newMatch(level catalog.Level, seed uint64) (m *match, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s cannot be played together: %w", level.Name, err)
		}
	}()
	if err := Shareable(&level.Level); err != nil {
		return nil, err
	}
	m = &match{level: level}
	if m.game, err = game.New(&level.Level, game.Options{Seed: seed, Players: protocol.Seats}); err != nil {
		return nil, err
	}
	if err = checkSize(m.game); err == nil {
		m.parcel, err = level.Library.Pack(level.Text, protocol.MaxParcel)
	}
	if err != nil {
		m.game.Close()
		return nil, err
	}
	m.sheet, m.glance.State = protocol.NewSheet(m.game.State()), m.game.State()
	m.Round = protocol.Round{Name: filepath.Base(level.Name), Seed: seed, Rows: m.sheet.Rows()}
	return m, nil
}

// allow leaves of an input what a player may do.
func (m *match) allow(in game.Input, seat int, leads bool) game.Input {
	const leaders = game.Restart | game.Rewind | game.Retry
	if state := m.game.State(); !state.InPlay() { // all stand by while the end plays out
		in = game.Input{Aim: state.Players[seat].Aim, Buttons: in.Buttons&leaders | in.Buttons.Command()}
	}
	if command := in.Buttons.Command(); command == game.Absent || command == game.Unleash || command == game.TakeBack && !MayTakeBack(m.game.State(), seat, leads) {
		in.Buttons &^= command
	}
	if in.Buttons &^= game.StopClock; !leads {
		in.Buttons &^= leaders
	}
	return in
}

// MayTakeBack tells whether the last echo is a player's to take back. The leader may take anyone's.
func MayTakeBack(state *game.State, seat int, leads bool) bool {
	made := state.EchoesMade()
	return leads || made == 0 || state.Echoes()[made-1].Seat == seat
}

// sample brings the sheet up to a tick.
func (m *match) sample(tick int) {
	if tick%heartbeat == 0 { // readings cost a little
		m.glance.NextHint = m.level.NextHint(m.game)
	}
	if m.sheet.Write(&m.glance, tick); m.sheet.News() < tick {
		m.quiet = tick
	}
}
