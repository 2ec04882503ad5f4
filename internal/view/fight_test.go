package view

import (
	"math"
	"testing"

	"tumbler/game"
	"tumbler/game/swarm"
	"tumbler/gfx/particle"
)

const besieged = `player = { health = 100 }
	gun = {}
	swarm = {}
	sky = { sun = [10, 30], wheel = 20, light = "#ffffff", wounded = "#ff0000" }
	body = [` + floor + `]`

func TestTheSunWheelsAndKeepsItsHeight(t *testing.T) {
	yaw, pitch := game.Bearing(newStage(t, besieged).play(90, game.Input{}).Sun.Direction)
	if math.Abs(yaw-(10+20*1.5)) > 0.4 || math.Abs(pitch-30) > 0.01 {
		t.Errorf("after 1.5 s it is at %v, %v", yaw, pitch)
	}
}

func TestAStingPartsTheColoursAndReddensTheSun(t *testing.T) {
	s := newStage(t, besieged)
	green := s.play(1, game.Input{}).Sun.Diffuse[1]
	for range 3 {
		s.state.Swarmers = append(s.state.Swarmers, swarm.Beetle.Hatch(0, s.state.Players[0].Eye, vec3{}))
		if f := s.play(3, game.Input{}); f.Effects.Aberration < 0.03 {
			t.Errorf("the effects are %+v", f.Effects)
		}
		f := s.play(game.GraceTicks, game.Input{})
		if f.Sun.Diffuse[1] > 0.7*green || f.Sun.Diffuse[0] < green || f.Effects.Aberration > 0 {
			t.Errorf("at a health of %v the sun is %v, and the effects are %+v", s.state.Health.Share, f.Sun.Diffuse, f.Effects)
		}
		green = f.Sun.Diffuse[1]
	}
}

func TestSwarmersAndShotsMoveEvenlyThroughATick(t *testing.T) {
	s := newStage(t, besieged)
	s.state.Swarmers = append(s.state.Swarmers, swarm.Wasp.Hatch(0, vec3{30, 5, 0}, vec3{}))
	s.Taste.Particles, s.Taste.Flashes = false, false
	s.play(1, game.Input{Buttons: game.Throw})
	at := func(share float32) [2]vec3 {
		if err := s.Compose(&s.frame, share, s.Aim()); err != nil {
			t.Fatal(err)
		}
		flock := s.frame.Flocks[swarm.Wasp]
		return [...]vec3{flock.Fliers[0].Position.Sub(flock.Fliers[0].Velocity.Mul(flock.SecondsAgo)), s.frame.Sprites[particle.Gleam][0].Position}
	}
	s.play(20, game.Input{})
	last := at(1)
	s.play(1, game.Input{})
	for i, from := range last {
		way := at(1)[i].Sub(from)
		if way.Len() < 0.01 || at(0)[i].Sub(from).Len() > 1e-4 || at(0.25)[i].Sub(from.Add(way.Mul(0.25))).Len() > 1e-4 {
			t.Errorf("number %d goes from %v by %v, %v and %v", i, from, at(0)[i], at(0.25)[i], at(1)[i])
		}
	}
}

func TestWhatAFightThrowsOffIsBounded(t *testing.T) {
	s := newStage(t, besieged)
	for range 5000 {
		s.particles.fray.answer(&game.Event{Kind: game.Slew, Point: vec3{0, 2, -9}}, s.Scene)
	}
	if count := len(s.play(1, game.Input{}).Sprites[particle.Cube]); count != mostOfASpray {
		t.Errorf("there are %d scraps", count)
	}
}
