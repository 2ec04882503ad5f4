// Package stateline writes a game's state as the one line of JSON that other programs read.
package stateline

import (
	"encoding/json"
	"io"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
)

// Line is a state line. Angles are in degrees.
type Line struct {
	Tick    int              `json:"tick"`
	Outcome game.Outcome     `json:"outcome"`
	Hash    string           `json:"hash"`
	Player  *Player          `json:"player"`
	Players []Player         `json:"players"`
	Bodies  map[string]Body  `json:"bodies"`
	Joints  map[string]Joint `json:"joints"`
	Events  []Event          `json:"events"`
	Echoes  []Echo           `json:"echoes,omitempty"`
	Swarm   *Swarm           `json:"swarm,omitempty"`
}

// Swarm is the part of a line that a level with a swarm adds.
type Swarm struct {
	Alive int `json:"alive"`
	Slain int `json:"slain"`
	Wave  int `json:"wave"`
	Shots int `json:"shots"`
}

// Player is a player's part of a line.
type Player struct {
	At       game.Vec3 `json:"at"`
	Velocity game.Vec3 `json:"velocity"`
	Grounded bool      `json:"grounded"`
	Crouched bool      `json:"crouched"`
	Holding  *string   `json:"holding"`
	Yaw      float32   `json:"yaw"`
	Pitch    float32   `json:"pitch"`
	Health   *float32  `json:"health,omitempty"`
}

// Echo is the part of a line for one that has been made. While it is out of the game it has no Player.
type Echo struct {
	*Player
	Of     string `json:"of"`     // the id of the player whose run it plays
	Ticks  int    `json:"ticks"`  // of its track
	Played int    `json:"played"` // of those
}

// Body is a body's part of a line.
type Body struct {
	At       game.Vec3  `json:"at"`
	Rotation mgl32.Vec4 `json:"rotation"` // x, y, z, w
	Velocity game.Vec3  `json:"velocity"`
	Spin     game.Vec3  `json:"spin"`
	Asleep   bool       `json:"asleep"`
}

// Joint is a joint's part of a line.
type Joint struct {
	Position float32 `json:"position"`
	Force    float32 `json:"force"`
	Torque   float32 `json:"torque"`
	Broken   bool    `json:"broken"`
}

// Event names what it is about by id; what has no id is left out.
type Event struct {
	Kind    game.EventKind `json:"kind"`
	Trigger string         `json:"trigger,omitempty"`
	Player  string         `json:"player,omitempty"`
	Body    string         `json:"body,omitempty"`
	Other   string         `json:"other,omitempty"`
	Joint   string         `json:"joint,omitempty"`
	At      *game.Vec3     `json:"at,omitempty"`
	Impulse float32        `json:"impulse,omitempty"`
	Speed   float32        `json:"speed,omitempty"`
}

// Write writes a game's line.
func Write(w io.Writer, g *game.Game) error { return json.NewEncoder(w).Encode(Of(g)) }

func playerOf(g *game.Game, p *game.Player) Player {
	yaw, pitch := p.Aim.Degrees()
	player := Player{p.Position, p.Velocity(), p.Grounded, p.Crouched, nil, float32(yaw), float32(pitch), nil}
	if g.State().Health.On {
		player.Health = &p.Vigour.Health
	}
	if p.Grip.Held != game.Nothing {
		player.Holding = new(g.ID(p.Grip.Held))
	}
	return player
}

// Of describes a game as it stands.
func Of(g *game.Game) Line {
	state := g.State()
	line := Line{
		Tick: g.Ticks(), Outcome: state.Outcome, Hash: state.Hash().String(),
		Players: []Player{}, Bodies: map[string]Body{}, Joints: map[string]Joint{}, Events: []Event{},
	}
	for _, lane := range state.Echoes()[:state.EchoesMade()] {
		line.Echoes = append(line.Echoes, Echo{Of: g.ID(state.Players[lane.Seat].Entity), Ticks: lane.Ticks - 1, Played: lane.Cursor})
	}
	for seat, p := range state.Present() {
		if p.Echo == 0 {
			line.Players = append(line.Players, playerOf(g, p))
			if line.Player == nil || seat == g.Seat() {
				line.Player = new(playerOf(g, p))
			}
		} else if p.Echo <= len(line.Echoes) { // one that is being taken back is still shown
			line.Echoes[p.Echo-1].Player = new(playerOf(g, p))
		}
	}
	for id := range game.EntityID(len(state.Entities)) {
		if e := &state.Entities[id]; g.ID(id) != "" && g.Moves(id) && !e.Gone {
			line.Bodies[g.ID(id)] = Body{e.Position, e.Rotation.V.Vec4(e.Rotation.W), e.Velocity, e.Spin.Mul(mgl32.RadToDeg(1)), e.Asleep}
		}
	}
	for i, j := range state.Joints {
		if g.JointID(i) != "" {
			line.Joints[g.JointID(i)] = Joint{g.JointPosition(i), j.Force, j.Torque, j.Broken}
		}
	}
	if w := g.Swarm(); w != nil {
		line.Swarm = &Swarm{len(state.Swarmers), w.Slain, w.Wave, len(state.Shots)}
	}
	for _, e := range g.Events() {
		if event := describe(g, e); event.Kind != "" {
			line.Events = append(line.Events, event)
		}
	}
	return line
}

func describe(g *game.Game, e game.Event) Event {
	a, b := g.ID(e.A), g.ID(e.B)
	switch e.Kind {
	case game.Entered, game.Exited:
		if a == "" {
			return Event{}
		}
		return Event{Kind: e.Kind, Trigger: a, Body: b}
	case game.Touched:
		if a == "" && g.Moves(e.B) { // which of two that move comes first is chance
			a, b = b, a
		}
		if a == "" {
			return Event{}
		}
		return Event{Kind: e.Kind, Body: a, Other: b, At: &e.Point, Impulse: e.Impulse, Speed: e.Speed}
	case game.Ricocheted, game.Dented, game.Slew, game.Arrived, game.Released, game.Wrecked:
		return Event{Kind: e.Kind, Player: a, Body: b, At: &e.Point}
	case game.Broke:
		return Event{Kind: e.Kind, Joint: g.JointID(e.Joint)}
	default:
		if e.A != game.Nothing && g.PlayerOf(e.A) < 0 {
			return Event{Kind: e.Kind, Body: a, Other: b}
		}
		return Event{Kind: e.Kind, Player: a, Body: b, Speed: e.Speed}
	}
}
