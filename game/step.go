package game

import (
	"cmp"

	"tumbler/physics"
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
		g.announce(Restarted)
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
	g.turnPage()
	return g.takeError()
}

// advance plays a tick forwards: the players act, the physics steps, and the parts answer.
func (g *Game) advance(inputs []Input) {
	counts, tracing := g.state.InPlay() && !anyPresses(inputs, StopClock), g.tracing()
	g.findJets()
	g.separate()
	if tracing {
		g.beginTraces(inputs)
	}
	for i := range g.state.people() {
		g.act(i, g.InputOf(i, inputs))
	}
	g.playEchoes()
	g.applyFluids()
	g.moveWalkers()

	g.stepPhysics()
	g.state.Weather.Blow(1)

	g.tickParts()
	g.fight()
	g.recuperate()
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

// stepPhysics brings what the world did into the state and the events.
func (g *Game) stepPhysics() {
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
}

// translate turns an event of the physics into the game's.
func (g *Game) translate(e physics.Event) {
	a, b := g.live.entity(e.A), g.live.entity(e.B)
	switch e.Kind {
	case physics.Enter, physics.Exit:
		if a != Nothing && b != Nothing { // the visits of what was removed have ended already
			g.setVisit(Visit{a, b}, e.Kind == physics.Enter)
		}
	case physics.Contact:
		g.emit(Event{Kind: Touched, A: a, B: b, Point: e.Point, Normal: e.Normal, Impulse: e.Impulse, Speed: e.Speed})
	case physics.Break:
		if joint, known := g.live.joint(e.Joint); known {
			g.emit(Event{Kind: Broke, A: a, B: b, Joint: joint})
		}
	}
}

func (g *Game) tickParts() {
	g.index()
	g.state.Threat = Threat{} // until a part raises it again
	clear(g.sending)
	for _, part := range g.state.Parts {
		part.tick(g)
	}
	copy(g.state.Signals, g.sending)
}

func (g *Game) note(err error) { g.err = cmp.Or(g.err, err) }

func (g *Game) takeError() (err error) {
	err, g.err = g.err, nil
	return err
}
