package kit

import "tumbler/assets/mesh"

// planking lays thick planks across the longer side.
func (j job) planking(p pen, colour mesh.Colour) {
	if min(j.x, j.z) < 0.8 {
		p.With(wood(colour)).Box(j.x, j.y, j.z)
		return
	}
	j, p = j.lengthwise(p)
	count, each := fit(j.x, 0.42, 96)
	lengths, long := fit(j.z, 4, 8)
	for i := range count {
		from := -j.z / 2
		for k := range lengths {
			to := j.z / 2
			if k < lengths-1 {
				to = long*(float32(k)+0.75+float32(i%2)/2) - j.z/2
			}
			plank := p.At(middleOf(i, count, each), 0, (from+to)/2)
			plank.With(wood(colour.Mixed(granite, 0.45*j.dice.Float32()))).Shaded(j.vary(0.1)).Box(each, j.y, to-from)
			for nail := 0; nail < 4 && !p.Coarse(); nail++ {
				head := plank.At(middleOf(nail%2, 2, each*0.45), j.y/2+0.002, middleOf(nail/2, 2, to-from-0.3))
				head.Pitch(-90).Roll(45).With(iron).Coarsely().Tile(0.045, 0.045)
			}
			from = to
		}
	}
}

// deck is a wharf's planks, on joists.
func (j job) deck(p pen) {
	thick := min(0.12, j.y/2)
	j.sized(j.x, thick, j.z).planking(p.At(0, (j.y-thick)/2, 0), j.colour(oak))
	j, p = j.lengthwise(p)
	joist, under := min(0.26, j.z/4), p.At(0, -thick/2, 0).With(wood(tar))
	gaps, each := fit(j.z-joist, 1.5, 24)
	for i := range gaps + 1 {
		under.At(0, 0, middleOf(i, gaps+1, each)).Box(j.x*0.998, j.y-thick, joist*0.9)
	}
	gaps, each = fit(j.x-joist, 2.5, 24)
	for i := range gaps + 1 {
		under.At(middleOf(i, gaps+1, each), 0, 0).Shaded(1.2).Box(joist, (j.y-thick)*0.8, j.z)
	}
	// No light shows between the planks.
	under.At(0, (j.y-thick)/2, 0).Coarsely().Box(j.x*0.99, thick/2, j.z*0.99)
}

// beam is a squared timber, with bolted straps.
func (j job) beam(p pen) {
	j, p = j.alongLongest(p)
	strap, proud := min(0.14, j.x/8), min(0.016, j.y/8, j.z/8)
	p.With(wood(j.colour(oak.Mixed(tar, 0.45)))).Box(j.x, j.y-proud, j.z-proud)
	gaps, each := fit(j.x-4*strap, 2.6, 16)
	for i := range gaps + 1 {
		band := p.At(middleOf(i, gaps+1, each), 0, 0).With(iron)
		band.Box(strap, j.y, j.z)
		if !p.Coarse() {
			eachSide(band.Roll(90), j.y, j.z, func(face pen, _ float32) {
				face.Pitch(90).Shaded(1.5).Lathe(6, vec2{strap * 0.28, 0}, vec2{0, proud / 2})
			})
		}
	}
}

// truss is four chords, with posts and zigzag braces between them.
func (j job) truss(p pen) {
	j, p = j.alongLongest(p)
	chord, timber := min(max(j.y, j.z)*0.16, min(j.y, j.z)*0.4, 0.4), j.colour(oak.Mixed(tar, 0.3))
	bays, each := fit(j.x-chord, max(j.y, j.z), 32)
	across := j.z
	// On its side, the girder is a mast whose faces eachSide can visit.
	eachSide(p.Roll(90), j.y, j.z, func(face pen, width float32) {
		face, half := face.At(0, 0, -chord/2).With(wood(timber)), (width-chord)/2
		face.At(half, 0, 0).Box(chord, j.x, chord)
		for i := range bays + 1 {
			y, lean := middleOf(i, bays+1, each), half*float32(i%2*2-1)
			if across > 3*chord || width > 3*chord {
				spar(face.Shaded(j.vary(0.1)), vec3{-half, y, 0}, vec3{half, y, 0}, chord*0.7)
			}
			if i < bays && width > 3*chord {
				spar(face.Shaded(1.2*j.vary(0.1)), vec3{lean, y, 0}, vec3{-lean, y + each, 0}, chord*0.6)
			}
			face.At(lean, y, chord/2+0.006).With(iron).Coarsely().Tile(chord*0.9, chord*0.9)
		}
	})
}

// fence is posts with a rail on top, and ropes slung below.
func (j job) fence(p pen) {
	j, p = j.lengthwise(p)
	post, timber := min(j.z, 0.22, j.x/4, j.y/3), j.colour(oak)
	gaps, each := fit(j.x-post, 1.9, 32)
	p.At(0, j.y/2-post*0.55, 0).With(wood(timber)).Box(j.x-post/2, post*0.5, post*0.6)
	for i := range gaps + 1 {
		at := p.At(middleOf(i, gaps+1, each), 0, 0)
		at.Yaw(j.stray(7)).With(wood(timber.Mixed(tar, 0.6))).Shaded(j.vary(0.1)).Box(post*0.85, j.y, post*0.85)
		for _, y := range [...]float32{j.y * 0.14, -j.y * 0.18} {
			rope, sag := at.At(0, y, 0).With(felt(ochre)), j.y*0.1*j.vary(0.4)
			rope.Coarsely().Box(post, post*0.4, post)
			if i < gaps {
				cordage(rope, post*0.13, vec3{}, vec3{each * 0.22, -sag * 0.7, 0}, vec3{each / 2, -sag, 0}, vec3{each * 0.78, -sag * 0.7, 0}, vec3{each, 0, 0})
			}
		}
	}
}
