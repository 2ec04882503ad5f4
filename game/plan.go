package game

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"tumbler/game/land"
	"tumbler/game/source"
	"tumbler/physics"
)

// Collision layers. Machines are set into the scenery, so they pass through it.
const (
	sceneryLayer physics.Layers = 1 << iota
	thingLayer
	machineLayer
	chainLayer
	rubbleLayer
	walkerLayer
	firstPlayerLayer // each has its own
	playerLayer      = firstPlayerLayer<<MaxFigures - firstPlayerLayer
)

// plan is what never changes about a level: how to build its world, and how that starts.
type plan struct {
	files        Files
	seats        int
	ticksAllowed int
	modelSolids  map[modelUse]*solid
	modelSum     uint64     // of their hashes
	mountings    []mounting // until they are resolved
	world        physics.WorldDef
	things       []thing // one for each entity
	joints       []jointPlan
	signals      []signal
	signalIndex  map[source.Word]int
	outlines     []Outline
	hung         bool // the level hangs its own windows or banners on its walls
	hasDay       bool
	particles    float32          // the most that the emitters keep alive
	names        map[string]named // by folded id
	physique     Physique
	den          *Den // as it starts; nil if there is none
	walkers      []walker
	codes        []writtenCode
	swarm, gun   int // parts, if the level has them
	waves        []WaveKeys
	spawners     []int // parts
	broods       []int // of which each of those has a run
	reactors     []EntityID
	tiles        []tileSite // one for each of State.Springs
	floors       int        // of those
	riders       []EntityID // all that has mass
	gears        []looseGear
	axles, locks []int // parts
	basins, fans []int // likewise
	sails        []EntityID
	floaters     []floater
	meshes       []meshing
	listened     []int       // signals, of which each piece of logic has a run
	watched      []EntityID  // likewise for dispensers
	land         *land.Land  // nil if it has no terrain
	planted      *land.Crowd // on that
	scatters     int
	unique       int     // plants that those would each give a mesh of its own
	sampled      float32 // about how many places its scatters have chosen from
	start        State
	err          error // the first fault found
}

// thing is the unchanging half of an entity.
type thing struct {
	id       string
	at       source.Place
	solid    *solid          // nil: it has no body
	body     physics.BodyDef // but for its shape and state
	takeable bool
	upright  bool    // it is stood up as it is taken
	sags     bool    // a player who stands on it may be unable to climb off
	verb     Verb    // of a control
	airy     bool    // the wind blows through it
	slip     float32 // the share of a player's grip that is lost on it
	limpid   bool    // a guard sees through it
	choosy   bool    // a trigger that notices only players
	cover    bool    // a trigger that hides a player from above
	cast     string  // the one of the cast that it is, if any
	spring   int     // its index in State.Springs, if it is a tile
	fittings Fittings
}

func (t *thing) moves() bool { return t.body.Mass > 0 || t.body.Kind == physics.Kinematic }

type jointPlan struct {
	id     string
	at     source.Place
	a, b   EntityID
	def    physics.JointDef // but for its bodies
	seat   *physics.Pose    // where a is as the joint is made, if that is not where it starts
	driver source.Place     // the part that works its motor
	driven bool
}

// named is what an id stands for; the indices that do not apply are negative.
type named struct {
	at          source.Place
	entity      EntityID
	joint, part int
}

func newPlan(level *Level, players int, seed uint64) (*plan, error) {
	if level.Format != Format {
		return nil, level.Source.Key("format").Errorf("format is %d, but this version of Tumbler reads format %d",
			level.Format, Format)
	}
	p := &plan{
		files: level.Files, ticksAllowed: level.TicksAllowed(), modelSolids: map[modelUse]*solid{},
		names: map[string]named{}, signalIndex: map[source.Word]int{}, start: State{Outcome: Playing, Seed: seed},
	}
	p.world = physics.WorldDef{
		Gravity: level.World.Gravity, Tick: TickSeconds,
		Substeps: level.World.Substeps, Iterations: level.World.Iterations,
	}
	p.physique = level.Physique()
	p.hung = slices.ContainsFunc(level.Props, func(k PropKeys) bool { return k.Look == "window" || k.Look == "banner" })
	p.start.Weather.Wind = source.Or(level.Sky.Wind, Vec3{})
	if level.Terrain != nil {
		level.Terrain.shape(p, level.Source.Key("terrain"))
	}
	if level.Player != nil { // players are the first entities
		level.Player.addTo(p, level.Source.Key("player"), players)
		level.Player.addEchoes(p, level.Source.Key("echoes"), level.Echoes)
	}
	if p.land != nil {
		p.addGround(level.Source.Key("terrain"))
	}
	if level.Day != nil {
		level.Day.addTo(p, level.Source.Key("day"))
	}
	level.check(p)
	if level.Swarm != nil {
		level.Swarm.addTo(p, level.Source.Key("swarm"))
	}
	if level.Gun != nil {
		level.Gun.addTo(p, level.Source.Key("gun"))
	}
	level.addTo(p, level.Source)
	if p.err == nil && (level.Sky.Drags || len(p.fans)+len(p.basins) > 0) {
		p.addFloaters()
	}
	p.checkSignals()
	p.labelResetButtons()
	p.resolveMounts()
	for id, t := range p.things {
		if t.body.Mass > 0 {
			p.world.Bodies, p.riders = p.world.Bodies+1, append(p.riders, EntityID(id))
		}
	}
	return p, p.err
}

func (p *plan) failf(at source.Place, format string, args ...any) {
	if p.err == nil {
		p.err = at.Errorf(format, args...)
	}
}

// atMost fails if the level already has as many of something as it may.
func (p *plan) atMost(at source.Place, have, most int, things string) {
	if have >= most {
		p.failf(at, "a level may have %d %s", most, things)
	}
}

// Reserved tells whether an id is the world's or a player's.
func Reserved(id string) bool {
	id = source.Fold(id)
	return id == "world" || strings.TrimRightFunc(id, unicode.IsDigit) == playerID
}

// name claims an id, and returns it without stray spaces.
func (p *plan) name(id string, n named) string {
	id, at := strings.TrimSpace(id), n.at.Key("id")
	folded := source.Fold(id)
	earlier, repeated := p.names[folded]
	switch {
	case id == "":
	case Reserved(id):
		p.failf(at, "the id %q is reserved", id)
	case repeated:
		p.failf(at, "the id %.64q is already used on line %d", id, earlier.at.Key("id").Line())
	default:
		p.names[folded] = n
	}
	return id
}

func (p *plan) unknownID(id string) string {
	return suggest(id, slices.Sorted(maps.Keys(p.names)))
}

// suggest also knows of a name that is sought on the wrong side of a group.
func suggest(name string, known []string) string {
	name = source.Fold(name)
	if last := path.Base(name); last != name && slices.Contains(known, last) {
		return fmt.Sprintf("; in a group, the level's own is %.64q", "/"+last)
	}
	if i := slices.IndexFunc(known, func(k string) bool { return strings.HasSuffix(k, "/"+name) }); i >= 0 {
		return fmt.Sprintf("; did you mean %.200q?", known[i])
	}
	return source.Suggest(name, known)
}

func (p *plan) add(t thing, state physics.BodyState, look Appearance) EntityID {
	id := EntityID(len(p.things))
	t.id = p.name(t.id, named{t.at, id, -1, -1})
	state.Rotation = cmp.Or(state.Rotation, Quat{W: 1})
	p.things = append(p.things, t)
	p.start.Entities = append(p.start.Entities, Entity{BodyState: state, Look: look})
	return id
}

// dress adds an entity that is only seen.
func (p *plan) dress(pose physics.Pose, look Appearance) EntityID {
	return p.add(thing{}, physics.BodyState{Pose: pose}, look)
}

// dressOn adds an entity that is only seen, and moves with another. Its pose is the world's.
func (p *plan) dressOn(on EntityID, pose physics.Pose, look Appearance) EntityID {
	frame := p.start.Entities[on].Pose
	local := physics.Pose{Position: frame.Local(pose.Position), Rotation: frame.Rotation.Conjugate().Mul(pose.Rotation)}
	return p.add(thing{fittings: Fittings{Mount: &Mount{on, -1}}}, physics.BodyState{Pose: local}, look)
}

// block adds an unseen static box: the solid side of a part's dressing.
func (p *plan) block(at source.Place, pose physics.Pose, size Vec3) {
	p.add(thing{at: at, solid: box(size)}, physics.BodyState{Pose: pose}, Appearance{})
}

func (p *plan) join(j jointPlan) int {
	j.id = p.name(j.id, named{j.at, Nothing, len(p.joints), -1})
	p.joints = append(p.joints, j)
	p.start.Joints = append(p.start.Joints, Joint{Motor: j.def.Motor})
	return len(p.joints) - 1
}

// offset gives the pose at a point of another's frame.
func offset(frame physics.Pose, point Vec3) physics.Pose {
	return physics.Pose{Position: frame.Apply(point), Rotation: frame.Rotation}
}

// standing gives the frame of a part that stands on the floor.
func standing(at Vec3, yaw float32) physics.Pose {
	return physics.Pose{Position: at, Rotation: aboutY(yaw)}
}

// towards turns -Z along a vector, without rolling.
func towards(along Vec3) Quat {
	yaw, pitch := Bearing(along)
	return aboutY(float32(yaw)).Mul(aboutX(float32(pitch)))
}
