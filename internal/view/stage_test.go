package view

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"testing"
	"testing/fstest"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/gfx"
	"tumbler/internal/library"
)

// stage is a level being played and shown.
type stage struct {
	*Scene
	t     *testing.T
	frame gfx.Frame
}

const floor = `{ shape = "box", size = [200, 1, 200], at = [0, -0.5, 0], look = "plain" }`

func newStage(t *testing.T, level string) *stage {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 4))); err != nil {
		t.Fatal(err)
	}
	files := library.New(fstest.MapFS{"a.png": {Data: picture.Bytes()}}, io.Discard)
	file, err := levelfile.ParseWith(files, "test.toml", []byte("format = 1\n"+level))
	if err != nil {
		t.Fatal(err)
	}
	g := start(t, file)
	return &stage{Scene: NewScene(g, g.State()), t: t}
}

// play steps and composes once for each tick, and gives the last frame.
func (s *stage) play(ticks int, in game.Input) *gfx.Frame {
	for range ticks {
		if err := s.game.Step(in); err != nil {
			s.t.Fatal(err)
		}
		s.Tick(s.game.State())
		if err := s.Compose(&s.frame, 1, s.Aim()); err != nil {
			s.t.Fatal(err)
		}
	}
	return &s.frame
}
