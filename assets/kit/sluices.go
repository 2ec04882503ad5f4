package kit

// sluice stands on its sill. Its size is the opening's, and its posts go up to take the raised paddle.
func (j job) sluice(p pen) {
	const post = 0.16
	for _, side := range bothWays() {
		p.At(side*(j.x+post)/2, j.y, 0).With(paint(azure)).Box(post, 2*j.y+post, j.z*2.4)
		j.emblem(p.Yaw(90-90*side).At(0, 2*j.y+post, j.z*1.4), post*0.9)
	}
	p.At(0, 2*j.y+post, 0).With(wood(oak)).Box(j.x+3*post, 2*post, j.z*2.8)
	p.At(0, -post/2, 0).With(brass).Box(j.x+2*post, post, j.z*3.2)
}

// paddle stands on its lower edge.
func (j job) paddle(p pen) {
	count, each := fit(j.y, 0.22, 12)
	middle := p.At(0, j.y/2, 0)
	for i := range count {
		middle.At(0, middleOf(i, count, each), 0).With(wood(pine)).Shaded(j.vary(0.08)).Box(j.x, each, j.z)
	}
	p.At(0, j.y*1.25, 0).With(brass).Rod(0.03, j.y/2+0.4)
	for _, side := range bothWays() {
		middle.At(side*j.x*0.36, 0, 0).With(iron).Box(j.x*0.08, j.y, j.z*1.2)
		j.emblem(middle.Yaw(90-90*side).At(0, 0, j.z/2), j.x*0.22)
	}
}

// spout is a length of falling water along Z, in strands.
func (j job) spout(p pen) {
	const strands = 6
	p.Mesh().Material.Clearness = 0.3
	for i := range strands {
		water := shining(enamel(lagoon.Mixed(limewash, 0.3+0.25*float32(i*i%3))), 40)
		strand := p.At(middleOf(i, strands, j.x/strands), 0, 0).Pitch(90).With(water)
		for _, side := range bothFaces(strand) {
			side.At(0, 0, j.y*0.25).Grid(1, 1, j.x/strands, j.z)
		}
	}
	for _, side := range bothWays() {
		p.Yaw(90*side).At(0, 0, j.x/2).With(enamel(lagoon.Mixed(limewash, 0.6))).Grid(1, 1, j.z, j.y/2)
	}
}
