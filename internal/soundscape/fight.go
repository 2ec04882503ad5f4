package soundscape

import (
	"math"

	"tumbler/game"
	"tumbler/internal/audio"
)

// blow is how an event of a fight sounds.
type blow struct {
	clip, caption string
	near          float32 // metres; zero for what is the player's own, and so has no place
	rest          int     // ticks before the next of its kind is heard, since they come in hundreds
}

var blows = map[game.EventKind]blow{
	game.Fired:      {clip: "stream"},
	game.Blasted:    {clip: "volley"},
	game.Ricocheted: {clip: "ricochet", near: 7, rest: 3},
	game.Dented:     {clip: "dent", near: 14, rest: 4},
	game.Slew:       {clip: "scrap", near: 12, rest: 3},
	game.Arrived:    {clip: "hive", caption: "A hive comes down", near: 30, rest: 20},
	game.Wrecked:    {clip: "wreck", caption: "A hive bursts", near: 25},
	game.Surged:     {clip: "surge", caption: "A new wave"},
	game.Hurt:       {clip: "sting", caption: "You are stung", near: near},
	game.Mended:     {clip: "mend", caption: "The core mends you", near: 10, rest: 60},
	game.AirJumped:  {clip: "vault"},
	game.Vaulted:    {clip: "soar"},
	game.Slammed:    {clip: "slam"},
	game.Overran:    {clip: "overrun", caption: "The core goes out"},
}

func (s *Soundscape) hearBlow(e *game.Event) {
	b, w := blows[e.Kind], s.world
	if w.ticks < w.rested[e.Kind] {
		return
	}
	w.rested[e.Kind] = w.ticks + b.rest
	tone := audio.Tone{Gain: 1}
	if b.near > 0 {
		tone.Place = audio.Place{At: e.Point, Near: b.near}
	}
	s.play(b.clip, tone, 0)
	s.caption(b.caption, tone.Place)
}

// hearSwarm is one drone, from the side on which most of it is near. The powers of so many wings add
// up, each as the inverse square of its distance, and a sample of them stands for all.
func (s *Soundscape) hearSwarm() {
	const (
		source       = math.MinInt + 1
		samples      = 512
		nearest      = 2        // metres within which one is at its loudest
		half, warned = 2.5, 0.8 // the power at which the drone has half its gain, and at which it has a caption
	)
	swarmers := s.world.state.Swarmers
	stride := len(swarmers)/samples + 1
	var power float32
	var side vec3
	for i := 0; i < len(swarmers); i += stride {
		away := swarmers[i].Position.Sub(s.listener.At)
		square := max(away.LenSqr(), nearest*nearest)
		share := float32(stride) * nearest * nearest / square
		power, side = power+share, side.Add(away.Mul(share/float32(math.Sqrt(float64(square)))))
	}
	if power == 0 {
		return
	}
	// A swarm that is all round has no side, and so is heard from within the head.
	place := audio.Place{At: s.listener.At.Add(side.Mul(1 / power)), Near: near}
	loud := math.Sqrt(float64(power)) / (math.Sqrt(float64(power)) + half)
	s.hum(source, s.bank.builtIn["swarm"], audio.Tone{Gain: 1.5 * loud, Pitch: 0.88 + 0.3*loud, Muffle: 0.5 * (1 - loud), Place: place})
	if power > warned {
		s.caption("The swarm drones", place)
	}
}

// hearHeart beats while health is low, and twice as fast at half of that.
func (s *Soundscape) hearHeart() {
	state, beat := s.world.state, game.HeartbeatTicks
	if state.Health.Share < game.LowHealth/2 {
		beat /= 2
	}
	if state.Health.On && state.InPlay() && state.Health.Share < game.LowHealth && state.Time%beat == 0 {
		s.playExactly(s.bank.builtIn["heartbeat"], audio.Tone{Gain: 1.2 - float64(state.Health.Share)}, 0)
		s.caption("Your heart pounds", audio.Place{})
	}
}
