package swatch_test

import (
	"testing"

	"tumbler/assets/swatch"
)

// Where a picture meets its next repeat, it changes no more than it does somewhere within itself.
func TestEveryTextureIsSeamless(t *testing.T) {
	for _, name := range swatch.Names() {
		picture := swatch.Named(name).Levels[0]
		side := picture.Rect.Dx()
		for way, at := range map[string]func(line, i int) int{
			"across": func(line, i int) int { return int(picture.NRGBAAt(line%side, i).G) },
			"down":   func(line, i int) int { return int(picture.NRGBAAt(i, line%side).G) },
		} {
			var within, change int
			for line := range side {
				within, change = max(within, change), 0
				for i := range side {
					change += max(at(line, i)-at(line+1, i), at(line+1, i)-at(line, i))
				}
			}
			if within == 0 || 10*change > 11*within {
				t.Errorf("%s changes by %d %s its edge, and by at most %d within", name, change, way, within)
			}
		}
	}
}
