package importer

import (
	"bufio"
	"bytes"
	"io"
	"io/fs"

	"tumbler/assets/guard"
	"tumbler/assets/mesh"
)

const bakedReader = "baked model"

// The child only checks what it is handed, since gob is not hardened against forgeries.
func init() {
	guard.Serve(bakedReader, func(_ string, data []byte, _ fetch) (guard.Answer, error) {
		r, err := receive(bufio.NewReader(bytes.NewReader(data)))
		return func(to io.Writer) error { return send(r, to) }, err
	})
}

// Bake writes a model's arrays, with its textures, for the same version of the game to read.
func Bake(model *mesh.Model, to io.Writer) error { return send(result{model: model}, to) }

// LoadBaked is LoadGuarded for a file that Bake wrote. Assimp never sees it.
func LoadBaked(folder fs.FS, name string) (model *mesh.Model, warnings []string, err error) {
	r, err := load(folder, name, inChild(guard.Standard(), bakedReader))
	return r.model, r.warnings, err
}

// inChild has a reader in a child process do the converting.
func inChild(limits guard.Limits, reader string) converter {
	return func(name string, data []byte, side fetch) (r result, err error) {
		err = limits.Run(guard.Job{Reader: reader, Name: name, Data: data, Side: side, Hear: func(from *bufio.Reader) (err error) {
			r, err = receive(from)
			return err
		}})
		return r, err
	}
}
