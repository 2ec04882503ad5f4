// Package shaders holds the GLSL, embedded.
package shaders

import (
	"embed"
	"strings"
)

//go:embed *.glsl *.vert *.frag
var files embed.FS

// Source gives a shader ready to compile: the version, the definitions, common.glsl and then the
// file itself. scripts/lint puts them together in the same way.
func Source(name string, definitions ...string) (string, error) {
	var source strings.Builder
	source.WriteString("#version 330 core\n")
	for _, definition := range definitions {
		source.WriteString("#define " + definition + "\n")
	}
	for _, file := range []string{"common.glsl", name} {
		text, err := files.ReadFile(file)
		if err != nil {
			return "", err
		}
		source.WriteString("#line 1\n")
		source.Write(text)
	}
	return source.String(), nil
}
