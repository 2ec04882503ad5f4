package game

import (
	"strconv"

	"tumbler/game/source"
	"tumbler/physics"
)

const playerID = "player"

// Speeds are in metres a second. The rest of the player's build is the default of package physics.
const (
	WalkSpeed   = 4
	SprintSpeed = 6
	plummeting  = 25   // after a fall of 32 m
	eyeDepth    = 0.15 // metres below the top of the head
)

// PlayerKeys is the [player] table.
//
// Where the player starts. Leave it out for a scene with no player. Further players start beside
// it where there is floor and room, or else on the same spot, and collide once they are apart.
//
// The player is a capsule 1.8 m tall (1.0 crouched) with radius 0.3 and mass 70. It walks at 4 m/s,
// runs at 6 and crouches along at 2. It jumps 1.2 m, climbs steps of 0.35 m and slopes of 45
// degrees, reaches 2.5 m, pushes with 600 N and lifts 35 kg, which adds to its weight. It throws 5
// kg at 8 m/s and 35 kg at 3.
//
// A skunk is 0.7 m tall, has mass 8 and walks at 3.4 m/s. It jumps 0.6 m, climbs steps of 0.22 m, pushes with 110 N, and has no hands. It
// sprints twice as fast for 2 s, which burns a carrot, and must then rest for 4 s. Its spray costs three carrots.
type PlayerKeys struct {
	// The feet.
	At Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// 0 faces -Z, and 90 faces -X.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
	// Up is positive.
	Pitch float32 `toml:"pitch" range:"-89 89"`
	// Who the players are.
	Cast source.Word `toml:"cast" oneof:"hero skunk" default:"hero"`
	// That a swarm can take. Left out, nothing hurts.
	Health float32 `toml:"health" range:"1 1000000"`
	// The health that comes back in a second.
	Mends float32 `toml:"mends" range:"0 1000000"`
	GaitKeys
}

// Player is what changes about one player.
type Player struct {
	physics.CharacterState
	Entity   EntityID
	Echo     int // its number, from 1, or zero for a person
	Aim      Aim
	Buttons  Buttons // of the last tick, to tell a press from a hold
	Eye      Vec3
	Focus    EntityID // the loose thing or the control that it looks at, or the axle that it holds a gear out to
	Verb     Verb     // what it would do with that
	Refusal  Refusal  // why it could not
	Working  bool     // it has its hand on that control, wherever it looks
	Swimming bool
	Grip     Grip
	Eyewear  Eyewear
	Lenses   Colour
	Among    physics.Layers // of the players that it came in on top of, and passes through until they are apart
	Balk     Tilt           // held since a fall, and not obeyed
	Vitals

	Legs      Legs
	Vigour    Vigour
	Reloading Reloading
}

// Plummets tells whether the player has fallen so far that there is probably nothing below.
func (p *Player) Plummets() bool {
	return !p.Grounded && p.Velocity()[1] < -plummeting
}

func (k *PlayerKeys) addTo(p *plan, at source.Place, players int) {
	p.seats = players
	k.addPlayer(p, at, playerID)
	for number := 2; number <= players; number++ { // who line up once there is a world
		k.addPlayer(p, at, playerID+strconv.Itoa(number))
	}
	if p.physique.Animal {
		p.onlyKeys(at, "a skunk", nil, nil, "speed", "sprint", "jump", "air_jumps", "air_control")
	}
	p.start.Health = Health{On: k.Health > 0, Share: 1}
}

func (k *PlayerKeys) addPlayer(p *plan, at source.Place, name string) *Player {
	pose, build := standing(p.grounded(k.At), k.Yaw), &p.physique
	id := p.add(thing{at: at, cast: build.Cast}, pose, Appearance{Model: "figure", Size: Vec3{2 * build.Radius, build.Height, 2 * build.Radius}})
	p.things[id].id, p.names[name] = name, named{at, id, -1, -1}
	p.start.Players = append(p.start.Players, Player{
		// Building the world looks for the ground, and lets go of it if there is none.
		CharacterState: physics.CharacterState{Position: pose.Position, Grounded: true},
		Entity:         id, Aim: AimAt(float64(k.Yaw), float64(k.Pitch)), Eye: EyeOf(&p.start.Entities[id]),
		Focus: Nothing, Grip: Grip{Held: Nothing}, Vigour: Vigour{Health: k.Health},
	})
	return &p.start.Players[id]
}

// walkOf is the way that a tilt leads, at most of unit length.
func walkOf(tilt Tilt, aim Aim) Vec3 {
	return aim.Heading().Rotate(physics.Limit(Vec3{float32(tilt.Right), 0, -float32(tilt.Forward)}.Mul(1.0/FullTilt), 1))
}

// act does what a player's input asks, before the physics steps.
func (g *Game) act(i int, in Input) {
	p := &g.state.Players[i]
	pressed := p.receive(in)
	load, build := g.useHands(i, pressed), &g.plan.physique
	p.Beset = false
	if build.Animal && pressed&Spray != 0 {
		g.spray(p)
	}
	g.crave(p, build.Animal && pressed&Use != 0)
	if in.Buttons.Command() == Point {
		g.point(p)
	}
	g.walk(i, in, pressed, load)
	if p.Swimming {
		g.dropLoad(p)
	}
}

// receive notes an input's aim and buttons, and gives those that have just gone down.
func (p *Player) receive(in Input) (pressed Buttons) {
	pressed = in.Buttons &^ p.Buttons
	p.Aim, p.Buttons = AimAt(in.Aim.Degrees()), in.Buttons
	return pressed
}

// walk is the part of acting that a replica can do alone. The load is in newtons.
func (g *Game) walk(i int, in Input, pressed Buttons, load float32) {
	p, build := &g.state.Players[i], &g.plan.physique
	heeded, speed := p.heed(in), build.Walk
	if p.Crouched {
		speed = build.Creep
	}
	if g.sprints(p, in.Buttons&Sprint != 0 && !p.Crouched && heeded != (Tilt{}) && p.Deed == "") {
		speed = build.Sprint
	}
	intent := physics.Intent{
		Walk: walkOf(heeded, p.Aim).Mul(speed), Crouch: in.Buttons&Crouch != 0, Load: load,
		Jump: pressed&Jump != 0, Launch: g.launch(i, pressed),
	}
	if p.Deed != "" {
		intent = physics.Intent{Walk: g.shuffle(p), Load: load}
	}
	ground := g.Ground(i)
	g.buffet(i, &intent)
	g.note(g.live.characters[i].Move(intent))
	if p.tookOff(g.live.characters[i].State(), &intent) {
		p.Legs.Fresh = leapTicks
		g.emit(Event{Kind: Jumped, A: p.Entity, B: ground, Point: p.Position})
	}
}

// tookOff tells a jump from walking off an edge, which does not use up the leave to jump, and from being lifted by wind or water.
func (p *Player) tookOff(now physics.CharacterState, intent *physics.Intent) bool {
	could, lifted := p.Grounded || p.JumpAllowed > 0, intent.Pull[1] != 0 && !intent.Jump
	return could && !lifted && now.JumpAllowed == 0 && now.Drift[1] > p.Drift[1]
}

// settle takes up where the physics left a player.
func (g *Game) settle(i int) {
	p, c := &g.state.Players[i], g.live.characters[i]
	if now := c.State(); now.Grounded && !p.Grounded {
		g.emit(Event{Kind: Landed, A: p.Entity, B: g.Ground(i), Point: now.Position, Speed: max(now.Drift[1]-p.Drift[1], 0)})
	}
	p.CharacterState = c.State()
	e := &g.state.Entities[p.Entity]
	e.BodyState = physics.BodyState{Pose: physics.Pose{Position: p.Position, Rotation: p.Aim.Heading()}, Velocity: p.Velocity()}
	e.Look.Size[1] = c.Height()
	p.Eye = EyeOf(e)
	g.lookForThings(i)
}

// Ground is what a player stands on, if anything.
func (g *Game) Ground(player int) EntityID {
	if c := g.live.characters[player]; c != nil {
		return g.live.entity(c.Ground())
	}
	return Nothing
}

func (g *Game) pushed(p *Player) EntityID { return g.live.entity(g.live.characters[p.Entity].Pushed()) }

// EyeOf is where a player's entity sees from.
func EyeOf(figure *Entity) Vec3 { return figure.Position.Add(up.Mul(figure.Look.Size[1] - eyeDepth)) }
