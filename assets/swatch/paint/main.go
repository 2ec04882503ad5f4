// Paint makes the game's textures in the current folder. They are flat tones with inked lines, since
// a smooth gradient would fight the bands of cel shading. Given a name, it paints only that one.
package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"log"
	"os"

	"github.com/go-gl/mathgl/mgl64"
)

// tone is an sRGB colour, from 0 to 1.
type tone = mgl64.Vec3

// hole is where a pattern is cut out. It is left a grey that leaves no fringe.
var hole = tone{-1, -1, -1}

const holeGrey = 0.86

// pattern gives the tone at a point. It repeats every 1 across and down.
type pattern func(u, v float64) tone

func main() {
	for name, swatch := range map[string]struct {
		pattern
		side int
	}{
		"rock": {rock, 256}, "stone": {stone, 256}, "flags": {flags, 512},
		"timber": {timber, 256}, "planks": {planks, 256}, "ticking": {ticking, 128}, "iron": {iron, 128},
		"turf": {turf, 512}, "bark": {bark, 256}, "leaves": {leaves, 256}, "greenwood": {greenwood(), 1024},
		"root":    {root, 128},
		"rosette": {rosette, 256}, "graduated": {graduated, 256}, "plating": {plating, 128}, "tracery": {tracery, 128},
	} {
		if len(os.Args) > 1 && os.Args[1] != name {
			continue
		}
		var file bytes.Buffer
		if err := png.Encode(&file, swatch.painted(swatch.side)); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(name+".png", file.Bytes(), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// painted averages several points of each pixel, to soften the edges between tones.
func (p pattern) painted(side int) image.Image {
	const samples = 3 // each way
	picture, fine := image.NewNRGBA(image.Rect(0, 0, side, side)), float64(side*samples)
	for pixel := range side * side {
		x, y, sum, solid := pixel%side, pixel/side, tone{}, samples*samples
		for i := range samples * samples {
			sample := p(float64(x*samples+i%samples)/fine, float64(y*samples+i/samples)/fine)
			if sample == hole {
				sample, solid = grey(holeGrey), solid-1
			}
			sum = sum.Add(sample)
		}
		channel := func(i int) uint8 { return uint8(255 * mgl64.Clamp(sum[i]/(samples*samples), 0, 1)) }
		picture.SetNRGBA(x, y, color.NRGBA{channel(0), channel(1), channel(2), uint8(255 * solid / (samples * samples))})
	}
	return picture
}
