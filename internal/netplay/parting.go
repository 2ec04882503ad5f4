package netplay

import (
	"errors"
	"fmt"

	"github.com/quic-go/quic-go"

	"tumbler/internal/netplay/protocol"
)

// Parting is why a connection ends. Only its number is sent, so no peer puts words on another's screen.
type Parting quic.ApplicationErrorCode

// The partings. Their numbers stay the same in every version.
const (
	errLeft Parting = iota
	ErrWrongInvite
	ErrOtherVersion
	ErrFull
	ErrEnded
	ErrMalformed
	ErrFlooding
	ErrStalled
	ErrGone // is never sent
)

var partings = [...]struct{ toPlayer, inLog string }{
	errLeft:         {"you have left the game", "left"},
	ErrWrongInvite:  {"the invite is wrong, or is for an earlier game; ask the host for it again", "had a wrong invite"},
	ErrOtherVersion: {"the host has another version of Tumbler; you both need the same one", "has another version"},
	ErrFull:         {fmt.Sprintf("the game is full: it has %d players already", protocol.Seats), "found the game full"},
	ErrEnded:        {"the host has ended the game", "left with the host"},
	ErrMalformed:    {"the connection was closed because a message made no sense", "was dropped for a malformed message"},
	ErrFlooding:     {"the connection was closed because too much was sent", "was dropped for sending too much"},
	ErrStalled:      {"the host dropped you, because your game stopped answering", "was dropped for stalling"},
	ErrGone:         {"the host has gone, or cannot be reached", "lost the connection"},
}

func (p Parting) Error() string { return partings[p].toPlayer }

func (p Parting) close(conn *quic.Conn) {
	_ = conn.CloseWithError(quic.ApplicationErrorCode(p), "") // which cannot fail
}

// partingOf explains any failure of a connection.
func partingOf(err error) Parting {
	if p, is := errors.AsType[Parting](err); is {
		return p
	}
	closed, said := errors.AsType[*quic.ApplicationError](err)
	switch {
	case said && closed.ErrorCode < quic.ApplicationErrorCode(ErrGone):
		return Parting(closed.ErrorCode)
	case said || errors.Is(err, protocol.ErrMalformed):
		return ErrMalformed
	}
	return ErrGone
}
