package app

import (
	"fmt"
	"time"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/internal/view"
)

// meter is the statistics, averaged over long enough to be read.
type meter struct {
	shown bool
	rows  []view.Row

	frames, ticks, awake int
	frameTime, tickTime  time.Duration
}

func (m *meter) ticked(g *game.Game, took time.Duration) {
	if m.ticks, m.tickTime = m.ticks+1, m.tickTime+took; m.shown {
		m.awake = g.Awake()
	}
}

func (m *meter) update(elapsed time.Duration, stats *gfx.Stats) {
	const period = time.Second / 3
	if m.frames, m.frameTime = m.frames+1, m.frameTime+elapsed; m.frameTime < period {
		return
	}
	if m.shown {
		frame, tick := m.frameTime.Seconds()/float64(m.frames), m.tickTime.Seconds()/float64(max(m.ticks, 1))
		tally := func(name string, t gfx.Tally) view.Row {
			return view.Row{Name: name, Value: fmt.Sprintf("%d drawn, %d culled", t.Drawn, t.Culled)}
		}
		m.rows = append(m.rows[:0],
			view.Row{Name: "Frame", Value: fmt.Sprintf("%.1f ms, %.0f a second", frame*1000, 1/frame)},
			view.Row{Name: "Tick", Value: fmt.Sprintf("%.3f ms", tick*1000)},
			view.Row{Name: "Bodies awake", Value: fmt.Sprint(m.awake)},
			view.Row{Name: "Draws", Value: fmt.Sprint(stats.Draws)},
			view.Row{Name: "Triangles", Value: fmt.Sprint(stats.Triangles)},
			tally("Camera", stats.Camera), tally("Shadows", stats.Shadows), tally("Mirrors", stats.Mirrors), tally("Particles", stats.Particles))
	}
	*m = meter{shown: m.shown, rows: m.rows, awake: m.awake}
}
