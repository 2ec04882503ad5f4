// Package shaders holds the GLSL, embedded.
package shaders

import (
	"embed"
	"fmt"
	"strings"
)

//go:embed *.glsl *.vert *.frag
var files embed.FS

// Features is a set of the names that shaders test with #ifdef.
type Features uint64

// The features.
const (
	PCF Features = 1 << iota
	WidePCF
	OneTap
	VSM
	Cascaded
	PixelLight
	Lamps
	Cel
	Fog
	Clouds
	Stars
	Quads // a derivative is the exact difference within a pair of pixels, which GL does not promise

	Skinned
	Sways
	Grassy
	Leafy
	Thinned
	Grained
	Textured
	EmissionMapped
	Cutout
	Clear
	Glossy
	Reflects
	Mirror
	Flies
	Speck

	Soft
	Softened
	Additive
	Leaf
	Bright
	SSAO
	Bloom
	Blur
	Aberration
	UsualGamma
)

var names = [...]string{
	"PCF", "WIDE_PCF", "ONE_TAP", "VSM", "CASCADED", "PIXEL_LIGHT", "LAMPS", "CEL", "FOG", "CLOUDS", "STARS", "QUADS",
	"SKINNED", "SWAYS", "GRASSY", "LEAFY", "THINNED", "GRAINED", "TEXTURED", "EMISSION_MAPPED", "CUTOUT", "CLEAR", "GLOSSY", "REFLECTS", "MIRROR", "FLIES", "SPECK",
	"SOFT", "SOFTENED", "ADDITIVE", "LEAF", "BRIGHT", "SSAO", "BLOOM", "BLUR", "ABERRATION", "USUAL_GAMMA",
}

// If gives the features, or none.
func (f Features) If(wanted bool) Features {
	if wanted {
		return f
	}
	return 0
}

// Source gives a shader ready to compile: the version, a definition for each feature,
// common.glsl, and the file with what it includes. scripts/lint puts them together likewise.
func Source(name string, features Features) (string, error) {
	var source strings.Builder
	source.WriteString("#version 330 core\n")
	for bit, feature := range names {
		if features>>bit&1 == 1 {
			source.WriteString("#define " + feature + "\n")
		}
	}
	for _, file := range []string{"common.glsl", name} {
		if err := include(&source, file); err != nil {
			return "", err
		}
	}
	return source.String(), nil
}

func include(source *strings.Builder, file string) error {
	text, err := files.ReadFile(file)
	if err != nil {
		return err
	}
	source.WriteString("#line 1\n")
	for i, line := range strings.Split(string(text), "\n") {
		if quoted, found := strings.CutPrefix(line, "#include "); found {
			if err := include(source, strings.Trim(quoted, "\"\r")); err != nil {
				return err
			}
			line = fmt.Sprint("#line ", i+2)
		}
		source.WriteString(line + "\n")
	}
	return nil
}
