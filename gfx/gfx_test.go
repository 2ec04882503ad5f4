package gfx_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx"
	"tumbler/gfx/headless"
)

type vec3 = mgl32.Vec3

const side = 200 // of the pictures, in pixels

func draw(t *testing.T, options gfx.Options, f *gfx.Frame) *image.RGBA {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	release, err := headless.Open()
	must(err)
	defer release()
	renderer, err := gfx.New(options)
	must(err)
	defer renderer.Close()
	canvas, err := renderer.NewCanvas(image.Pt(side, side))
	must(err)
	defer canvas.Close()
	must(canvas.Draw(f))
	return canvas.Picture()
}

func box(size, at vec3, finish mesh.Finish) gfx.Instance {
	m := new(mesh.Mesh)
	m.Pen().With(finish).Box(size.Elem())
	return gfx.Instance{Mesh: m, Placing: gfx.Placing{Position: at, Rotation: mgl32.QuatIdent()}}
}

// yard looks down on 2 m of floor. A slab 5 m up, out of sight, ends at x = 5, and the sun at 45
// degrees throws that edge onto x = 0: the middle of the picture, with the shadow on the right.
func yard(floor mesh.Finish) *gfx.Frame {
	return &gfx.Frame{
		Camera:       gfx.Camera{Eye: vec3{0, 1, 0.01}, Direction: vec3{0, -1, -0.01}, FieldOfView: 90},
		Sky:          gfx.Sky{ToSun: vec3{1, 1, 0}.Normalize(), Sun: vec3{3, 3, 3}, Zenith: vec3{0.1, 0.1, 0.1}, Horizon: vec3{0.1, 0.1, 0.1}},
		ShadowRadius: 16,
		Instances:    []gfx.Instance{box(vec3{30, 1, 30}, vec3{0, -0.5, 0}, floor), box(vec3{6, 0.01, 20}, vec3{8, 5, 0}, floor)},
	}
}

var grey = mesh.Finish{Colour: mesh.Colour{170, 170, 170}}

func TestTheShadowLiesWhereGeometrySays(t *testing.T) {
	edgeWidth := map[gfx.Shadows]int{}
	for _, shadows := range []gfx.Shadows{gfx.PCF, gfx.VSM, gfx.NoShadows} {
		picture := draw(t, gfx.Options{Shadows: shadows}, yard(grey))
		at := func(x int) int { return int(picture.RGBAAt(x, side/2).G) }
		lit, shaded := at(side/2-20), at(side/2+20)
		if shadows == gfx.NoShadows {
			if max(lit-shaded, shaded-lit) > 4 {
				t.Errorf("with none, the two sides are %d and %d", lit, shaded)
			}
			continue
		}
		if lit < shaded+50 || at(side/2-10) < lit-6 || at(side/2+12) > shaded+6 {
			t.Errorf("%s: 20 and 10 cm before the edge are %d and %d, and after it %d and %d", shadows, lit, at(side/2-10), shaded, at(side/2+12))
		}
		for x := side/2 - 20; x < side/2+20; x++ {
			if at(x) < lit-6 && at(x) > shaded+6 {
				edgeWidth[shadows]++
			}
		}
		for x := 10; x < side/2-20; x++ {
			if max(at(x)-at(x+1), at(x+1)-at(x)) > 2 {
				t.Fatalf("%s: there is acne at x = %d", shadows, x)
			}
		}
	}
	if edgeWidth[gfx.VSM] <= edgeWidth[gfx.PCF] {
		t.Errorf("the edges are %v pixels wide; VSM's should be the softer", edgeWidth)
	}
}

func TestGlossMirrorsTheSky(t *testing.T) {
	blueness := func(finish mesh.Finish) int {
		f := yard(finish)
		f.Sky.Zenith, f.Sky.Sun = vec3{0, 0, 1}, vec3{0.3, 0.3, 0.3}
		c := draw(t, gfx.Options{Shadows: gfx.NoShadows, Quality: gfx.Low}, f).RGBAAt(side/4, side/2)
		return int(c.B) - int(c.R)
	}
	// Black scatters nothing, so all that it shows is what it reflects.
	if matt, glossy := blueness(mesh.Finish{}), blueness(mesh.Finish{Surface: mesh.Surface{Gloss: 255}}); matt > 1 || glossy < 20 {
		t.Errorf("matt black is %d bluer than red, and glossy black %d", matt, glossy)
	}
}

func TestTheFilmicCurveKeepsBrightThingsApart(t *testing.T) {
	last := uint8(0)
	for _, sun := range []float32{2, 6, 18} { // the last two light the floor to well over 1
		f := yard(grey)
		f.Sky.Sun = vec3{sun, sun, sun}
		now := draw(t, gfx.Options{Shadows: gfx.NoShadows, Quality: gfx.Low}, f).RGBAAt(side/2, side/2).G
		if now <= last+5 || now == 255 {
			t.Errorf("a sun of %v gives %d, after %d", sun, now, last)
		}
		last = now
	}
}

func TestTextFillsTheWidthThatItMeasures(t *testing.T) {
	white, red, font := color.NRGBA{255, 255, 255, 255}, color.NRGBA{R: 255, A: 255}, gfx.Font{Size: 40}
	f := yard(grey)
	f.Fade, f.Labels = 1, []gfx.Label{{Text: "HéH", Font: font, X: 30, Y: 60, Colour: white}}
	f.Panels = []gfx.Panel{{X: 20, Y: 120, Width: 60, Height: 40, Radius: 15, Colour: red}}
	picture := draw(t, gfx.Options{Shadows: gfx.NoShadows, Quality: gfx.Low}, f)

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
