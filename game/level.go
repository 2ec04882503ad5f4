package game

import (
	"io/fs"

	"tumbler/assets/mesh"
	"tumbler/game/source"
)

// Format is the version of the level format that this build reads.
const Format = 1

// MaxEntities is the most that a level may hold.
const MaxEntities = 200_000

// Level is a level as its file has it. Angles are in degrees.
type Level struct {
	// The version of this format, which is 1.
	Format int `toml:"format" need:"yes"`
	// Shown in the picker, and as the level starts.
	Title string `toml:"title" is:"text"`
	// A puzzle room, or a larger chapter.
	Kind source.Word `toml:"kind" oneof:"room chapter" default:"room"`
	// Shown as the level starts.
	Intro string `toml:"intro" is:"text"`
	// Shown at a win. Up to 300 letters.
	Outro string `toml:"outro" is:"text"`
	// The picker groups rooms by it, and opens a wing's rooms one after another.
	Wing string `toml:"wing" is:"text"`

	// Seconds after which the attempt is lost. Left out, there is no limit.
	TimeLimit float32 `toml:"time_limit" range:"1 36000"`
	// Seconds that the players must last to win. Play then goes on until they fall, and the longest time is the best.
	// The level may then have no rewind, checkpoint, exit, goal or den.
	Survive float32 `toml:"survive" range:"1 36000"`
	// True: it is a place to play in, with nothing to win. It shows no clock, and a script named `tour`
	// stands in for its solution.
	Endless bool `toml:"endless"`
	// Seconds in which a player who knows the way can win.
	Par float32 `toml:"par" range:"1 36000"`
	// True lets the players [run the level backwards](#rewinding-and-falls), and undoes their falls.
	Rewind bool `toml:"rewind"`
	// How many [echoes](echoes.md) may play at once. It needs `rewind`. Their ids are `echo1` to `echo3`.
	Echoes int `toml:"echoes" range:"1 3"`
	// The share of its pace that the level runs at in slow motion, which the player switches. Left out, it has none.
	SlowMotion float32 `toml:"slow_motion" range:"0.1 0.9"`
	// The lowest and the highest corner of the box that play stays in. Below it a player has fallen,
	// and a thing is lost.
	Bounds *[2]Vec3 `toml:"bounds" is:"local" range:"-100000 100000"`

	World   WorldKeys    `toml:"world"`
	Sky     SkyKeys      `toml:"sky"`
	Day     *DayKeys     `toml:"day"`
	Terrain *TerrainKeys `toml:"terrain"`
	Effects EffectKeys   `toml:"effects"`
	Player  *PlayerKeys  `toml:"player"`
	Camera  CameraKeys   `toml:"camera"`
	Swarm   *SwarmKeys   `toml:"swarm"`
	Gun     *GunKeys     `toml:"gun"`

	Tables
	SoundtrackKeys

	Source source.Place `toml:"-"`
	Files  Files        `toml:"-"` // nil if it has no folder
}

// check finds the faults of the keys that belong to no part.
func (l *Level) check(p *plan) {
	if !l.Camera.Orbits() {
		p.onlyKeys(l.Source.Key("camera"), "a camera that is not an orbit", nil, nil, "distance")
	}
	if b := l.Bounds; b != nil && !(b[0][0] < b[1][0] && b[0][1] < b[1][1] && b[0][2] < b[1][2]) {
		p.failf(l.Source.Key("bounds"), "the first corner, %v, must be below the second, %v, along every axis", b[0], b[1])
	}
	if l.Outro != "" {
		p.checkLine(l.Source, "outro", l.Outro)
	}
	l.checkEchoes(p)
	switch at := l.Source.Key("survive"); {
	case l.Survive == 0:
	case l.Rewind || len(l.Checkpoints) > 0:
		p.failf(at, "a level that is won by lasting cannot allow rewind or have checkpoints, which let the clock run")
	case len(l.Exits)+len(l.Goals)+len(l.Dens) > 0:
		p.failf(at, "a level that is won by lasting may have no other way to win, such as an exit, a goal or a den")
	case l.TimeLimit > 0 && l.TimeLimit < l.Survive:
		p.failf(at, "time runs out after %v s, so nobody can last for %v", l.TimeLimit, l.Survive)
	}
}

// IsChapter tells whether it is one, rather than a room.
func (l *Level) IsChapter() bool { return l.Kind == "chapter" }

// MainScript names the script that shows the level.
func (l *Level) MainScript() string {
	if l.Endless {
		return "tour"
	}
	return "solution"
}

// Files are what a level can name: those in its folder, and the game's own models.
// Models and textures are asked for each time that a game starts, and never in a tick.
type Files interface {
	fs.FS
	Model(name string) (*mesh.Model, error)
	Texture(name string) (*mesh.Texture, error)
	// Forgives tells whether the level may do without what a fault is about, as a replay's must.
	Forgives(fault error) bool
}

// WorldKeys is the [world] table.
//
// The physics.
type WorldKeys struct {
	// Metres a second each second.
	Gravity *Vec3 `toml:"gravity" range:"-1000 1000" default:"[0, -9.81, 0]"`
	// Of each tick, in place of what [the rule](physics.md#stepping) gives.
	Substeps int `toml:"substeps" range:"1 32"`
	// Of the solver in each substep, likewise.
	Iterations int `toml:"iterations" range:"1 500"`
}
