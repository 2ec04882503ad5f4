package app

import (
	"fmt"
	"time"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/internal/ui"
)

// meter is the frame rate and the statistics, averaged over long enough to be read.
type meter struct {
	rate int
	rows []ui.Row

	detailed             bool
	stats                gfx.Stats
	frames, ticks, awake int
	time, tickTime       time.Duration
}

func (m *meter) ticked(g *game.Game, took time.Duration) {
	if m.ticks, m.tickTime = m.ticks+1, m.tickTime+took; m.detailed {
		m.awake = g.Awake()
	}
}

func (m *meter) drew(stats *gfx.Stats) { m.frames, m.stats = m.frames+1, *stats }

func (m *meter) update(elapsed time.Duration, detailed bool) {
	const period = time.Second / 2
	if m.time, m.detailed = m.time+elapsed, detailed; m.time < period {
		return
	}
	frame, tick := m.time.Seconds()/float64(max(m.frames, 1)), m.tickTime.Seconds()/float64(max(m.ticks, 1))
	if m.rate = int(1/frame + 0.5); detailed {
		tally := func(name string, t gfx.Tally) ui.Row {
			return ui.Row{Name: name, Value: fmt.Sprintf("%d drawn, %d culled", t.Drawn, t.Culled)}
		}
		m.rows = append(m.rows[:0],
			ui.Row{Name: "Frame", Value: fmt.Sprintf("%.1f ms, %d a second", frame*1000, m.rate)},
			ui.Row{Name: "Tick", Value: fmt.Sprintf("%.3f ms", tick*1000)},
			ui.Row{Name: "Bodies awake", Value: fmt.Sprint(m.awake)},
			ui.Row{Name: "Draws", Value: fmt.Sprint(m.stats.Draws)},
			ui.Row{Name: "Triangles", Value: fmt.Sprint(m.stats.Triangles)},
			tally("Camera", m.stats.Camera), tally("Shadows", m.stats.Shadows), tally("Mirrors", m.stats.Mirrors), tally("Particles", m.stats.Particles), tally("Swarm", m.stats.Flocks))
	}
	m.frames, m.ticks, m.time, m.tickTime = 0, 0, 0, 0
}
