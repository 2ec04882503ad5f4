package kit

var upwards = vec3{0, 1, 0}

// unit is a vector's direction, or up if it has none.
func unit(v vec3) vec3 {
	if length := v.Len(); length > 1e-12 {
		return v.Mul(1 / length)
	}
	return upwards
}

func stretched(v, by vec3) vec3 { return vec3{v[0] * by[0], v[1] * by[1], v[2] * by[2]} }

func shrunk(v, by vec3) vec3 { return vec3{v[0] / by[0], v[1] / by[1], v[2] / by[2]} }

func between(from, to vec3, share float32) vec3 { return from.Add(to.Sub(from).Mul(share)) }

// clamped keeps a share between 0 and 1.
func clamped(share float32) float32 { return min(max(share, 0), 1) }

// enlarged scales an outline in place.
func enlarged(outline []vec2, x, y float32) []vec2 {
	for i, at := range outline {
		outline[i] = vec2{at[0] * x, at[1] * y}
	}
	return outline
}
