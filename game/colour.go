package game

import (
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tumbler/game/source"
)

// Colour is sRGB. The zero Colour leaves a model its own.
type Colour struct {
	R, G, B uint8
	Set     bool
}

func palette() map[string]Colour {
	return map[string]Colour{
		// Muted, for scenery.
		"sand": {0xd9, 0xc3, 0x9b, true}, "clay": {0xb9, 0x7d, 0x62, true}, "sage": {0x86, 0x9c, 0x7f, true},
		"slate": {0x6c, 0x7f, 0x93, true}, "walnut": {0x7a, 0x56, 0x3c, true}, "cream": {0xea, 0xdf, 0xc6, true},
		"plum": {0x85, 0x62, 0x78, true}, "brass": {0xd9, 0xa8, 0x4e, true},
		"plaster": {0xec, 0xdc, 0xba, true}, "tar": {0x4e, 0x3a, 0x30, true}, "oak": {0x94, 0x74, 0x54, true},
		"russet": {0xa4, 0x66, 0x50, true}, "moss": {0x70, 0x80, 0x4c, true}, "ochre": {0xcc, 0xb0, 0x84, true},
		"blush": {0xb8, 0x84, 0x7c, true}, "ivory": {0xee, 0xdc, 0xc2, true}, "indigo": {0x3c, 0x42, 0x7a, true}, "crimson": {0x9c, 0x24, 0x38, true},
		"snow": {0xe6, 0xec, 0xf6, true}, "frost": {0xa4, 0xcc, 0xdc, true}, "spruce": {0x3a, 0x64, 0x60, true},
		"rose": {0xc0, 0x74, 0x80, true}, "cobalt": {0x56, 0x74, 0xa4, true}, "ginger": {0xb8, 0x8c, 0x62, true},
		// Saturated, for what can be used.
		"red": {0xd8, 0x43, 0x2f, true}, "teal": {0x14, 0xa8, 0xa4, true}, "amber": {0xf5, 0xa6, 0x1e, true},
		"violet": {0x8e, 0x56, 0xd9, true}, "green": {0x55, 0xb5, 0x3c, true}, "blue": {0x2f, 0x76, 0xd8, true},
	}
}

// UnmarshalText reads a name from the palette, or #rrggbb.
func (c *Colour) UnmarshalText(text []byte) error {
	name, named := source.Fold(string(text)), palette()
	if rgb, err := hex.DecodeString(strings.TrimPrefix(name, "#")); err == nil && len(rgb) == 3 {
		*c = Colour{rgb[0], rgb[1], rgb[2], true}
		return nil
	}
	if *c = named[name]; !c.Set {
		return fmt.Errorf("the colour %.64q is neither #rrggbb nor a known name%s",
			text, source.Suggest(name, slices.Sorted(maps.Keys(named))))
	}
	return nil
}
