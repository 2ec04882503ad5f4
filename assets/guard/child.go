package guard

import (
	"encoding/gob"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"time"
)

// Reader reads a file in the child.
type Reader func(name string, data []byte, side Fetch) (Answer, error)

// Answer writes what a reader has found, for a job's Hear.
type Answer func(io.Writer) error

// Serve takes the program over if it was started as this reader, and otherwise does nothing.
// Called from an init, it makes a child of the game and of any test binary alike.
func Serve(name string, read Reader) {
	if os.Getenv(childVariable) != name {
		return
	}
	if serve(os.Stdin, os.Stdout, read) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// serve is the child's side of the talk.
func serve(from io.Reader, to io.Writer, read Reader) error {
	const mostBytes = 256 << 20 // that any reader is handed
	in, out := gob.NewDecoder(from), gob.NewEncoder(to)
	var j opening
	if err := in.Decode(&j); err != nil {
		return err
	}
	// The parent keeps the time; this is in case it dies. The runtime also opens what its timers
	// need, which it cannot once confined.
	time.AfterFunc(j.Limits.Time+mostBytes*j.Limits.TimePerByte+time.Second, func() { os.Exit(1) })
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
	answer, err := read(j.Name, data, func(reference string) ([]byte, error) {
		if err := out.Encode(report{Wants: reference}); err != nil {
			return nil, err
		}
		return receive()
	})
	if err != nil {
		return out.Encode(report{Failure: err.Error()})
	}
	if err := out.Encode(report{Answered: true}); err != nil {
		return err
	}
	return answer(to)
}
