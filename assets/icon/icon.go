// Package icon holds the game's icon, which is drawn in icon.svg.
package icon

import (
	"bytes"
	_ "embed" // for the picture
	"image"
	"image/png"
)

//go:generate rsvg-convert --width 256 --output icon.png icon.svg
//go:generate convert icon.png -define icon:auto-resize=256,48,32,24,16 -strip icon.ico

//go:embed icon.png
var file []byte

// Picture is 256 pixels square.
func Picture() image.Image {
	picture, _ := png.Decode(bytes.NewReader(file)) // it is our own
	return picture
}
