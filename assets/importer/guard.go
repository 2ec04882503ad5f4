//go:build !bulletonly

package importer

import (
	"bufio"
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

// guarded converts in a child process.
func guarded(limits guard.Limits) converter {
	return func(name string, data []byte, side fetch) (r result, err error) {
		err = limits.Run(guard.Job{Reader: reader, Name: name, Data: data, Side: side, Hear: func(from *bufio.Reader) (err error) {
			r, err = receive(from)
			return err
		}})
		return r, err
	}
}
