package game

import (
	"cmp"
	"slices"
)

// The fixed tick.
const (
	TicksPerSecond = 60
	TickSeconds    = 1.0 / TicksPerSecond
)

func ticksIn(seconds float32) int { return int(seconds*TicksPerSecond + 0.5) }

// Step plays one tick, with an input for each seat. One with none stands still, or stays empty.
func (g *Game) Step(inputs ...Input) error {
	inputs = g.filled(inputs)
	switch {
	case anyPresses(inputs, Restart):
		g.note(g.Restore(&g.plan.start))
		g.retakeSeats(inputs)
		g.emit(Event{Kind: Restarted, A: Nothing, B: Nothing})
	case anyPresses(inputs, Retry) && g.CanRetry():
		g.retakeSeats(inputs)
		g.retry()
	case g.state.Rewinding.On || g.heedEchoes(inputs) || anyPresses(inputs, Rewind) && g.CanRewind():
		g.rewind(inputs)
	default:
		if g.ticks == 0 {
			g.retakeSeats(inputs)
		}
		g.remember()
		g.takeSeats(inputs)
		g.advance(inputs)
		if g.remembers() {
			g.watchFeet(inputs)
		}
	}
	g.ticks++
	g.events, g.coming, g.crowded = g.coming, g.events[:0], 0
	return g.takeError()
}

// InputOf is the input that a player gets from those given to Step.
func (g *Game) InputOf(player int, inputs []Input) Input {
	switch {
	case player < len(inputs):
		return inputs[player]
	case player < len(g.state.Players) && !g.state.Has(player):
		return Input{Buttons: Absent}
	case player < len(g.state.Players):
		return Input{Aim: g.state.Players[player].Aim}
	default:
		return Input{}
	}
}

// filled has an input for every seat, made up before a restore can change who is in them.
func (g *Game) filled(inputs []Input) []Input {
	if len(inputs) >= g.plan.seats {
		return inputs
	}
	for seat := range g.plan.seats {
		g.inputs[seat] = g.InputOf(seat, inputs)
	}
	return g.inputs[:g.plan.seats]
}

func anyPresses(inputs []Input, button Buttons) bool {
	return slices.ContainsFunc(inputs, func(in Input) bool { return in.Buttons&button != 0 })
}

func (g *Game) advance(inputs []Input) {
	counts := g.state.InPlay() && !anyPresses(inputs, StopClock)
	g.findJets()
	g.separate()
	tracing := g.tracing()
	if tracing {
		g.beginTraces(inputs)
	}
	for i := range g.state.people() {
		g.act(i, g.InputOf(i, inputs))
	}
	g.playEchoes()
	g.applyFluids()
	g.moveWalkers()
	report, err := g.live.world.Step()
	g.note(err)
	for i := range report.Moves {
		move := &report.Moves[i]
		g.state.Entities[g.live.entityAt[move.Body.Index()]].BodyState = move.BodyState
	}
	for _, move := range report.Joints {
		g.state.Joints[g.live.jointAt[move.Joint.Index()]].JointState = move.JointState
	}
	for i := range g.state.Present() {
		g.settle(i)
	}
	for _, e := range report.Events {
		g.translate(e)
	}
	g.state.Weather.Blow(1)
	clear(g.sending)
	for _, part := range g.state.Parts {
		part.tick(g)
	}
	g.fight()
	if g.state.Health.On {
		g.recuperate()
	}
	copy(g.state.Signals, g.sending)
	for _, p := range g.state.Present() {
		g.updateVitals(p)
	}
	if tracing {
		g.endTraces()
	}
	if counts {
		g.runClock()
	}
	g.state.Time++
}

func (g *Game) note(err error) { g.err = cmp.Or(g.err, err) }

func (g *Game) takeError() (err error) {
	err, g.err = g.err, nil
	return err
}
