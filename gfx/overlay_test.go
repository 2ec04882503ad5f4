package gfx_test

import (
	"image"
	"image/color"
	"testing"

	"tumbler/gfx"
)

func TestTextFillsTheWidthThatItMeasures(t *testing.T) {
	white, red, font := color.NRGBA{255, 255, 255, 255}, color.NRGBA{R: 255, A: 255}, gfx.Font{Size: 40}
	f := yard(grey)
	f.Effects.Fade, f.Labels = 1, []gfx.Label{{Text: "HéH", Font: font, X: 30, Y: 60, Colour: white}}
	f.Panels = []gfx.Panel{{X: 20, Y: 120, Width: 60, Height: 40, Radius: 15, Colour: red}}
	picture := newStudio(t).draw(f)

	var inked image.Rectangle
	for i := range side * side {
		if picture.RGBAAt(i%side, i/side).G > 128 {
			inked = inked.Union(image.Rect(i%side, i/side, i%side+1, i/side+1))
		}
	}
	text, err := gfx.NewType()
	if err != nil {
		t.Fatal(err)
	}
	right := 30 + int(text.Width("HéH", font))
	if !inked.In(image.Rect(30, 25, right, 62)) || !image.Rect(35, 32, right-5, 60).In(inked) {
		t.Errorf("the text covers %v, and should end near x = %d", inked, right)
	}
	if picture.RGBAAt(50, 140).R != 255 || picture.RGBAAt(21, 121).R > 1 {
		t.Error("the panel is not a rounded rectangle")
	}
}
