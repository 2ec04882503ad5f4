// Package guard reads other people's files in a child process, with limits on time and memory,
// so that a decoder which crashes or never ends gives only an error.
package guard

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

// Limits are what a child may spend.
type Limits struct {
	Time        time.Duration
	TimePerByte time.Duration // more, for each byte that it is handed
	Memory      uint64
}

// Standard is the limits that the game uses.
func Standard() Limits {
	return Limits{Time: 10 * time.Second, TimePerByte: time.Microsecond, Memory: 3 << 30}
}

// Fetch reads a side file, by the name that a file has for it.
type Fetch func(reference string) ([]byte, error)

// Job is a file for a child to read.
type Job struct {
	Reader string // as it was named to [Serve]
	Name   string
	Data   []byte
	Side   Fetch
	// Hear reads the child's answer, and must believe none of it.
	Hear func(*bufio.Reader) error
}

// childVariable, in a program's environment, names the reader that it is to be.
const childVariable = "TUMBLER_GUARDED_READER"

// opening begins the talk. The child then sends reports, each but the last answered by a delivery.
type opening struct {
	Name   string
	Limits Limits
}

type delivery struct {
	Data    []byte
	Failure string
}

// report is one of these.
type report struct {
	Wants    string // a side file
	Failure  string
	Answered bool // the answer follows
}

// Run does a job in a child, which is this same program.
func (l Limits) Run(job Job) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	ctx, kill := context.WithCancel(context.Background())
	defer kill()
	child := exec.CommandContext(ctx, self)
	child.Env = append(os.Environ(), childVariable+"="+job.Reader, "GOMAXPROCS=2") // Threads' stacks count as memory.
	to, toErr := child.StdinPipe()
	from, fromErr := child.StdoutPipe()
	if err := errors.Join(toErr, fromErr, child.Start()); err != nil {
		return err
	}
	start, allowed := time.Now(), l.Time+time.Duration(len(job.Data))*l.TimePerByte
	timer := time.AfterFunc(allowed, kill)
	defer timer.Stop()

	refusal, err := l.talk(to, from, &job, func(handed int) {
		allowed += time.Duration(handed) * l.TimePerByte
		timer.Reset(allowed - time.Since(start))
	})
	late := ctx.Err() != nil
	kill()
	_ = child.Wait() // It has said all that it will.
	switch {
	case err != nil && late:
		return fmt.Errorf("it is corrupt or too intricate: reading it took more than %v", allowed.Round(time.Second/10))
	case err != nil, strings.Contains(refusal, "bad_alloc"):
		return fmt.Errorf("it is corrupt or too large: the reader failed, or needed more than %d MiB", l.Memory>>20)
	case refusal != "":
		return errors.New(Printable(refusal))
	}
	return nil
}

// talk is the parent's side. It fails if the child dies or talks nonsense.
func (l Limits) talk(to io.Writer, from io.Reader, job *Job, handed func(bytes int)) (refusal string, err error) {
	const mostSaid = 2 << 30
	heard := bufio.NewReader(io.LimitReader(from, mostSaid))
	out, in := gob.NewEncoder(to), gob.NewDecoder(heard)
	if err := out.Encode(opening{job.Name, l}); err != nil {
		return "", err
	}
	for next := (delivery{Data: job.Data}); ; handed(len(next.Data)) {
		var said report
		if err := out.Encode(next); err != nil {
			return "", err
		}
		if err := in.Decode(&said); err != nil || said.Failure != "" {
			return said.Failure, err
		}
		if said.Answered {
			return "", job.Hear(heard)
		}
		if next = (delivery{}); job.Side == nil {
			return "", errors.New("it has no side files")
		}
		if next.Data, err = job.Side(said.Wants); err != nil {
			next.Failure = err.Error()
		}
	}
}

// Printable makes a message, which may quote a corrupt file, short and safe for a terminal.
func Printable(message string) string {
	return fmt.Sprintf("%.500s", strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, message))
}
