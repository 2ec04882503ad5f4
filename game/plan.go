package game

import (
	"reflect"
	"slices"

	"tumbler/game/source"
	"tumbler/physics"
)

// plan is what never changes about a level: how to build its world, and how that starts.
type plan struct {
	start       State
	world       physics.WorldDef
	physique    Physique
	seats       int
	things      []thing    // one for each entity
	dynamic     []EntityID // those that have mass
	joints      []jointPlan
	signals     []signal
	outlines    []Outline
	modelSolids map[modelUse]*solid
	modelSum    uint64 // of their hashes

	names       map[string]named // by folded id
	signalIndex map[source.Word]int
	kinds       map[reflect.Type][]int // the indices in State.Parts of each kind

	// The lists of which parts have runs.
	listened []int // signals
	watched  []EntityID
	broods   []int

	// What the parts of one kind share, or must tell those of another.
	outdoors
	gearing
	walkers  []walker
	codes    []writtenCode
	waves    []WaveKeys
	tiles    []tileSite // one for each of State.Springs
	sails    []EntityID
	floaters []floater

	draft
}

// draft is what is needed only while a plan is made.
type draft struct {
	err       error // the first fault found
	files     Files
	timed     bool    // the level has a time limit
	hung      bool    // it hangs its own windows or banners on its walls
	particles float32 // the most that the emitters keep alive
	mountings []mounting
	families  map[string][]EntityID // see [plan.family]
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
		start:       State{Outcome: Playing, Seed: seed, Weather: Weather{Wind: source.Or(level.Sky.Wind, Vec3{})}},
		world:       physics.WorldDef{Gravity: level.World.Gravity, Tick: TickSeconds, Substeps: level.World.Substeps, Iterations: level.World.Iterations},
		physique:    level.Physique(),
		modelSolids: map[modelUse]*solid{},
		names:       map[string]named{},
		signalIndex: map[source.Word]int{},
		kinds:       map[reflect.Type][]int{},
		draft:       draft{files: level.Files, timed: level.TimeLimit > 0, hung: slices.ContainsFunc(level.Props, PropKeys.hangs)},
	}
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
	if p.err == nil && (level.Sky.Drags || countOf[*Fan](p)+countOf[*Basin](p) > 0) {
		p.addFloaters()
	}
	p.checkSignals()
	p.labelResetButtons()
	p.resolveMounts()
	for id := range EntityID(len(p.things)) {
		if p.things[id].body.Mass > 0 {
			p.dynamic = append(p.dynamic, id)
		}
	}
	p.world.Bodies = len(p.dynamic)
	return p, p.err
}

func (p *plan) join(j jointPlan) int {
	index := len(p.joints)
	j.id = p.name(j.id, named{j.at, Nothing, index, -1})
	p.joints = append(p.joints, j)
	p.start.Joints = append(p.start.Joints, Joint{Motor: j.def.Motor})
	for _, end := range [...]EntityID{j.a, j.b} {
		if end != Nothing {
			p.things[end].joints = append(p.things[end].joints, index)
		}
	}
	return index
}

func (p *plan) joinToWorld(at source.Place, body EntityID, def physics.JointDef) int {
	return p.join(jointPlan{at: at, a: body, b: Nothing, def: def})
}

// tied tells whether a joint holds a body, other than one that might seat it on an axle.
func (p *plan) tied(id EntityID) bool {
	return slices.ContainsFunc(p.things[id].joints, func(joint int) bool { return p.joints[joint].seat == nil })
}

// gravity is the level's pull.
func (p *plan) gravity() Vec3 { return source.Or(p.world.Gravity, up.Mul(-physics.Gravity)) }
