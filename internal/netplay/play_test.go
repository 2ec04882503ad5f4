package netplay

import (
	"math"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"tumbler/game"
	"tumbler/internal/netplay/netplaytest"
	"tumbler/internal/netplay/protocol"
	"tumbler/physics"
)

var perfect netplaytest.Conditions

func TestOwnMovementAnswersAtOnceAndComesTrue(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		p := s.join(netplaytest.Poor)
		s.play(60)
		from := p.own().Position
		p.input.Right = game.FullTilt
		if s.play(1); p.own().Position[0] <= from[0] || s.truth().Players[0].Position != from {
			s.Fatalf("in the first tick it went from %v to %v, and the server has %v", from, p.own().Position, s.truth().Players[0].Position)
		}
		s.play(10)
		const stride = game.WalkSpeed * game.TickSeconds
		for range 589 {
			was := p.own().Position[0]
			if s.play(1); math.Abs(float64(p.own().Position[0]-was)-stride) > stride/2 {
				s.Fatalf("at %v m it was jerked by %v", was, p.own().Position[0]-was-stride)
			}
		}
		p.input.Right = 0
		s.play(60)
		if shown, truth := p.own().Position, s.truth().Players[0].Position; shown.Sub(truth).Len() > 0.001 || math.Abs(float64(truth[0])-600*stride) > 0.5 {
			s.Errorf("after ten seconds' walk it is shown at %v, and is at %v", shown, truth)
		}
	})
}

func TestSlowFramesLoseNoWalking(t *testing.T) {
	for _, frame := range []struct{ ticks, takes int }{{4, 4}, {15, 15}, {15, 70}} {
		onStage(t, levelOf(t, yard), func(s *stage) {
			p, watcher := s.join(perfect), s.join(perfect)
			walked := 0
			for _, walks := range []bool{false, false, true, false, false, true, true, true, false, false, false, false, false, false, false, false} {
				for range frame.ticks {
					if p.input.Right = 0; walks {
						p.input.Right, walked = -game.FullTilt, walked+1
					}
					p.Step(p.input)
					watcher.Step(watcher.input)
				}
				time.Sleep(time.Duration(frame.takes) * tick)
			}
			want, truth := -float32(walked)*game.WalkSpeed*game.TickSeconds, s.truth().Players[0].Position
			if over := want - truth[0]; over < -0.15 || over > 0.15 && frame.ticks == frame.takes || over > -1.1*want {
				s.Errorf("at %+v it walked to %v, and not %v", frame, truth[0], want)
			}
			if own, seen := p.own().Position, watcher.State().Players[0].Position; own.Sub(truth).Len() > 0.01 || seen.Sub(truth).Len() > 0.01 {
				s.Errorf("at %+v it is at %v, thinks it is at %v, and is seen at %v", frame, truth, own, seen)
			}
		})
	}
}

func TestNoPressIsLostAndAJumpIsHeardOnce(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		p, other := s.join(netplaytest.Conditions{RoundTrip: netplaytest.Poor.RoundTrip, Loss: 0.25}), s.join(perfect)
		const jumps = 12
		for jump := range jumps {
			if s.press(p, game.Jump); p.heard(game.Jumped) != jump+1 {
				s.Fatalf("its jump %d was not heard in its own tick, and once", jump+1)
			}
			s.play(150)
		}
		if other.heard(game.Jumped) != jumps {
			s.Errorf("of %d jumps the other player heard %d", jumps, other.heard(game.Jumped))
		}
	})
}

func TestOthersMoveSmoothlyAndTimeRunsEvenly(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		watcher, walker := s.join(netplaytest.Poor), s.join(perfect)
		walker.input.Right = game.FullTilt
		s.play(180)
		const stride, ticks = game.WalkSpeed * game.TickSeconds, 900
		stumbles, seen := 0, watcher.State()
		for range ticks {
			was, then := seen.Players[1].Position[0], seen.Time
			if s.play(1); math.Abs(float64(seen.Players[1].Position[0]-was)-stride) > stride/4 {
				stumbles++
			}
			if seen.Time != then+1 {
				s.Fatalf("time went from %d to %d", then, seen.Time)
			}
		}
		if late := (s.truth().Players[1].Position[0] - seen.Players[1].Position[0]) / game.WalkSpeed; stumbles > ticks/50 || late > 0.25 {
			s.Errorf("it stumbled in %d ticks of %d, and is shown %v s late", stumbles, ticks, late)
		}
	})
}

func TestWhatIsCarriedStaysInFront(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		p := s.join(netplaytest.Poor)
		s.press(p, game.Use)
		s.until("it holds the crate", func() bool { return p.own().Grip.Held != game.Nothing })
		p.input = game.Input{Forward: game.FullTilt, Buttons: game.Sprint}
		s.play(60)
		for range 180 {
			s.play(1)
			if ahead := p.own().Position.Sub(p.Centre(p.own().Grip.Held)); p.Err() != nil || ahead[2] < 0.7 || physics.Flat(ahead).Len() > 1.5 {
				s.Fatalf("the crate is %v behind the player", ahead)
			}
		}
	})
}

func TestAPlayerStaysOnItsLift(t *testing.T) {
	const lift = `
format = 1
player = {}
body = [{ id = "lift", shape = "box", size = [9, 1, 9], at = [0, -0.5, 0], kinematic = true, velocity = [1, 2, 0] }]
`
	onStage(t, levelOf(t, lift), func(s *stage) {
		p := s.join(netplaytest.Poor)
		s.play(120)
		for range 300 {
			s.play(1)
			if off := p.own().Position.Sub(p.entity(s, "lift").Position).Sub(game.Vec3{0, 0.5, 0}); math.Abs(float64(off[1])) > 0.01 || off.Len() > 0.1 {
				s.Fatalf("its feet are %v off the middle", off)
			}
		}
	})
}

func TestAClientCanHearABallRoll(t *testing.T) {
	rolling := strings.Replace(yard, "body = [", `body = [{ id = "ball", shape = "sphere", radius = 0.5, at = [5, 0.5, 0], mass = 9, velocity = [2, 0, 0], spin = [0, 0, -229.2] },`, 1)
	onStage(t, levelOf(t, rolling), func(s *stage) {
		p := s.join(perfect)
		s.play(240)
		ball, _ := p.Find("ball")
		if rub, touching := p.Rub(ball); !touching || math.Abs(float64(rub.Rolling)-2) > 0.2 || rub.Sliding > 0.08 {
			s.Errorf("it rolls at 2 m/s without sliding, and that gave %+v", rub)
		}
	})
}

func TestOnlyTheLeaderRewindsRestartsOrChooses(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		first, second := s.join(perfect), s.join(perfect)
		s.play(120)
		second.client.Play("seesaw")
		s.press(second, game.Restart)
		s.press(second, game.Rewind|game.StopClock)
		if s.play(30); s.truth().Time < 150 || s.truth().Rewinds > 0 || s.truth().Clock != s.truth().Time || first.Over() {
			s.Fatalf("the second player had its way: %+v", s.truth().Status)
		}
		first.input.Buttons = game.Rewind
		s.until("the second sees the rewind", func() bool { return second.State().Rewinding.On })
		first.input.Buttons = 0
		s.until("it ends", func() bool { return !second.State().Rewinding.On })
		s.press(first, game.Restart)
		s.until("the second sees the restart", func() bool { return second.State().Time < 30 })

		first.client.Play("../../etc/passwd")
		s.play(10)
		first.client.Play("core")
		if s.play(10); first.Over() || !s.logged("core cannot be played together") {
			s.Fatalf("it left the level. The log: %s", &s.log)
		}
		first.client.Close()
		s.until("the second leads", func() bool { return second.client.News().Leader == 1 })
		s.players = s.players[1:]
		first.Close()
		for _, level := range [][2]string{{"seesaw", "seesaw"}, {protocol.Lobby, "yard.toml"}} {
			second.client.Play(level[0])
			s.until("the round is over", second.Over)
			if s.enter(second); second.Level.Name != level[1] || second.Level.BuiltIn != (level[0] == "seesaw") {
				s.Errorf("it asked for %s, and is in %s", level[0], second.Level.Name)
			}
		}
	})
}

func TestALatecomerSeesHowThingsStandAndWhatIsPointedAt(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		first := s.join(perfect)
		s.press(first, game.Use)
		first.input.Aim = game.AimAt(90, 20)
		s.play(40)
		s.press(first, game.Throw)
		s.play(300)
		late := s.join(netplaytest.Poor)
		s.play(30)
		id, _ := late.Find("crate")
		if shown, truth := late.entity(s, "crate"), s.truth().Entities[id]; truth.Position[0] > -3 || shown.Position.Sub(truth.Position).Len() > 0.001 || !shown.Rotation.OrientationEqualThreshold(truth.Rotation, 1e-6) {
			s.Errorf("the crate is shown at %v, and is at %v", shown.Pose, truth.Pose)
		}
		first.input.Aim = game.AimAt(180, 0)
		s.press(first, game.Point)
		s.until("the pointing is seen", func() bool { return late.heard(game.Pointed) > 0 })
		pointed := late.events[slices.IndexFunc(late.events, func(e game.Event) bool { return e.Kind == game.Pointed })]
		if pointed.A != 0 || pointed.Point.Sub(game.Vec3{0, 1.65, 12}).Len() > 0.03 {
			s.Errorf("it pointed at the wall, at the height of its eyes, and that gave %+v", pointed)
		}
	})
}

func TestAnyPlayerCanMakeAnEcho(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		first, second := s.join(perfect), s.join(netplaytest.Poor)
		second.input.Right = game.FullTilt
		s.play(60)
		second.input.Right = 0
		s.play(30)
		end := second.own().Position
		s.press(second, game.Echo)
		s.until("the first sees the echo end", func() bool { return first.State().Echoes()[0].Ended })
		s.play(30)
		s.press(first, game.Echo)
		s.until("there are two", func() bool { return second.State().EchoesMade() == 2 && !second.State().Rewinding.On })
		s.press(second, game.TakeBack)
		if s.play(240); second.State().EchoesMade() != 2 {
			s.Error("the second player took back the first's echo")
		}
		if echo := second.entity(s, "echo1"); echo.Position.Sub(end).Len() > 0.05 || second.own().Position[0] > 1 || first.State().Echoes()[0].Seat != 1 {
			s.Errorf("it had walked to %v. Its echo is at %v, and it is at %v", end, echo.Position, second.own().Position)
		}
	})
}

func TestANewPartyStartsAfreshWhereThePlayersMeet(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		last := s.join(perfect)
		last.client.Play("seesaw")
		s.until("the round is over", last.Over)
		s.enter(last)
		last.client.Close()
		s.play(10)
		if next := s.join(perfect); next.Level.Name != "yard.toml" || next.State().Time > 30 {
			s.Errorf("it came into %s, at tick %d", next.Level.Name, next.State().Time)
		}
	})
}

func TestAPlayerOutlastsANetworkThatIsDown(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		p := s.join(perfect)
		open, mended := p.client.open, time.Now().Add(silence+answer+time.Second)
		p.client.open = func(network, address string) (net.PacketConn, error) {
			if time.Now().Before(mended) {
				return nil, ErrGone
			}
			return open(network, address)
		}
		p.link.Cut.Store(true)
		s.until("it dials again", func() bool { return p.client.News().Redialling })
		p.link.Cut.Store(false)
		if s.until("it stops", func() bool { return !p.client.News().Redialling }); p.Err() != nil || p.Over() {
			s.Errorf("it has %v, or a new round", p.Err())
		}
	})
}

func TestAPlayerComesBackAfterADrop(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		staying, dropped := s.join(perfect), s.join(netplaytest.Poor)
		dropped.input.Right = game.FullTilt
		s.play(30)
		dropped.link.Cut.Store(true)
		s.play(120)
		if x := s.truth().Players[1].Position[0]; x > 0.8+game.WalkSpeed*(40+coasting)*game.TickSeconds {
			s.Errorf("unheard, it walked on to %v", x)
		}
		s.until("it is seen to have gone", func() bool { return !staying.State().Has(1) && dropped.client.News().Redialling })
		dropped.link.Cut.Store(false)
		s.until("it is back, and still walking", func() bool { return staying.State().Has(1) && staying.State().Players[1].Position[0] > 8 })
		if dropped.Over() || dropped.Err() != nil || staying.client.News().Names != [protocol.Seats]string{"Guest 1", "Guest 2"} {
			s.Errorf("it has %v, and the roster is %v", dropped.Err(), staying.client.News().Roster)
		}
	})
}
