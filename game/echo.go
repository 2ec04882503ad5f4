package game

import (
	"fmt"

	"tumbler/game/source"
)

// This file is how echoes are made and taken back. An echo is a player like any other, whose input comes
// from the track of an earlier run.

const (
	// MaxEchoes is the most that a level may allow.
	MaxEchoes = 3
	// MaxFigures is the most that State.Players holds: people, and then echoes.
	MaxFigures = MaxPlayers + MaxEchoes
	// LongestEcho is how many ticks of a run are kept.
	LongestEcho = 5 * 60 * TicksPerSecond

	echoID      = "echo"
	fadingTicks = 3 * TicksPerSecond / 4 // in which an echo appears, or fades away
)

// NoRoomForEcho is the notice for a press that is refused.
const NoRoomForEcho = "There is no room for another echo. Take back the last one first"

// EchoColour is that of the echo with a number, from 1. None is near the blue of a hint's ghost.
func EchoColour(number int) Colour {
	return [MaxEchoes]Colour{{0xff, 0x6e, 0xb4, true}, {0x9c, 0xeb, 0x50, true}, {0xb0, 0x8c, 0xff, true}}[number-1]
}

// checkEchoes refuses what could not tell an echo from a person.
func (l *Level) checkEchoes(p *plan) {
	switch at := l.Source.Key("echoes"); {
	case l.Echoes == 0:
	case l.Player == nil:
		p.failf(at, "a level with echoes needs a [player]")
	case !l.Rewind:
		p.failf(at, "a level with echoes needs rewind = true, by which it winds back to its start")
	case l.SlowMotion > 0:
		p.failf(at, "a level with echoes may have no slow_motion, which has the same key")
	case len(l.Guards)+len(l.Eagles)+len(l.Dens)+len(l.Food) > 0 || l.Swarm != nil || l.Gun != nil:
		p.failf(at, "a level with echoes may have no guard, eagle, den, food, swarm or gun")
	}
}

// addEchoes adds those that there may be, out of the game.
func (k *PlayerKeys) addEchoes(p *plan, at source.Place, echoes int) {
	for number := 1; number <= echoes; number++ {
		player := k.addPlayer(p, at, fmt.Sprint(echoID, number))
		e := &p.start.Entities[player.Entity]
		player.Echo, e.Gone = number, true
		e.Look.Tint, e.Look.Text, e.Look.Glow = EchoColour(number), fmt.Sprint(number), 1
	}
	if echoes > 0 {
		p.start.Lanes = make([]Lane, len(p.start.Players))
	}
}

// Echoes are the lanes of all that the level allows, the made ones first.
func (s *State) Echoes() []Lane {
	if len(s.Lanes) == 0 {
		return nil
	}
	return s.Lanes[len(s.Lanes)-s.Players[len(s.Players)-1].Echo:]
}

// EchoesMade is how many there are.
func (s *State) EchoesMade() (made int) {
	for made < len(s.Echoes()) && s.Echoes()[made].Ticks > 0 {
		made++
	}
	return made
}

// heedEchoes makes an echo or takes one back if a seat asks for it, and tells whether the level is now to wind back.
func (g *Game) heedEchoes(inputs []Input) bool {
	s := &g.state
	if len(s.Lanes) == 0 || s.Rewinding.On || !g.CanRewind() {
		return false
	}
	for seat, p := range s.people() {
		command, made := g.InputOf(seat, inputs).Buttons.Command(), s.EchoesMade()
		switch {
		case command == p.Buttons.Command():
		case command == Echo && made == len(s.Echoes()):
			g.decline(p, NoRoomForEcho)
		case command == TakeBack && made == 0:
			g.decline(p, "There is no echo to take back")
		case command == Echo:
			g.windBack(Echo)
			s.Echoes()[made] = g.seal(seat, made)
			return true
		case command == TakeBack:
			g.windBack(TakeBack)
			s.Echoes()[made-1] = Lane{}
			return true
		}
	}
	return false
}

func (g *Game) decline(p *Player, why string) {
	g.notify(why)
	g.emitAt(Declined, p)
}

func (g *Game) windBack(command Buttons) {
	g.beginRewind()
	g.state.Rewinding.For = command
	g.state.Rewinds++
}

// beginAgain ends a winding back, at the level's very start, whether or not the history reached that.
func (g *Game) beginAgain(inputs []Input) {
	start, was := g.plan.start.Clone(), &g.state
	start.Clock, start.Rewinds, start.Falls, start.Retries = was.Clock, was.Rewinds, was.Falls, was.Retries
	for i, lane := range was.Echoes() {
		lane.Retracing = Retracing{}
		start.Echoes()[i] = lane
	}
	for seat, p := range start.people() {
		p.Buttons = g.InputOf(seat, inputs).Buttons &^ Rewind
	}
	command, made := was.Rewinding.For, was.EchoesMade()
	g.note(g.Restore(&start))
	g.retakeSeats(inputs)
	g.announce(Resumed)
	if command == TakeBack {
		g.emit(Event{Kind: TookBack, A: EntityID(g.plan.seats + made), B: Nothing})
		return
	}
	echo, lane := g.plan.seats+made-1, &g.state.Echoes()[made-1]
	g.emit(Event{Kind: Echoed, A: EntityID(echo), B: EntityID(lane.Seat), Point: g.state.Players[echo].Position})
	if lane.Ticks > LongestEcho {
		g.notify("An echo keeps only the first five minutes of a run")
	}
}

// fade sends an echo out of the game until the level next winds back.
func (g *Game) fade(echo *Player) {
	if lane := &g.state.Lanes[echo.Entity]; lane.Faded == 0 {
		lane.Faded = 1
		g.emitAt(Faded, echo)
	}
}
