package importer

import (
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// format is a kind of file, by its conventions.
type format int

const (
	gltf format = iota + 1
	collada
	fbx
	obj
)

var formats = map[string]format{".gltf": gltf, ".glb": gltf, ".dae": collada, ".fbx": fbx, ".obj": obj}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// IsModel tells by a file's name whether it is of a kind that loads.
func IsModel(name string) bool { return formats[extension(name)] != 0 }

// source is a file put into a form that Assimp reads rightly, with what Assimp would lose of it.
type source struct {
	format format
	name   string
	data   []byte

	nodeNames map[string]string // the artist's, by Assimp's
	cuts      []cut             // none: each of Assimp's animations is a clip
	curves    map[channel]curve // those that are not straight between their keys
}

// cut is a clip that is a stretch of one of Assimp's animations, in seconds. Without an end it
// runs to the last key.
type cut struct {
	name, animation string
	start, end      float64
}

func prepare(name string, data []byte, side fetch) (*source, error) {
	s := &source{format: formats[extension(name)], data: plainText(data), nodeNames: map[string]string{}}
	s.name = strings.TrimSuffix(name, path.Ext(name)) + extension(name)
	switch s.format {
	case gltf:
		return s, s.mendGLTF(side)
	case collada:
		return s, s.mendCollada()
	case obj:
		return s, s.mendOBJ()
	}
	return s, nil
}

// plainText turns what starts with a byte order mark into UTF-8 without one. No binary format does.
func plainText(data []byte) []byte {
	if len(data) == 0 || data[0] < 0xef {
		return data
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}
