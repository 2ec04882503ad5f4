package app

import (
	"errors"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/internal/input"
)

func (p *player) typeIn(text string) {
	p.events.Typed = []rune(text)
	p.frames(1)
}

func TestFriendsHostJoinChooseARoomAndPart(t *testing.T) {
	newHome(t)
	host := sitDown(t, Title)
	host.click("Play together", "Your name")
	host.typeIn("Mo ")
	host.press("m") // which is no longer for muting
	host.typeIn("#")
	host.typeIn("Jox")
	host.press(input.Backspace, input.Enter)
	host.expect("Mo Jo", "not Jox", "not Mute", "opens this game to your local network")
	host.click("Host a game")
	host.awaitWords("You are hosting")
	host.click("Copy the invite", "Go on")
	invite := host.clipboard.Paste()
	if host.errands.finish(); !strings.HasPrefix(invite, "127.0.0.1:") {
		t.Fatalf("the invite is %q", invite)
	}
	if saved, faults := host.Settings.Load(); saved.Name != "Mo Jo" {
		t.Errorf("the name was saved as %q: %v", saved.Name, faults)
	}

	newHome(t)
	guest := sitDown(t, Title)
	guest.click("Play together", "Join a game")
	guest.typeIn(invite[:len(invite)-1])
	guest.press(input.Enter)
	guest.expect("That is not an invite")
	guest.clipboard.Copy(invite + "\r\n")
	guest.click("Paste it", "Join")
	host.awaitWords("Player 2 has joined")
	guest.press("n")
	guest.expect("Only Mo Jo can rewind or restart")
	guest.press(input.Escape)
	guest.expect("Leave the game", "not Choose a room")
	began := guest.playing().game.State().Time
	if guest.frames(10); guest.playing().game.State().Time < began+10 {
		t.Error("the menu paused the game")
	}

	host.press(input.Escape)
	host.click("Choose a room", "Echoes", "Hold the Door")
	for _, p := range []*player{host, guest} {
		p.await("the room", func() bool { return strings.HasSuffix(p.title, "Hold the Door") })
		p.settle()
	}
	guest.press("f")
	host.await("the pointer", func() bool { return host.shows("Player 2") })
	walk := func(p *player, to game.Vec3) {
		p.events.Press("w")
		p.await("the walk", func() bool {
			way := to.Sub(p.self().Position)
			p.playing().controls.yaw, _ = game.Bearing(way)
			return way.Len() < 0.5 || !p.playing().game.State().InPlay()
		})
		p.events.Release("w")
		p.frames(2)
	}
	walk(host, game.Vec3{-2.6, 0, 2})
	walk(guest, game.Vec3{0, 0, -8})
	walk(guest, game.Vec3{0, 0, -15})
	guest.awaitWords("together")
	host.awaitWords("End the game")
	for _, p := range []*player{host, guest} {
		if p.errands.finish(); !p.playing().listed.Solved(p.ledger) || p.ledger.Records["hold-the-door"].Ticks != 0 {
			t.Errorf("the room should count as solved, with no time: %+v", p.ledger.Records)
		}
	}
	host.click("End the game")
	guest.awaitWords("The host has ended the game.")
	guest.expect("not Join again")
}

// tourTogether visits co-op's screens.
func tourTogether(p *player, look func(name string)) {
	p.goTo(Title)
	p.settle()
	p.click("Play together")
	look("together")
	p.click("Join a game")
	p.typeIn(strings.Repeat("192.168.1.20:47800/wwwwwwww", 5))
	p.press(input.Enter)
	look("together-join")
	p.press(input.Escape)
	p.click("Host a game")
	p.awaitWords("You are hosting")
	look("together-invite")
	p.press(input.Escape, "f")
	p.frames(30)
	look("together-pointing")
	p.press(input.Escape)
	look("together-menu")
	p.click("Choose a room")
	look("together-rooms")
	p.goTo(Title)
	p.settle()
}

func TestAnErrorIsShownAsOneSentence(t *testing.T) {
	for text, want := range map[string]string{"it is full": "It is full.", "it is full.": "It is full.", "as in ab3k…": "As in ab3k…"} {
		if got := sentence(errors.New(text)); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
