package game_test

import (
	"errors"
	"regexp"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/source"
)

// Each value of the workshop is made wrong in turn. The level must be refused with a line, or play.
func TestNoSlipInAPartCrashes(t *testing.T) {
	for _, slip := range []struct {
		value string
		with  []string
	}{
		{`"[^"]*"`, []string{`""`, `"floor"`, `"crate"`, `"zone"`, `"axle"`, `"secret"`, `"player"`}},
		{`\[-?[0-9][-0-9., ]*\]`, []string{"[0, 0, 0]", "[0, 0]"}},
		{`\[\[[^=]*\]\]`, []string{"[]", "[[0, 0, 0]]"}},
	} {
		for _, at := range regexp.MustCompile(slip.value).FindAllStringIndex(workshop, -1) {
			for _, with := range slip.with {
				file, err := levelfile.Parse("test.toml", []byte(workshop[:at[0]]+with+workshop[at[1]:]))
				if _, placed := errors.AsType[*source.Error](err); placed {
					continue
				}
				must(t, err)
				g, err := game.New(&file.Level, game.Options{})
				for tick := 0; tick < 3 && err == nil; tick++ {
					err = g.Step()
				}
				if g.Close(); err != nil {
					t.Errorf("%s for %s: %v", with, workshop[max(at[0]-60, 0):at[1]], err)
				}
			}
		}
	}
}
