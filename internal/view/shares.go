package view

// A share goes from 0 to 1.

func clamped(share float32) float32 { return min(max(share, 0), 1) }

// ramp is the share of the way that a value has gone from low to high.
func ramp(value, low, high float32) float32 { return clamped((value - low) / (high - low)) }

// eased starts and ends a move gently.
func eased(share float32) float32 { return share * share * (3 - 2*share) }

func between(from, to vec3, share float32) vec3 { return from.Add(to.Sub(from).Mul(share)) }

func only[T int | float32](wanted bool, strength T) T {
	if wanted {
		return strength
	}
	return 0
}
