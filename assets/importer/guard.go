//go:build !bulletonly

package importer

import (
	"io"

	"tumbler/assets/guard"
)

const reader = "model"

func init() {
	guard.Serve(reader, func(name string, data []byte, side fetch) (guard.Answer, error) {
		r, err := convert(name, data, side)
		return func(to io.Writer) error { return send(r, to) }, err
	})
}

func guarded(limits guard.Limits) converter { return inChild(limits, reader) }
