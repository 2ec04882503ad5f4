package game

import (
	"slices"

	"tumbler/game/land"
	"tumbler/game/source"
	"tumbler/physics"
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
	dynamic      []EntityID // all that has mass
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

type jointPlan struct {
	id     string
	at     source.Place
	a, b   EntityID
	def    physics.JointDef // but for its bodies
	seat   *physics.Pose    // where a is as the joint is made, if that is not where it starts
	driver source.Place     // the part that works its motor
	driven bool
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
			p.world.Bodies, p.dynamic = p.world.Bodies+1, append(p.dynamic, EntityID(id))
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

func (p *plan) join(j jointPlan) int {
	j.id = p.name(j.id, named{j.at, Nothing, len(p.joints), -1})
	p.joints = append(p.joints, j)
	p.start.Joints = append(p.start.Joints, Joint{Motor: j.def.Motor})
	return len(p.joints) - 1
}

// onlyKeys checks that a table has the keys that its kind needs and, of those that depend on the
// kind, no others than it takes.
func (p *plan) onlyKeys(at source.Place, kind string, needs, takes []string, dependent ...string) {
	for _, key := range at.Given(dependent...) {
		if !slices.Contains(takes, key) {
			p.failf(at.Key(key), "%s takes no %s", kind, key)
		}
	}
	for _, key := range needs {
		if !at.Has(key) {
			p.failf(at, "%s needs the key %s", kind, key)
		}
	}
}
