package main

// material is how things made of it ring.
type material struct {
	name         string
	shape        func(d dice, lowest, loss float64) body
	small, large float64 // hertz: the lowest mode of a thing of about 1 kg, and of about 20
	loss         float64
	contact      float64 // seconds, for the small one
	grit         float64 // the noise of its surface, against its ring
	rasp         float64 // hertz: where that noise lies
	loudness     float64
}

var (
	wood  = material{"wood", dice.box, 390, 135, 0.03, 0.0004, 0.16, 1800, -15}
	stone = material{"stone", dice.box, 950, 310, 0.035, 0.00022, 0.45, 2800, -17}
	metal = material{"metal", dice.panel, 640, 205, 0.003, 0.00012, 0.1, 4200, -17}
	glass = material{"glass", dice.bowl, 1900, 840, 0.002, 0.00012, 0.1, 6000, -19}
	felt  = material{"felt", dice.box, 170, 95, 0.25, 0.003, 0.4, 520, -20}
)

func materialSounds() (recipes []recipe) {
	for _, m := range []material{wood, stone, metal, glass, felt} {
		recipes = append(recipes,
			recipe{"knock-" + m.name, 3, m.loudness - 3, mono(func(d dice) wave { return m.knock(d).placed() })},
			recipe{"thud-" + m.name, 3, m.loudness, mono(func(d dice) wave { return m.thud(d).placed() })},
			recipe{"step-" + m.name, 5, m.loudness - 10, mono(m.step)},
			recipe{"roll-" + m.name, 0, m.loudness - 5, mono(m.roll)},
			recipe{"slide-" + m.name, 0, m.loudness - 8, mono(m.slide)},
		)
	}
	return recipes
}

func (m material) hit(d dice, lowest, loss, contact float64) wave {
	return m.shape(d, d.about(lowest, 0.06), loss).struck(contact).add(0, m.grit, d.puff(4*contact+0.001, m.rasp/3, m.rasp*2))
}

// knock is a small thing's impact.
func (m material) knock(d dice) wave { return m.hit(d, m.small, m.loss, m.contact) }

// thud is a large thing's. It shakes the ground, which damps it, and never lands quite flat, so a
// corner follows.
func (m material) thud(d dice) wave {
	m.loss += 0.002
	return m.hit(d, m.large, m.loss, 2*m.contact).
		add(0, 0.6, d.thump(72)).
		add(d.between(0.018, 0.04), 0.25, m.hit(d, m.large, m.loss, 2*m.contact))
}

func (d dice) thump(hertz float64) wave {
	return body{{d.about(hertz, 0.1), 0.2, 1}, {d.about(1.7*hertz, 0.1), 0.25, 0.7}}.struck(0.004)
}

// step is a heel, a toe and a scuff, on a floor that the foot itself damps.
func (m material) step(d dice) wave {
	loss, toe := max(2*m.loss, 0.015), d.between(0.045, 0.07)
	return m.hit(d, m.large*1.15, loss, m.contact+0.0007).
		add(0, 0.4, d.thump(105)).
		add(toe, d.between(0.3, 0.45), m.hit(d, m.large*1.4, loss, m.contact+0.0005)).
		add(toe/2, m.grit/3, d.puff(0.018, m.rasp/2, m.rasp*1.5)).placed()
}

const rubbingSeconds = 3

// roll is a rumble of soft bumps, which comes and goes as the thing turns.
func (m material) roll(d dice) wave {
	turning := d.wander(rubbingSeconds, 14)
	force := d.patter(rubbingSeconds, 350, m.contact+0.0006).shaped(func(t float64) float64 { return 1 + 0.7*turning(t) })
	return m.shape(d, m.large, max(m.loss, 0.02)).ring(force).unit().
		add(0, 0.7, force.band(60, 260).unit()).looped(rubbingSeconds)
}

// slide is a hiss of tiny catches, coloured by the body.
func (m material) slide(d dice) wave {
	catching := d.wander(rubbingSeconds, 60)
	force := d.patter(rubbingSeconds, 3000, 0.0002).shaped(func(t float64) float64 { return 1 + 0.8*catching(t) })
	return m.shape(d, m.large, max(2*m.loss, 0.015)).ring(force).band(80, m.rasp).unit().
		add(0, 0.55, force.band(m.rasp/3, m.rasp).unit()).looped(rubbingSeconds)
}
