//go:build !bulletonly

package netplay

import (
	"encoding/binary"
	"image"
	"maps"
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/internal/audio"
	"tumbler/internal/input"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/soundscape"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

// FuzzForgedUpdates has a client see and hear whatever a server can say within the protocol.
func FuzzForgedUpdates(f *testing.F) {
	m, err := newMatch(levelOf(f, yard+`
basin = [{ at = [9, 0, 0], size = [4, 4], depth = 2 }]
fan = [{ at = [-5, 1, 0], speed = 20, gusts = 1 }]
key = [{ at = [0, 1, 5] }]
exit = [{ at = [0, 0, -9] }]
`), 0)
	must(f, err)
	f.Cleanup(m.game.Close)
	m.Number = 1
	text, err := gfx.NewType()
	must(f, err)
	sounds := soundscape.New(audio.NewMixer(audio.FullVolumes()))
	f.Cleanup(sounds.Close)
	legend := new(input.UsualBindings()).Legend(input.Keyboard, input.Button.Label)
	// Every row at each extreme, and every kind of event.
	for _, value := range []int64{-1 << 62, -1, 1, 7, 1 << 62} {
		for first := range 3 {
			var rows []byte
			for row := first; row < m.Rows; row += first + 1 {
				rows = binary.AppendVarint(binary.AppendUvarint(rows, uint64(row)), value)
			}
			f.Add(rows, "water", []byte{byte(first)})
		}
	}
	for kind := range byte(40) {
		f.Add([]byte{}, "", []byte{1, 8, 0, 0, 0, 0, 0, 1, kind, 1, 2, 0, 0, 0, 0, 0, 0, 0x7f, 0x7f})
		f.Add([]byte{}, "", []byte{1, 8, 0, 0, 0, 0, 0, 1, kind, 9, 0, 0, 0, 0, 0, 0, 0, 0xfe, 0x7f, 0xfe, 0x7f})
	}
	f.Fuzz(func(t *testing.T, rows []byte, word string, raw []byte) {
		c := new(Client)
		c.news.Round = &Round{m.Round, c, m.parcel}
		s, err := c.news.Round.Load(t.Output())
		must(t, err)
		defer s.Close()
		scene, hud, frame := view.NewScene(s.Game, s.State()), ui.HUD{Legend: &legend}, new(gfx.Frame)
		must(t, sounds.Enter(s.Game, s.State()))
		updates := append(forge(rows, word, s.sheet), raw)
		for tick := range 24 {
			if tick%2 == 0 && len(updates) > 0 {
				c.updates, updates = updates[:1], updates[1:]
			}
			s.Step(game.Input{Forward: game.FullTilt, Buttons: game.Jump * game.Buttons(tick%2)})
			scene.Tick(s.State())
			sounds.Tick()
			_ = scene.Compose(frame, 0.5, scene.Aim()) // the physics may refuse a query, and that is no crash
			page := ui.NewPage(frame, text, image.Pt(640, 360), 1)
			hud.Draw(&page, ui.Sight{Level: scene.Level(), State: s.State(), Camera: frame.Camera, Intro: true, InHands: true})
		}
	})
}

// forge makes two updates out of pairs of a row and a value. The word goes into some rows of text.
func forge(pairs []byte, word string, sheet *protocol.Sheet) (forged [][]byte) {
	scratch, values := sheet.Clone(), [2]map[int]int64{{}, {}}
	for i := 0; ; i++ {
		row, size := binary.Uvarint(pairs)
		value, more := binary.Varint(pairs[max(size, 0):])
		if size <= 0 || more <= 0 {
			break
		}
		values[i%2][int(row%uint64(sheet.Rows()))], pairs = value, pairs[size+more:]
	}
	for i, values := range values {
		u := protocol.Update{Round: 1, Tick: 2 + 2*i}
		for _, row := range slices.Sorted(maps.Keys(values)) {
			if more := append(u.Words, protocol.Change[int64]{Row: row, Value: values[row]}); scratch.Apply(&protocol.Update{Words: more[len(u.Words):]}) == nil { //nolint:gocritic // it is kept only if it fits
				u.Words = more
			}
			if more := append(u.Texts, protocol.Change[string]{Row: row, Value: word}); values[row]%3 == 1 && scratch.Apply(&protocol.Update{Texts: more[len(u.Texts):]}) == nil { //nolint:gocritic // likewise
				u.Texts = more
			}
		}
		forged = append(forged, u.Append(nil))
	}
	return forged
}
