package importer

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
	"unicode"
)

// limits are what a child may spend.
type limits struct {
	Time        time.Duration
	TimePerByte time.Duration // more, for each byte that it is handed
	Memory      uint64
}

var standardLimits = limits{Time: 10 * time.Second, TimePerByte: time.Microsecond, Memory: 3 << 30}

// childVariable, in its environment, makes any program that links this package a child.
const childVariable = "TUMBLER_IMPORTER_CHILD"

// job opens the talk. The child then sends reports, and each but the last is answered by a delivery.
type job struct {
	Name   string
	Limits limits
}

type delivery struct {
	Data    []byte
	Failure string
}

// report is one of these.
type report struct {
	Wants   string // a side file
	Failure string
	Outline *outline // the arrays follow it
}

// convert imports a file in a child process.
func (l limits) convert(name string, data []byte, side fetch) (result, error) {
	self, err := os.Executable()
	if err != nil {
		return result{}, err
	}
	ctx, kill := context.WithCancel(context.Background())
	defer kill()
	child := exec.CommandContext(ctx, self)
	child.Env = append(os.Environ(), childVariable+"=1", "GOMAXPROCS=2") // Threads' stacks count as memory.
	to, toErr := child.StdinPipe()
	from, fromErr := child.StdoutPipe()
	if err := errors.Join(toErr, fromErr, child.Start()); err != nil {
		return result{}, err
	}
	start, allowed := time.Now(), l.Time+time.Duration(len(data))*l.TimePerByte
	timer := time.AfterFunc(allowed, kill)
	defer timer.Stop()

	r, refusal, err := talk(to, from, job{name, l}, data, func(reference string) ([]byte, error) {
		data, err := side(reference)
		allowed += time.Duration(len(data)) * l.TimePerByte
		timer.Reset(allowed - time.Since(start))
		return data, err
	})
	late := ctx.Err() != nil
	kill()
	_ = child.Wait() // It has said all that it will.
	switch {
	case err != nil && late:
		return r, fmt.Errorf("it is corrupt or too intricate: reading it took more than %v", allowed.Round(time.Second/10))
	case err != nil, strings.Contains(refusal, "bad_alloc"):
		return r, fmt.Errorf("it is corrupt or too large: the reader failed, or needed more than %d MiB", l.Memory>>20)
	case refusal != "":
		return r, errors.New(printable(refusal))
	}
	return r, nil
}

// talk is the parent's side. It fails if the child dies or talks nonsense.
func talk(to io.Writer, from io.Reader, j job, data []byte, side fetch) (r result, refusal string, err error) {
	const mostSaid = 2 << 30
	heard := bufio.NewReader(io.LimitReader(from, mostSaid))
	out, in := gob.NewEncoder(to), gob.NewDecoder(heard)
	if err := out.Encode(j); err != nil {
		return r, "", err
	}
	for next := (delivery{Data: data}); ; {
		var said report
		if err := out.Encode(next); err != nil {
			return r, "", err
		}
		if err := in.Decode(&said); err != nil || said.Failure != "" {
			return r, said.Failure, err
		}
		if said.Outline != nil {
			r, err = said.Outline.fill(heard)
			return r, "", err
		}
		next = delivery{}
		if next.Data, err = side(said.Wants); err != nil {
			next.Failure = err.Error()
		}
	}
}

// printable makes a message, which may quote a corrupt file, short and safe for a terminal.
func printable(message string) string {
	return fmt.Sprintf("%.500s", strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, message))
}
