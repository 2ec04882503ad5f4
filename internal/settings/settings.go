// Package settings holds the choices that a player can make, by the keys that name them.
package settings

import (
	"fmt"
	"slices"
	"strings"

	"tumbler/game/source"
	"tumbler/gfx"
)

// Settings are the choices.
type Settings struct {
	Graphics gfx.Options
}

// Default is what the headless commands draw with.
func Default() Settings {
	return Settings{Graphics: gfx.Options{Shadows: gfx.PCF, Quality: gfx.Medium}}
}

// With applies assignments such as "graphics.shadows=vsm".
func (s Settings) With(assignments []string) (Settings, error) {
	const shadows, quality = "graphics.shadows", "graphics.quality"
	for _, assignment := range assignments {
		var err error
		switch key, value, found := strings.Cut(assignment, "="); {
		case !found:
			err = fmt.Errorf("it needs a key and a value, as in %s=vsm", shadows)
		case source.Fold(key) == shadows:
			err = choose(&s.Graphics.Shadows, value, "pcf", "vsm", "off")
		case source.Fold(key) == quality:
			err = choose(&s.Graphics.Quality, value, "low", "medium", "high")
		default:
			err = fmt.Errorf("unknown key %q%s", key, source.Suggest(key, []string{shadows, quality}))
		}
		if err != nil {
			return s, fmt.Errorf("--set %s: %w", assignment, err)
		}
	}
	return s, nil
}

func choose[T ~string](setting *T, value string, choices ...string) error {
	if !slices.Contains(choices, source.Fold(value)) {
		return fmt.Errorf("unknown value %q; the choices are %s", value, strings.Join(choices, ", "))
	}
	*setting = T(source.Fold(value))
	return nil
}
