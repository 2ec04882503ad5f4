package game

import (
	"tumbler/game/land"
	"tumbler/physics"
	"tumbler/wind"
)

// This file is how the air moves: the sky's wind, and the jets of fans.

// Jet is a round stream of air.
type Jet struct {
	From, Along   Vec3
	Radius, Reach float32
	Source        EntityID // the fan, or the sail that has turned a fan's jet

	speed, gusty float32
	gusts        wind.Gusts // which travel along X
	run          float32    // metres that the air has come before From
}

// Strength is its speed at some metres along its middle.
func (j *Jet) Strength(along float32) float32 {
	speed := j.speed * land.Ease(along, j.Reach, j.Reach*2/3)
	if j.gusty > 0 {
		speed *= 1 + j.gusty*(j.gusts.Share(j.run+along, 0)-1)
	}
	return speed
}

// at is its speed at a point if nothing is in the way, and how far the air has come.
func (j *Jet) at(point Vec3) (speed, along float32) {
	const fringe = 0.8 // of its radius
	way := point.Sub(j.From)
	along = way.Dot(j.Along)
	if share := land.Ease(way.Sub(j.Along.Mul(along)).Len(), j.Radius, fringe*j.Radius); share > 0 && along >= 0 {
		speed = share * j.Strength(along)
	}
	return speed, along
}

// air is what moves in one tick. It follows from the state.
type air struct {
	jets  []Jet
	gusts wind.Gusts
}

// Jets are those of the last tick, for reading until the next.
func (g *Game) Jets() []Jet { return g.air.jets }

// findJets lists each running fan's, and those that sails turn aside from them.
func (g *Game) findJets() {
	if countOf[*Fan](g.plan) == 0 && !g.level.Sky.Drags {
		return
	}
	g.air.jets, g.air.gusts = g.air.jets[:0], g.state.Weather.Field().Gusts()
	for fan := range partsOf[*Fan](g.plan, &g.state) {
		if fan.Running > 0 {
			g.air.jets = append(g.air.jets, fan.jet(&g.state))
		}
	}
	for _, jet := range g.air.jets {
		for _, sail := range g.plan.sails {
			if aside, turns := g.deflect(jet, sail); turns {
				g.air.jets = append(g.air.jets, aside)
			}
		}
	}
}

// deflect gives the jet that runs on along a sail, if one meets its middle at a slant.
func (g *Game) deflect(jet Jet, id EntityID) (aside Jet, turns bool) {
	const slantest, squarest = 0.97, 0.25 // the shares of its speed that a jet has along a sail
	sail, size := &g.state.Entities[id], g.plan.things[id].solid.size
	onward := alongFace(jet.Along, sail.Rotation.Rotate(Vec3{0, 0, 1}))
	share := onward.Len()
	speed, along := jet.at(sail.Position)
	meets := speed > 0 && share > squarest && share < slantest && !sail.Gone
	if !meets || g.sheltered(sail.Position, jet.Along.Mul(-along), id, jet.Source) {
		return Jet{}, false
	}
	jet.From, jet.Along, jet.Source = sail.Position, onward.Mul(1/share), id
	jet.Radius, jet.Reach = min(jet.Radius, min(size[0], size[1])/2), jet.Reach-along
	jet.speed, jet.run = jet.speed*share, along
	return jet, true
}

// AirAt is the air's velocity at a point, as an entity there feels it. That may be Nothing.
func (g *Game) AirAt(point Vec3, feeler EntityID) Vec3 { return g.airAt(point, feeler, true) }

// airAt leaves shelter out if it is not asked for, which takes no rays.
func (g *Game) airAt(point Vec3, feeler EntityID, shelter bool) (velocity Vec3) {
	const lee = 3          // metres behind a thing that are out of the sky's wind
	const fastestAir = 200 // metres a second, however many jets meet
	if mean := g.state.Weather.Wind; g.level.Sky.Drags && !(shelter && g.sheltered(point, physics.Unit(mean).Mul(-lee), feeler, Nothing)) {
		velocity = mean.Mul(g.air.gusts.Share(point[0], point[2]))
	}
	for i := range g.air.jets {
		jet := &g.air.jets[i]
		if speed, along := jet.at(point); speed > 0 && jet.Source != feeler && !(shelter && g.sheltered(point, jet.Along.Mul(-along), feeler, jet.Source)) {
			velocity = velocity.Add(jet.Along.Mul(speed))
		}
	}
	return physics.Limit(velocity, fastestAir)
}

// sheltered tells whether something solid lies upwind. Players give no shelter, and get none from what they carry.
func (g *Game) sheltered(point, upwind Vec3, feeler, source EntityID) bool {
	if upwind == (Vec3{}) {
		return false
	}
	player := g.PlayerOf(feeler)
	return g.blocked(physics.Ray{From: point, Motion: upwind}, playerLayer|walkerLayer|chainLayer|rubbleLayer, func(id EntityID) bool {
		return id != feeler && id != source && !g.plan.things[id].airy && (player < 0 || g.state.Players[player].Grip.Held != id)
	})
}
