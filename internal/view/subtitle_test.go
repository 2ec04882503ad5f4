package view

import (
	"image"
	"strings"
	"testing"

	"tumbler/gfx"
)

func TestTheLongestSubtitleIsShownWholeWithoutAllocating(t *testing.T) {
	text, err := gfx.NewType()
	if err != nil {
		t.Fatal(err)
	}
	var f gfx.Frame
	words, page := strings.TrimSpace(strings.Repeat("Mind the gap. ", 22)), NewPage(&f, text, image.Pt(640, 480))
	allocations := testing.AllocsPerRun(3, func() {
		f.Labels, f.Panels = f.Labels[:0], f.Panels[:0]
		page.Subtitle(words)
	})
	var rows []string
	for _, label := range f.Labels {
		rows = append(rows, label.Text)
	}
	if panel := f.Panels[0]; strings.Join(rows, " ") != words || panel.X < 0 || panel.Y+panel.Height > 480 || allocations != 0 {
		t.Errorf("%q on %+v, with %v allocations", rows, panel, allocations)
	}
}
