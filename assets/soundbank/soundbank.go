// Package soundbank holds the game's own sounds, which the program in synth makes.
package soundbank

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:generate go run ./synth clips

// Files has each sound as clips/NAME.ogg, or its takes as clips/NAME.1.ogg and so on.
//
//go:embed clips/*.ogg
var Files embed.FS

// Takes lists the paths of each sound's takes, by its name.
func Takes() map[string][]string {
	takes := map[string][]string{}
	paths, _ := fs.Glob(Files, "clips/*") // fails only on a malformed pattern
	for _, p := range paths {
		name, _, _ := strings.Cut(path.Base(p), ".")
		takes[name] = append(takes[name], p)
	}
	return takes
}
