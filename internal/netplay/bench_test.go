package netplay

import (
	"testing"

	"tumbler/internal/netplay/protocol"
)

// BenchmarkSheet is what co-op adds to every second tick, beside the tick itself.
func BenchmarkSheet(b *testing.B) {
	for _, name := range []string{"the-lock", "meadow"} {
		m, err := newMatch(levelOf(b, name), 0)
		must(b, err)
		b.Cleanup(m.game.Close)
		var u protocol.Update
		for part, do := range map[string]func(){
			"tick":  func() { must(b, m.game.Step()) },
			"write": func() { m.sample(1) },
			"since": func() { m.sheet.Since(1, &u) },
			"read":  func() { m.sheet.Read(&protocol.Glance{State: m.game.State()}) },
		} {
			b.Run(name+"/"+part, func(b *testing.B) {
				for b.Loop() {
					do()
				}
				b.ReportMetric(float64(len(m.game.State().Entities)), "entities")
			})
		}
	}
}
