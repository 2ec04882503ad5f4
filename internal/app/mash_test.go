package app

import (
	"flag"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
	"tumbler/internal/input"
)

var mashSeconds = flag.Int("mash", 0, "mash every built-in level for this many seconds, and not just three of them briefly")

// The soak tries the rules alone. This takes random play through the picture, the HUD and the sound as well.
func TestMashingTheButtonsBreaksNothing(t *testing.T) {
	names, seconds := []string{"sluice", "catch", "forage"}, 10
	if *mashSeconds > 0 {
		names, seconds = catalog.Names(), *mashSeconds
	}
	for i, name := range names {
		t.Run(name, func(t *testing.T) {
			newHome(t)
			level, err := catalog.Open(name)
			must(t, err)
			p, dice := sitDown(t, Play(level)), rand.New(rand.NewPCG(uint64(i), uint64(seconds)))
			for range seconds / 5 {
				p.startPartWay(level, dice.IntN(25*game.TicksPerSecond))
				for range 5 * game.TicksPerSecond {
					p.mash(dice)
				}
			}
		})
	}
}

// startPartWay restarts, and follows the level's script for some ticks.
func (p *player) startPartWay(level catalog.Level, ticks int) {
	if _, is := p.stage.(*playing); !is || p.sheets.top() != nil {
		p.goTo(Play(level))
		p.settle()
	}
	stage := p.playing()
	way, err := level.Script(level.MainScript())
	must(p.t, err)
	must(p.t, stage.tick(p.App, game.Input{Buttons: game.Restart}))
	// With a seed of the player's own it may go astray, which does as well.
	_ = script.Run(way, stage.game, ticks, func(in ...game.Input) error { return stage.tick(p.App, in[0]) })
}

// mash plays a frame in which buttons come and go at random, and fails if its picture is not made of numbers.
func (p *player) mash(dice *rand.Rand) {
	const often, seldom = "w w a s d space e e left_shift left_ctrl mouse_left mouse_right", "r r h t g f k n tab escape escape enter 3 wheel_up f1 f2"
	for odds, names := range [...]string{often, seldom} {
		if buttons := strings.Fields(names); dice.IntN(4+36*odds) == 0 {
			if b := input.Button(buttons[dice.IntN(len(buttons))]); p.events.Down[b] {
				p.events.Release(b)
			} else if odds == 0 || b == "r" {
				p.events.Press(b)
			} else {
				p.events.Tap(b)
			}
		}
	}
	if stage, is := p.stage.(*playing); is && dice.IntN(20) == 0 {
		stage.controls.yaw, stage.controls.pitch = stage.controls.yaw+60*dice.NormFloat64(), 70*dice.Float64()-45
	}
	p.frames(1)
	sum := p.frame.Camera.Eye.Add(p.frame.Camera.Direction)
	for _, in := range p.frame.Instances {
		sum = sum.Add(in.Position).Add(in.Rotation.V).Add(in.Scale)
	}
	if length := float64(sum.Len()); math.IsNaN(length) || math.IsInf(length, 0) {
		p.t.Fatalf("something in the picture is nowhere, where the screen says: %s", p.words())
	}
}
