package game

import (
	"math"
	"strings"

	"tumbler/game/source"
	"tumbler/physics"
)

// GuardLook is the Model of a guard, and his name in the cast. His Text is the clip that he plays.
const GuardLook = "guard"

const (
	guardHeight, guardRadius = 2.1, 0.4 // metres
	guardTurning             = 220      // degrees a second
	guardSearches            = 4.5      // seconds for which he looks round
	guardPatience            = 2        // and for which he tries a way that is blocked
	guardRethinks            = 12       // ticks
)

// GuardKeys is a [[guard]] table.
//
// Walks his round, goes to look into a noise, and runs at a player whom he sees. Touching him loses
// the attempt. He hears loose things that land hard, and a sprint from a third as far. He sees 50
// degrees to each side, and a crouching player from two thirds as far. While he is suspicious or
// gives chase, a sign at the edge of the screen points to him.
type GuardKeys struct {
	// By which scripts read him, and props are put on him.
	ID string `toml:"id" is:"id"`
	// The points on the floor that he walks through, from the first and round to it again. Where he
	// turns back he pauses.
	Route []Vec3 `toml:"route" need:"yes" is:"point" range:"-100000 100000"`
	// Further lines of points along which he can go to a noise or a player. Lines join where they
	// share a point, and he may have 64 different ones.
	Paths [][]Vec3 `toml:"paths" is:"point" range:"-100000 100000"`
	// Of his walk, in metres a second.
	Speed float32 `toml:"speed" range:"0.1 10" default:"1.3"`
	// Of his run.
	Running float32 `toml:"running" range:"0.1 10" default:"4.4"`
	// Seconds for which he pauses.
	Pause float32 `toml:"pause" range:"0 600" default:"2"`
	// How far he sees.
	Sight float32 `toml:"sight" range:"0 200" default:"8"`
	// How far he hears.
	Hearing float32 `toml:"hearing" range:"0 200" default:"14"`
	// With one, he sees and hears nothing until it is on.
	Signal source.Word `toml:"signal" is:"signal"`
	// While it is on he goes to `post`, however far off he is, and looks round there.
	Alarm source.Word `toml:"alarm" is:"signal"`
	// Where the alarm calls him.
	Post Vec3 `toml:"post" is:"point" range:"-100000 100000"`
	// What a player whom he catches is told.
	Reason string `toml:"reason" is:"text" default:"The guard caught you."`
}

// Errand is what a guard is about.
type Errand uint8

// The errands.
const (
	Patrolling Errand = iota
	Enquiring         // on his way to a noise, or to where he last saw a player
	Chasing
	Catching
)

// Guard keeps watch.
type Guard struct {
	physics.CharacterState
	Figure, Sign  EntityID
	Index         int // among the level's walkers
	Signal, Alarm int
	Errand        Errand
	Leg           int // of his route
	Goal, Towards Vec3
	Walk          Vec3 // the velocity that he wants for the next tick
	Yaw           float32
	Wait, Stuck   int     // ticks
	Suspicion     float32 // at 1 he gives chase
	Noises        int
	Reason        string
}

// walker is what never changes about a guard.
type walker struct {
	keys  *GuardKeys
	paths paths
}

func (k GuardKeys) addTo(p *plan, at source.Place) {
	const mostGuards = 32
	p.atMost(at, len(p.walkers), mostGuards, "guards")
	if len(k.Route) == 0 {
		p.failf(at.Key("route"), "a guard needs a point to start from")
		return
	}
	if at.Has("alarm") || at.Has("post") {
		p.onlyKeys(at, "a guard with an alarm", []string{"alarm", "post"}, nil)
	}
	guard := &Guard{Index: len(p.walkers), Signal: p.hears(k.Signal, at, "signal"), Alarm: p.hears(k.Alarm, at, "alarm"), Leg: 1 % len(k.Route)}
	guard.Reason = strings.TrimSpace(k.Reason)
	guard.Position, guard.Grounded, guard.Goal = k.Route[0], true, k.Route[guard.Leg]
	yaw, _ := Bearing(guard.Goal.Sub(guard.Position))
	guard.Yaw, guard.Towards = float32(yaw), guard.Goal
	pose := standing(guard.Position, guard.Yaw)
	guard.Figure = p.add(thing{id: k.ID, at: at, cast: GuardLook}, pose, Appearance{Model: GuardLook, Text: "idle"})
	guard.Sign = p.dressOn(guard.Figure, offset(pose, up.Mul(guardHeight+0.4)), Appearance{Size: Vec3{0.4, 0.4, 0.4}})
	p.walkers = append(p.walkers, walker{&k, p.newPaths(append([][]Vec3{k.Route, {k.Route[len(k.Route)-1], k.Route[0]}}, k.Paths...), at)})
	p.addPart(guard.Figure, guard)
}

func (d *Guard) tick(g *Game) {
	w, body := &g.plan.walkers[d.Index], g.live.walkers[d.Index]
	d.CharacterState = body.State()
	if g.outOfBounds(d.Figure) {
		d.recall(g)
		g.note(body.SetState(d.CharacterState))
	}
	if g.state.InPlay() {
		if g.allows(d.Signal) {
			d.listen(g, w.keys)
			d.watch(g, w.keys)
		}
		d.touch(g)
	}
	speed, clip := d.decide(g, w)
	way := physics.Flat(d.Towards.Sub(d.Position))
	if way.Len() > 0.05 && (speed > 0 || d.Errand == Catching) {
		bearing, _ := Bearing(way)
		off := float32(math.Remainder(bearing-float64(d.Yaw), 360))
		d.Yaw += approach(0, off, guardTurning*TickSeconds*max(speed/w.keys.Speed, 1))
		speed *= max(physics.Unit(way).Dot(d.facing()), 0) // he turns before he goes
	}
	figure := &g.state.Entities[d.Figure]
	figure.Pose, figure.Velocity, figure.Look.Text = standing(d.Position, d.Yaw), d.Velocity(), clip
	d.warn(g)
	d.Walk = physics.Unit(way).Mul(speed)
	if speed > 0 && !g.floored(d.Position.Add(physics.Unit(way).Mul(2*guardRadius))) {
		d.Walk = Vec3{}
	}
}

func (d *Guard) facing() Vec3 { return aboutY(d.Yaw).Rotate(Vec3{0, 0, -1}) }

// recall puts him back at the start of his round.
func (d *Guard) recall(g *Game) {
	*d = *nthOf[*Guard](g.plan, &g.plan.start, d.Index)
	g.state.Entities[d.Figure] = g.plan.start.Entities[d.Figure]
}

func (d *Guard) reason() string { return d.Reason }

func (d *Guard) readings(*Game) readings {
	return readings{
		"enquiring": truth(d.Errand == Enquiring), // Whether he has left his round to look into something.
		"chasing":   truth(d.Errand == Chasing),   // Whether he runs at a player.
		"noises":    float64(d.Noises),            // How many have drawn him.
	}
}

// moveWalkers comes before the physics steps, as the players' moves do.
func (g *Game) moveWalkers() {
	for guard := range partsOf[*Guard](g.plan, &g.state) {
		g.note(g.live.walkers[guard.Index].Move(physics.Intent{Walk: guard.Walk}))
	}
}

func (l *live) makeWalkers(p *plan, s *State) error {
	def := physics.CharacterDef{Layer: walkerLayer, Build: physics.Build{Height: guardHeight, Radius: guardRadius, Mass: 90}}
	for guard := range partsOf[*Guard](p, s) {
		c, err := l.makeCharacter(guard.Figure, def, guard.CharacterState)
		if err != nil {
			return err
		}
		l.walkers = append(l.walkers, c)
	}
	return nil
}
