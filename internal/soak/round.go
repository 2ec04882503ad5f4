package soak

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"tumbler/game"
	"tumbler/game/replay"
	"tumbler/internal/catalog"
	"tumbler/internal/recording"
)

// round is one game of random play, which is the same each time that it is played.
type round struct {
	level  catalog.Level
	leads  []lead
	seed   uint64
	number int
	ticks  int  // of random play
	long   bool // it is the one whose memory is weighed
}

type result struct {
	events   map[game.EventKind]int
	fault    error
	recorded []byte // if there is a fault, or the round is long and has yet to be verified
}

// try records only if it must, since that takes longer than the playing.
func (r round) try(thorough bool) result {
	played := r.play(thorough)
	switch {
	case played.fault != nil && !thorough:
		played.recorded = r.play(true).recorded
	case played.fault == nil && thorough && !r.long:
		if _, played.fault = verify(r.level, played.recorded, false); played.fault == nil {
			played.recorded = nil
		}
	}
	return played
}

func (r round) play(recorded bool) result {
	const scatter = 0x9e3779b97f4a7c15 // so that neighbouring seeds and rounds start far apart
	random := rand.New(rand.NewPCG(r.seed*scatter, uint64(r.number)*scatter))
	var way *lead
	options := game.Options{Seed: uint64(random.Int64()), Players: 1}
	if len(r.leads) > 0 && random.IntN(4) > 0 {
		way = &r.leads[random.IntN(len(r.leads))]
		options = way.script.Options()
	}
	g, err := game.New(&r.level.Level, options)
	if err != nil {
		return result{fault: err}
	}
	defer g.Close()
	o := &outing{game: g, play: g.Step, watch: newWatch(g), left: r.ticks, events: map[game.EventKind]int{}}
	var file replay.Buffer
	finish := func() error { return nil }
	if recorded {
		recorder, err := recording.StartInMemory(&file, r.level, g, options.Players)
		if err != nil {
			return result{fault: err}
		}
		o.play, finish = recorder.Step, recorder.Close
	}
	player := newPlayer(g, random)
	player.patient = r.long
	if err = o.wander(player, way); err != nil {
		err = fmt.Errorf("at tick %d, %w", o.ticks, err)
	}
	err = cmp.Or(err, safely(finish))
	return result{o.events, err, file.Bytes()}
}
