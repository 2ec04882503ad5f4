// Package netplay is co-op: a server that runs the game, and clients that send it their input and
// show what it sends back. They talk over QUIC.
package netplay

import (
	"encoding/base32"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
)

// Invite is all that it takes to join a game.
type Invite struct {
	Address     string // HOST:PORT
	fingerprint fingerprint
	secret      [14]byte
}

// No letter case, and no digit that looks like a letter, for an invite that is read aloud.
var inviteCode = base32.StdEncoding.WithPadding(base32.NoPadding)

func (i Invite) String() string {
	return i.Address + "/" + strings.ToLower(inviteCode.EncodeToString(append(i.fingerprint[:], i.secret[:]...)))
}

// ErrNoInvite is the cause of every failure of [ParseInvite].
var ErrNoInvite = errors.New("that is not an invite")

// ParseInvite reads one as it is pasted: in quotes or brackets, after the command that takes it, or
// broken over lines.
func ParseInvite(text string) (Invite, error) {
	const longest, around = 1000, "\ufeff \t\r\n\"'`“”‘’<>.,"
	before, code, found := strings.Cut(strings.Trim(text[:min(len(text), longest)], around), "/")
	words := strings.Fields(before)
	if !found || len(words) == 0 {
		return Invite{}, fmt.Errorf("%w, which is an address and a code, as in 192.168.1.20:%d/ab3k…", ErrNoInvite, UsualPort)
	}
	i := Invite{Address: strings.TrimLeft(words[len(words)-1], around)}
	if err := CheckAddress(i.Address); err != nil {
		return Invite{}, fmt.Errorf("%w: %w", ErrNoInvite, err)
	}
	code = strings.ToUpper(strings.Join(strings.Fields(code), ""))
	if want := inviteCode.EncodedLen(len(i.fingerprint) + len(i.secret)); len(code) != want {
		return Invite{}, fmt.Errorf("%w: its code has %d letters, where %d are needed", ErrNoInvite, len([]rune(code)), want)
	}
	decoded, err := inviteCode.DecodeString(code)
	if err != nil || len(decoded) != len(i.fingerprint)+len(i.secret) {
		return Invite{}, fmt.Errorf("%w: its code may have only letters, and the digits 2 to 7", ErrNoInvite)
	}
	copy(i.secret[:], decoded[copy(i.fingerprint[:], decoded):])
	return i, nil
}

// CheckAddress tells why an invite could not carry an address.
func CheckAddress(address string) error {
	host, port, err := net.SplitHostPort(address)
	odd := func(r rune) bool { return r <= ' ' || r > '~' || r == '/' }
	if number, _ := strconv.ParseUint(port, 10, 32); err != nil || host == "" || strings.ContainsFunc(host, odd) || number == 0 || number > 65535 {
		return fmt.Errorf("the address %.64q must be a host and a port, as in 192.168.1.20:%d", address, UsualPort)
	}
	return nil
}
