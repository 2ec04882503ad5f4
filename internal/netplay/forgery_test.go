package netplay

import (
	"encoding/binary"
	"image"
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
		updates := forge(rows, word, s.sheet)
		if u, err := protocol.ReadUpdate(raw); err == nil {
			updates = append(updates, u)
		}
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

// forge makes an update of each row and value that fits the sheet, gathered into two.
func forge(rows []byte, word string, sheet *protocol.Sheet) []*protocol.Update {
	updates := []*protocol.Update{{Tick: 2}, {Tick: 4}}
	for i := 0; ; i++ {
		row, size := binary.Uvarint(rows)
		value, more := binary.Varint(rows[max(size, 0):])
		if size <= 0 || more <= 0 {
			return updates
		}
		rows = rows[size+more:]
		u, words := updates[i%2], protocol.Update{Words: []protocol.Change[int64]{{Row: int(row % (1 << 20)), Value: value}}}
		texts := protocol.Update{Texts: []protocol.Change[string]{{Row: int(row % (1 << 20)), Value: word}}}
		if sheet.Clone().Apply(&words) == nil {
			u.Words = append(u.Words, words.Words...)
		}
		if value%3 == 1 && sheet.Clone().Apply(&texts) == nil {
			u.Texts = append(u.Texts, texts.Texts...)
		}
	}
}
