package protocol

import (
	"encoding/binary"
	"encoding/json"
	"io"
	"strings"
	"unicode"
)

// Request is what a client says on its stream: first a hello, and then only its choices.
type Request struct {
	Hello *Hello `json:"hello,omitempty"`
	Play  string `json:"play,omitempty"` // a built-in level, or Lobby
}

// Lobby stands for the level that the server started with.
const Lobby = "/"

// Hello asks for a seat.
type Hello struct {
	Version string `json:"version"`
	Secret  []byte `json:"secret"`
	Ticket  string `json:"ticket"` // is the same each time that it comes back
	Name    string `json:"name"`
}

// Notice is what the server says on that stream.
type Notice struct {
	Roster *Roster `json:"roster,omitempty"`
	Round  *Round  `json:"round,omitempty"` // is followed by its parcel
}

// Roster is who is playing.
type Roster struct {
	Names  [Seats]string `json:"names"` // empty for an empty seat
	Leader int           `json:"leader"`
}

// Round is one level, from when it is chosen until the next is.
type Round struct {
	Number int    `json:"number"` // from 1
	Seat   int    `json:"seat"`   // the client's
	Name   string `json:"name"`
	Seed   uint64 `json:"seed"`
	Rows   int    `json:"rows"` // of its sheet
}

// WriteFrame sends some bytes after their length.
func WriteFrame(to io.Writer, data []byte) error {
	if _, err := to.Write(binary.BigEndian.AppendUint32(nil, uint32(len(data)))); err != nil {
		return err
	}
	_, err := to.Write(data)
	return err
}

// ReadFrame refuses one that is over a limit before reading it. Its memory grows only as bytes come.
func ReadFrame(from io.Reader, limit int) ([]byte, error) {
	var size uint32
	if err := binary.Read(from, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	if int(size) > limit {
		return nil, ErrMalformed
	}
	data, err := io.ReadAll(io.LimitReader(from, int64(size)))
	if err == nil && len(data) < int(size) {
		err = io.ErrUnexpectedEOF
	}
	return data, err
}

// Write sends a message.
func Write[M Request | Notice](to io.Writer, message M) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return WriteFrame(to, data)
}

func read[M Request | Notice](from io.Reader) (message M, err error) {
	data, err := ReadFrame(from, MaxMessage)
	if err == nil && json.Unmarshal(data, &message) != nil {
		err = ErrMalformed
	}
	return message, err
}

// ReadRequest reads one, and cleans its name.
func ReadRequest(from io.Reader) (Request, error) {
	r, err := read[Request](from)
	if r.Hello != nil {
		r.Hello.Name = CleanName(r.Hello.Name)
	}
	return r, err
}

// ReadNotice reads one, whose seats are then real and whose names are clean.
func ReadNotice(from io.Reader) (Notice, error) {
	n, err := read[Notice](from)
	seated := func(seat int) bool { return seat >= 0 && seat < Seats }
	if err != nil {
		return Notice{}, err
	}
	if n.Roster != nil {
		for i, name := range n.Roster.Names {
			n.Roster.Names[i] = CleanName(name)
		}
	}
	if n.Round != nil {
		n.Round.Name = strings.Join(strings.Fields(plain(n.Round.Name)), " ")
	}
	if n.Roster != nil && !seated(n.Roster.Leader) || n.Round != nil && (!seated(n.Round.Seat) || n.Round.Number < 1 || n.Round.Number > maxTick) {
		return Notice{}, ErrMalformed
	}
	return n, nil
}

// MaxName is in letters.
const MaxName = 20

// CleanName makes a name one short line, with nothing in it that a terminal or a font would obey.
func CleanName(name string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
}
