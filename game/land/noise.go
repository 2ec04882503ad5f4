package land

import "math"

// Noise rolls smoothly between about -1 and 1, with a swell to each unit. Each seed has its own.
func Noise(x, z float32, seed uint64) float32 {
	column, row := math.Floor(float64(x)), math.Floor(float64(z))
	u, v := x-float32(column), z-float32(row)
	corner := func(right, down int64) float32 { // a slope that passes through zero there
		bits := uint64(int64(column)+right)*0x9e3779b97f4a7c15 ^ uint64(int64(row)+down)*0xc2b2ae3d27d4eb4f ^ seed*0x165667b19e3779f9
		bits = (bits ^ bits>>32) * 0xd6e8feb86659fd93
		bits ^= bits >> 32
		return (float32(int16(bits))*(u-float32(right)) + float32(int16(bits>>16))*(v-float32(down))) / (1 << 14)
	}
	across := Ease(u, 0, 1)
	return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across), Ease(v, 0, 1))
}

// Ease goes smoothly from 0 to 1 as a value goes from one end to the other.
func Ease(value, from, to float32) float32 {
	t := min(max((value-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

func mix(a, b, share float32) float32 { return a + (b-a)*share }

func hypot(x, z float32) float32 { return float32(math.Sqrt(float64(x*x + z*z))) }
