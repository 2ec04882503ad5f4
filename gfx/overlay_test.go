package gfx_test

import (
	"image"
	"image/color"
	"slices"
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

func TestPanelsAreRimmedTurnedPicturedAndLaidOverEarlierText(t *testing.T) {
	white, blue := color.NRGBA{255, 255, 255, 255}, color.NRGBA{B: 255, A: 255}
	halves := texture(8, func(_, y int) color.NRGBA {
		return color.NRGBA{R: uint8(255 * (1 - y/4)), G: uint8(255 * (y / 4)), A: 255}
	})
	picture := newStudio(t).draw(&gfx.Frame{
		Labels: []gfx.Label{{Text: "█", Font: gfx.Font{Size: 40}, X: 120, Y: 160, Colour: white}},
		Panels: []gfx.Panel{
			{X: 10, Y: 10, Width: 60, Height: 60, Stroke: 5, Colour: white},
			{X: 110, Y: 45, Width: 80, Height: 10, Turn: 45, Colour: white},
			{X: 10, Y: 110, Width: 60, Height: 60, Picture: halves, Colour: white},
			{X: 110, Y: 110, Width: 60, Height: 60, Covers: 1, Colour: blue},
		},
	})
	for at, want := range map[image.Point]color.NRGBA{
		{12, 40}: white, {40, 40}: {}, {170, 70}: white, {170, 30}: {}, {40, 120}: {R: 255}, {40, 160}: {G: 255}, {130, 150}: blue,
	} {
		if got := picture.RGBAAt(at.X, at.Y); got.R != want.R || got.G != want.G || got.B != want.B {
			t.Errorf("at %v it is %v, not %v", at, got, want)
		}
	}
}

func TestRenderScaleKeepsThePictureAndLeavesTextSharp(t *testing.T) {
	s, f := newStudio(t), yard(grey)
	f.Panels = []gfx.Panel{{X: 21, Y: 20, Width: 1, Height: 40, Colour: color.NRGBA{R: 255, A: 255}}}
	whole := s.draw(f)
	for _, s.Options.Scale = range []float32{gfx.MinScale, 0.7, gfx.MaxScale, 1} {
		// Only the shadow's edge may differ.
		if scaled := s.draw(f); scaled.differing(whole, 12) > 8*side || scaled.green(21, 40) != 0 || scaled.green(22, 40) == 0 {
			t.Errorf("at a scale of %v, %d pixels differ", s.Options.Scale, scaled.differing(whole, 12))
		}
	}
}

func TestTextIsUnchangedAsItsAtlasGrowsAndStartsAgain(t *testing.T) {
	s, f := newStudio(t), yard(grey)
	f.Effects.Fade, f.Labels = 1, []gfx.Label{{Text: "Tumbler", Font: gfx.Font{Size: 20}, X: 10, Y: 60, Colour: color.NRGBA{255, 255, 255, 255}}}
	first := slices.Clone(s.draw(f).Pix)
	for size := 100; size < 500; size += 50 {
		if s.Type().Width("ABCDEFGHIJKLMNOPQRSTUVWXYZ", gfx.Font{Size: size}); !slices.Equal(s.draw(f).Pix, first) {
			t.Fatalf("it changed once letters of %d pixels were added", size)
		}
	}
}
