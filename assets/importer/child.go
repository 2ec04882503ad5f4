package importer

import (
	"encoding/gob"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"time"
)

// Taking over here, before main, makes a child of the game and of any test binary alike.
func init() {
	if os.Getenv(childVariable) == "" {
		return
	}
	if serve(os.Stdin, os.Stdout) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// serve is the child's side of the talk.
func serve(from io.Reader, to io.Writer) error {
	in, out := gob.NewDecoder(from), gob.NewEncoder(to)
	var j job
	if err := in.Decode(&j); err != nil {
		return err
	}
	// The parent keeps the time; this is in case it dies. The runtime also opens what its timers
	// need, which it cannot once confined.
	time.AfterFunc(j.Limits.Time+maxBytes*j.Limits.TimePerByte+time.Second, func() { os.Exit(1) })
	debug.SetMemoryLimit(int64(j.Limits.Memory / 2))
	if err := confine(j.Limits.Memory); err != nil {
		return out.Encode(report{Failure: "the reader cannot be confined: " + err.Error()})
	}
	receive := func() ([]byte, error) {
		var d delivery
		err := in.Decode(&d)
		if d.Failure != "" {
			err = errors.New(d.Failure)
		}
		return d.Data, err
	}
	data, err := receive()
	if err != nil {
		return err
	}
	r, err := convert(j.Name, data, func(reference string) ([]byte, error) {
		if err := out.Encode(report{Wants: reference}); err != nil {
			return nil, err
		}
		return receive()
	})
	if err != nil {
		return out.Encode(report{Failure: err.Error()})
	}
	return send(r, out, to)
}
