// Package script plays a level by a list of steps, and checks what comes of them. Apart from the
// three meddling steps, all that a script does is produce [game.Input].
package script

import (
	"math"

	"tumbler/game"
	"tumbler/game/source"
)

// Script is a [[script]] table.
//
// Plays the level, and checks what comes of it. Every built-in room has one named `solution`.
type Script struct {
	// By which `--script` asks for it.
	Name string `toml:"name" need:"yes" is:"text"`
	// Of the level's random numbers.
	Seed uint64 `toml:"seed" range:"0 9223372036854775807"`
	// How it must end, if that matters.
	Outcome source.Word `toml:"outcome" oneof:"won lost not-won"`
	// True: a win by lasting does not end it, so long as the players stand.
	Overtime bool `toml:"overtime"`
	// The obvious wrong tries that it makes, for the room's [proof](proofs.md).
	Tries  []source.Word `toml:"tries" oneof:"leap pile throw ride"`
	Steps  []Step        `toml:"steps" need:"yes"`
	Others []Other       `toml:"others"`

	Source source.Place `toml:"-"`
	Manner Manner       `toml:"-"`
}

// Other is a further player of a script.
//
// Each `[[script.others]]` adds a player, up to eight in all, whose steps run beside the first
// player's.
type Other struct {
	Steps []Step `toml:"steps" need:"yes"`
}

// Step is one line of a script.
//
// What a player does and what must then hold, in order. [Scripts](#scripts) has an example of each.
// Seconds round to the nearest tick. A win ends the script; the checks that were left must then
// hold as things stand.
type Step struct {
	// Seconds with no input.
	Wait *float64 `toml:"wait" range:"0 3600"`
	// Holds these down for `seconds`, or throughout a step that turns, walks or uses the hands, a
	// `press`, an `until` or an `always`. `hop` presses jump again and again.
	Hold []source.Word `toml:"hold" oneof:"forward back left right jump hop crouch sprint use throw turn spray restart rewind"`
	// Holds it down for one tick. A throw leaves on the next. After `echo` or `take-back`, every player's steps wait
	// until the level has [wound back](echoes.md). `unleash` is the [debug command](swarm.md#waves) that spawns every enemy.
	Press source.Word `toml:"press" oneof:"forward back left right jump crouch sprint use throw turn spray restart rewind echo take-back point unleash"`
	// Turns evenly to this yaw and pitch; at once without `seconds`.
	Look *[2]float64 `toml:"look" range:"-36000 36000"`
	// Aims at it, likewise.
	Face string `toml:"face" is:"reference"`
	// Aims at this point, likewise.
	Aim *game.Vec3 `toml:"aim" is:"point" range:"-100000 100000"`
	// Walks straight to within 0.1 m of there, whatever the height, and fails if it gets stuck.
	Goto *game.Vec3 `toml:"goto" is:"point" range:"-100000 100000"`
	// Runs at this footing, jumps where the ground ends, and steers onto it, though it moves.
	Leap string `toml:"leap" is:"reference"`
	// Turns to it, walks straight up until it is well within reach, and takes it.
	Take string `toml:"take" is:"reference"`
	// Walks up to a button, lever or crank likewise, and presses use, or holds it for `seconds`.
	Operate string `toml:"operate" is:"reference"`
	// Walks and aims until the centre of what is held hangs there, as near in height as the arms
	// allow, and lets go.
	Put *game.Vec3 `toml:"put" is:"point" range:"-100000 100000"`
	// Throws what is held through that point, from where the player stands, at full strength and by
	// the lower arc.
	Toss *game.Vec3 `toml:"toss" is:"point" range:"-100000 100000"`
	// Types these digits, one after another, or the one that this reading gives.
	Enter string `toml:"enter" is:"text"`
	// Hands over to a bot, until the attempt ends or for `seconds`. A `gunner` runs from a [`swarm`](#swarm) and shoots it.
	// A `forager` eats, hides, sprays and goes home to its [`den`](#den).
	Bot source.Word `toml:"bot" oneof:"gunner forager"`
	// How long the step lasts, or may last.
	Seconds float64 `toml:"seconds" range:"0 3600"`

	// A [reading](#readings) that must now be within the bounds.
	Expect string `toml:"expect" is:"text"`
	// Waits for a reading to be within them, for at most `seconds`.
	Until string `toml:"until" is:"text"`
	// A reading that must stay within them for `seconds`.
	Always string `toml:"always" is:"text"`
	BoundKeys

	// Takes it away, with its joints. Like `teleport` and `push`, this is refused in a script whose
	// outcome is `won`.
	Remove string `toml:"remove" is:"reference"`
	// Moves it, and zeroes its velocity.
	Teleport string `toml:"teleport" is:"reference"`
	// Where a teleport puts it.
	To game.Vec3 `toml:"to" is:"point" range:"-100000 100000"`
	// Knocks it through its centre of mass.
	Push string `toml:"push" is:"reference"`
	// Of a push, in newton seconds.
	Impulse game.Vec3 `toml:"impulse" is:"direction"`

	// Subject stands in for the id that Take or Operate names, so that a program can use what has none.
	Subject *game.EntityID `toml:"-"`
}

// Players is how many the script plays.
func (s *Script) Players() int { return 1 + len(s.Others) }

// Options start a game for the script.
func (s *Script) Options() game.Options { return game.Options{Seed: s.Seed, Players: s.Players()} }

// Ticks rounds seconds to the nearest tick.
func Ticks(seconds float64) int { return int(math.Round(seconds * game.TicksPerSecond)) }

// track gives one player's steps and their place in the file.
func (s *Script) track(player int) ([]Step, source.Place) {
	if player == 0 {
		return s.Steps, s.Source.Key("steps")
	}
	return s.Others[player-1].Steps, s.Source.Key("others").Index(player - 1).Key("steps")
}

func (s *Step) reading() string { return s.Expect + s.Until + s.Always }

func (s *Step) actions() []source.Word {
	if s.Press != "" {
		return append([]source.Word{s.Press}, s.Hold...)
	}
	return s.Hold
}

func (s *Step) meddling(g *game.Game) (kind game.MeddleKind, id game.EntityID, vector game.Vec3, err error) {
	if s.Teleport != "" {
		kind, vector = game.Teleport, s.To
	} else if s.Push != "" {
		kind, vector = game.Push, s.Impulse
	}
	if id, err = g.Find(s.Remove + s.Teleport + s.Push); err == nil {
		err = g.CanMeddle(kind, id)
	}
	return kind, id, vector, err
}
