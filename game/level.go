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

// Level is a level as its file has it. Angles are in degrees. docs/levels.md describes the keys.
type Level struct {
	Format int         `toml:"format" need:"yes"`
	Title  string      `toml:"title"`
	Kind   source.Word `toml:"kind" oneof:"room chapter"`
	Intro  string      `toml:"intro"`
	Wing   string      `toml:"wing"`

	TimeLimit float32 `toml:"time_limit" range:"1 36000"`

	World   WorldKeys   `toml:"world"`
	Sky     SkyKeys     `toml:"sky"`
	Effects EffectKeys  `toml:"effects"`
	Player  *PlayerKeys `toml:"player"`
	Camera  CameraKeys  `toml:"camera"`

	Bodies   []BodyKeys    `toml:"body"`
	Triggers []TriggerKeys `toml:"trigger"`
	Joints   []JointKeys   `toml:"joint"`
	Props    []PropKeys    `toml:"prop"`

	Plates []PlateKeys `toml:"plate"`
	Gates  []GateKeys  `toml:"gate"`
	Wires  []WireKeys  `toml:"wire"`
	Exits  []ExitKeys  `toml:"exit"`

	Treasures []TreasureKeys `toml:"treasure"`
	Hazards   []HazardKeys   `toml:"hazard"`

	Lights   []LightKeys   `toml:"light"`
	Emitters []EmitterKeys `toml:"emitter"`

	SoundtrackKeys

	Source source.Place `toml:"-"`
	Files  Files        `toml:"-"` // nil if it has no folder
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

// addTo puts the level's tables into a plan. Joints come last, so that they can hold anything.
func (l *Level) addTo(p *plan) {
	if !l.Camera.Orbits() {
		p.onlyKeys(l.Source.Key("camera"), "a camera that is not an orbit", nil, nil, "distance")
	}
	addEach(p, l.Source.Key("body"), l.Bodies)
	addEach(p, l.Source.Key("trigger"), l.Triggers)
	addEach(p, l.Source.Key("prop"), l.Props)
	addEach(p, l.Source.Key("plate"), l.Plates)
	addEach(p, l.Source.Key("gate"), l.Gates)
	addEach(p, l.Source.Key("wire"), l.Wires)
	addEach(p, l.Source.Key("treasure"), l.Treasures) // before the exits, which they bar
	addEach(p, l.Source.Key("exit"), l.Exits)
	addEach(p, l.Source.Key("hazard"), l.Hazards)
	addEach(p, l.Source.Key("light"), l.Lights)
	addEach(p, l.Source.Key("emitter"), l.Emitters)
	addEach(p, l.Source.Key("joint"), l.Joints)
	l.SoundtrackKeys.addTo(p, l.Source)
}

func addEach[Keys interface{ addTo(*plan, source.Place) }](p *plan, at source.Place, tables []Keys) {
	for i, keys := range tables {
		if keys.addTo(p, at.Index(i)); len(p.things) > MaxEntities {
			p.failf(at.Index(i), "the level is over the limit of %d bodies, props and pieces of parts", MaxEntities)
		}
		if p.err != nil {
			return
		}
	}
}

// WorldKeys is the [world] table.
type WorldKeys struct {
	Gravity    *Vec3 `toml:"gravity" range:"-1000 1000"`
	Substeps   int   `toml:"substeps" range:"1 32"`
	Iterations int   `toml:"iterations" range:"1 500"`
}

// SkyKeys is the [sky] table. What is left out is a fine afternoon.
type SkyKeys struct {
	Sun     *[2]float32 `toml:"sun" range:"-360 360"` // the yaw and pitch that look at it
	Light   Colour      `toml:"light"`
	Zenith  Colour      `toml:"zenith"`
	Horizon Colour      `toml:"horizon"`

	Ambient    Colour  `toml:"ambient"`
	Specular   Colour  `toml:"specular"`
	Visibility float32 `toml:"visibility" range:"1 1000000"`
	Clouds     *bool   `toml:"clouds"`
	Wind       *Vec3   `toml:"wind" range:"-100 100"`
}

// EffectKeys is the [effects] table.
type EffectKeys struct {
	Bands      int      `toml:"bands" range:"0 64"`
	Contours   float32  `toml:"contours" range:"0 1"`
	Aberration float32  `toml:"aberration" range:"0 0.1"`
	Flare      *float32 `toml:"flare" range:"0 4"`
	Blur       float32  `toml:"blur" range:"0 1"`
	Fade       float32  `toml:"fade" range:"0 1"`
}

// CameraKeys is the [camera] table.
type CameraKeys struct {
	Kind     source.Word `toml:"kind" oneof:"eyes orbit"`
	Distance float32     `toml:"distance" range:"1 30"`
}

// Orbits tells whether the camera follows the player from behind.
func (k CameraKeys) Orbits() bool { return k.Kind == "orbit" }
