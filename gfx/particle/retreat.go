package particle

// Retreat goes back by some seconds. No path is kept, so each particle heads straight for where it
// was born, and others appear where a whole life would have left them.
func (e *Emitter) Retreat(seconds float32, air *Air) {
	const steps, oldest = 8, 0.99
	for range e.due(seconds) {
		e.Burst(1)
		last := e.live[len(e.live)-1:]
		for range steps {
			e.move(last, oldest/last[0].ageing/steps, air)
		}
	}
	kept := e.live[:0]
	for _, p := range e.live {
		if lived := p.age / p.ageing; lived > seconds {
			p.vx, p.vy, p.vz = (p.x-p.cradle[0])/lived, (p.y-p.cradle[1])/lived, (p.z-p.cradle[2])/lived
			p.x, p.y, p.z = p.x-p.vx*seconds, p.y-p.vy*seconds, p.z-p.vz*seconds
			p.age, p.angle = max(p.age-p.ageing*seconds, 0), p.angle-p.spin*seconds
			kept = append(kept, p)
		}
	}
	e.live = kept
}
