package kit

import "tumbler/assets/mesh"

// banner hangs in folds from its top, with a cog's wheel for a device.
func (j job) banner(p pen) {
	const columns, rows = 12, 6
	w, h := j.x/2, j.y/2
	fold := min(j.z*0.3, w*0.06)
	at := func(column, row int) vec3 {
		across, down := 2*float32(column)/columns-1, float32(row)/rows
		point := w * 0.7 * max(across, -across) // the hem comes to one in the middle
		hem := min(w*0.13, h/4)
		y := h - down*(j.y-point-hem)
		if row > rows {
			down, y = 1, point-h
		}
		return vec3{across * w, y, fold * down * mesh.Round(across * 450)[0]}
	}
	for i := range columns * (rows + 1) {
		column, row := i%columns, i/columns
		cloth := p.With(felt(j.colour(plum)))
		if column == 0 || column == columns-1 || row == rows {
			cloth = p.With(felt(pine))
		}
		sheet(cloth, at(column, row), at(column, row+1), at(column+1, row))
		sheet(cloth, at(column+1, row), at(column, row+1), at(column+1, row+1))
	}
	device := p.At(0, h*0.2, fold*0.4).With(felt(pine))
	device.Ring(w*0.25, w*0.45, fold+0.01)
	for i := range 8 {
		device.Roll(45*float32(i)).At(0, w*0.5, 0).Box(w*0.18, w*0.2, fold+0.006)
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.05 * (h - at[1]) })
	p.At(0, h, 0).Roll(90).With(brass).Capsule(0.04, j.x+0.3)
}

// bunting is strung between the two top corners of its size, and sags to its bottom.
func (j job) bunting(p pen) {
	count, each := fit(j.x, 0.5, mostTiles)
	drop := min(each*0.85, j.y/2)
	cord := func(x float32) vec3 { return vec3{x, j.y/2 - (j.y-drop)*(1-4*x*x/(j.x*j.x)), 0} }
	colours := [...]mesh.Colour{j.colour(plum), cream, sage, pine, clay}
	for i := range count {
		middle := middleOf(i, count, each)
		from, to, thick := cord(middle-each/2), cord(middle+each/2), vec3{0, 0.025, 0}
		sheet(p.With(felt(walnut)), from, to, to.Add(thick))
		sheet(p.With(felt(walnut)), from, to.Add(thick), from.Add(thick))
		sheet(p.With(felt(colours[i%len(colours)])), cord(middle-each*0.4), cord(middle).Add(vec3{0, -drop, drop * 0.4 * (j.vary(1) - 1)}), cord(middle+each*0.4))
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.35*(j.y/2-at[1]) + 1.2*max(cord(at[0])[1]-at[1], 0) })
}

// pennant flies from the top of a pole, which stands at the pen.
func pennant(p pen, height float32, colour mesh.Colour) {
	const lengths = 5
	p.At(0, height/2, 0).With(iron).Rod(height*0.02, height)
	edge := func(i int, side float32) vec3 {
		out := float32(i) / lengths
		return vec3{out * height, height * (0.8 + side*0.18*(1-out) - 0.1*out*out), height * 0.06 * mesh.Round(out * 500)[1]}
	}
	rework(p, func() {
		for i := range lengths {
			sheet(p.With(felt(colour)), edge(i, 1), edge(i, -1), edge(i+1, 1))
			sheet(p.With(felt(colour)), edge(i+1, 1), edge(i, -1), edge(i+1, -1))
		}
	}, func(v *mesh.Vertex) { v.Sway = 0.9 * v.Position[0] })
}

func (j job) rug(p pen) {
	for i, colour := range [...]mesh.Colour{j.colour(plum), pine, j.colour(plum).Scaled(1.1)} {
		border := min(0.12, min(j.x, j.z)/8) * float32(i*(5-i))
		p.With(felt(colour)).Box(j.x-border/2, j.y+0.004*float32(i), j.z-border/2)
	}
}
