package netplay

import (
	"flag"
	"math"
	"testing"
	"testing/synctest"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
	"tumbler/internal/netplay/netplaytest"
)

var everyRoom = flag.Bool("every-room", false, "measure the traffic of every level that can be shared")

// traffic is in bytes a second, both ways together and with headers: on average, and in the busiest second.
func (s *stage) traffic(p *player, seconds int, each func(tick int)) (mean, peak int64) {
	for second := range seconds {
		before := p.link.Bytes.Load()
		for tick := range game.TicksPerSecond {
			each(second*game.TicksPerSecond + tick)
			s.play(1)
		}
		spent := p.link.Bytes.Load() - before
		mean, peak = mean+spent/int64(seconds), max(peak, spent)
	}
	return mean, peak
}

func TestTrafficStaysWithinItsBounds(t *testing.T) {
	names, longest := []string{"dominoes"}, 4 // seconds
	if *everyRoom {
		names, longest = catalog.Names(), 60
	}
	for _, name := range names {
		level := levelOf(t, name)
		if Shareable(&level.Level) != nil {
			continue
		}
		onStage(t, level, func(s *stage) {
			s.join(perfect) // who plays the solution
			p := s.join(netplaytest.Poor)
			s.join(perfect)
			s.join(perfect)
			s.play(300)
			still, _ := s.traffic(p, 4, func(int) {})
			synctest.Wait()
			moving := s.server.table.match.sheet.News() > s.server.table.now-heartbeat
			solution := inputsOf(s, level)
			s.press(s.players[0], game.Restart)
			mean, peak := s.traffic(p, min(len(solution)/game.TicksPerSecond+1, longest), func(tick int) {
				s.players[0].input = solution[min(tick, len(solution)-1)]
				for _, other := range s.players[1:] { // who never stop looking round and hopping about
					swing := math.Sin(float64(tick) / 9)
					other.input = game.Input{Right: int8(30 * swing), Aim: game.AimAt(20*swing, 10*swing), Buttons: game.Jump * game.Buttons(tick/20%2)}
				}
			})
			s.Logf("%-14s %5d left alone (moving: %-5v) %6d in play, and at most %6d", name, still, moving, mean, peak)
			if must(s, p.Err()); peak > 30_000 || still > 2000 && !moving || moving && !*everyRoom {
				s.Fail()
			}
		})
	}
}

func inputsOf(t testing.TB, level catalog.Level) (inputs []game.Input) {
	main, err := level.Script(level.MainScript())
	must(t, err)
	g, err := level.Start(main)
	must(t, err)
	defer g.Close()
	must(t, script.Run(main, g, script.UntilDone, func(in ...game.Input) error {
		inputs = append(inputs, in[0])
		return g.Step(in...)
	}))
	return inputs
}

func TestTheBudgetHoldsHoweverMuchMoves(t *testing.T) {
	const hail = `
format = 1
player = {}
body = [{ shape = "box", size = [9, 1, 9], at = [0, -0.5, 0] }]
[[prefab]]
name = "ball"
body = [{ shape = "sphere", radius = 0.2, mass = 1, spin = [90, 0, 0], kinematic = true, velocity = [0, 1, 0] }]
[[group]]
prefab = "ball"
at = [20, 0, 20]
grid = { count = [20, 1, 20], step = [1, 1, 1] }
`
	onStage(t, levelOf(t, hail), func(s *stage) {
		p := s.join(netplaytest.Poor)
		mean, _ := s.traffic(p, 6, func(int) {})
		last := len(p.State().Entities) - 1
		if late := s.truth().Entities[last].Position[1] - p.State().Entities[last].Position[1]; mean > 30_000 || late > 1 {
			s.Errorf("it took %d bytes a second, and is %v s late", mean, late)
		}
	})
}
