package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// In metres.
const (
	logRadius, logLength     = 0.3, 2.2
	branchFoot, branchHeight = 0.16, 1.75
	nestRadius               = 0.4
)

// Cache is what keeps a carrot from a player until it is pushed over. Both kinds are plain bodies.
type Cache struct {
	Lid    EntityID // the log or the branch, if there is one
	Nest   bool
	Shut   bool
	Flight Vec3 // of a carrot that has been tipped out, until it lands
}

// cache adds one on the ground, and gives the pose that a carrot has in it.
func (p *plan) cache(kind source.Word, at source.Place, ground, carrot physics.Pose) (Cache, physics.Pose) {
	body := physics.BodyDef{Layer: thingLayer, Material: &physics.Material{Friction: 1, Rolling: 0.16, Drag: 0.4}}
	switch kind {
	case "log":
		body.Mass = 22
		log, pose := cylinder(logRadius, logLength), offset(ground, up.Mul(logRadius))
		pose.Rotation = ground.Rotation.Mul(aboutZ(90))
		lid := p.add(thing{at: at, solid: log, body: body}, pose, Appearance{Model: "log", Size: log.size})
		// It lies across, and shows on both sides.
		return Cache{Lid: lid, Shut: true}, physics.Pose{Position: ground.Apply(up.Mul(0.12)), Rotation: ground.Rotation.Mul(aboutX(82))}
	case "nest":
		const bowl = 0.2
		body.Mass = 7
		branch := &solid{size: Vec3{2 * nestRadius, branchHeight, 2 * nestRadius}, pieces: []piece{
			{cylinder(branchFoot, branchHeight), origin, 6},
			{cylinder(nestRadius, bowl), standing(up.Mul((branchHeight-bowl)/2), 0), 1},
		}}
		pose := offset(ground, up.Mul(branchHeight/2))
		lid := p.add(thing{at: at, solid: branch, body: body}, pose, Appearance{Model: "nest", Size: branch.size})
		return Cache{Lid: lid, Nest: true, Shut: true}, nested(pose)
	default:
		return Cache{Lid: Nothing}, carrot
	}
}

// nested is where a carrot sits on a branch.
func nested(branch physics.Pose) physics.Pose { return offset(branch, up.Mul(branchHeight/2+0.3)) }

func (c *Cache) tick(g *Game, f *Food) {
	if c.Flight != (Vec3{}) {
		c.fall(g, f)
	}
	if !c.Shut {
		return
	}
	const aside, spilling, nearby = logRadius + 0.3, 0.6, 2 // metres; the cosine of its lean; metres
	lid, carrot := &g.state.Entities[c.Lid], g.state.Entities[f.Root].Position
	advice := "Push the log off the golden carrot"
	if c.Nest {
		advice = "Push the branch over, to tip the nest"
		if !lid.Asleep {
			f.move(g, nested(lid.Pose))
		}
		c.Shut = lid.Rotation.Rotate(up)[1] > spilling
	} else {
		from := lid.Local(carrot)
		c.Shut = physics.Flat(from).Len() < aside && abs(from[1]) < (logLength+aside)/2
	}
	if !c.Shut {
		const hop = 2.5 // metres a second
		c.Flight = physics.Flat(lid.Velocity).Mul(float32(truth(c.Nest))).Add(up.Mul(hop))
		g.emit(Event{Kind: Freed, A: f.Root, B: c.Lid, Point: carrot})
	} else if g.state.anyone(func(p *Player) bool { return physics.Flat(p.Position.Sub(carrot)).Len() < nearby }) {
		g.remind(advice, 0)
	}
}

// fall lets a freed carrot hop, right itself, and stick in the scenery.
func (c *Cache) fall(g *Game, f *Food) {
	const showing, berth, righting = 0.18, 0.36, 0.12 // metres from the ground to its middle, and from a wall; of the way, each tick
	pose := g.state.Entities[f.Root].Pose
	c.Flight = c.Flight.Add(g.Gravity().Mul(TickSeconds))
	if g.walledOff(pose.Position, physics.Unit(physics.Flat(c.Flight)).Mul(berth)) {
		c.Flight = up.Mul(c.Flight[1])
	}
	if c.Flight[1] < -plummeting || c.Flight[1] < 0 && g.walledOff(pose.Position, up.Mul(c.Flight[1]*TickSeconds-showing)) {
		c.Flight = Vec3{}
	}
	pose.Rotation = physics.Between(pose, standing(pose.Position, 0), righting).Rotation
	pose.Position = pose.Position.Add(c.Flight.Mul(TickSeconds))
	f.move(g, pose)
}

func (c *Cache) reset(g *Game) {
	if c.Lid != Nothing && !g.state.Entities[c.Lid].Gone {
		c.Shut, c.Flight = true, Vec3{}
		g.place(c.Lid, g.plan.start.Entities[c.Lid].BodyState)
	}
}
