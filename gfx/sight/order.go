package sight

import (
	"math"
	"slices"
)

// Order sorts things by distance, to a part in 16,000, in time that grows only with their number.
// Things that are equally far stay in the order in which they were added.
type Order struct {
	places, spare []Place
}

// Place is a thing in an order.
type Place struct {
	Distance float32
	Index    uint32
}

// Clear empties the order, and keeps its memory.
func (o *Order) Clear() { o.places = o.places[:0] }

// Add takes a distance that is not negative.
func (o *Order) Add(index int, distance float32) {
	o.places = append(o.places, Place{distance, uint32(index)})
}

// NearestFirst sorts. The result is good until the next Clear.
func (o *Order) NearestFirst() []Place {
	if len(o.places) < 2 {
		return o.places
	}
	// A radix sort: positive floats are in the same order as their bits.
	const digitBits, digits = 11, 1 << 11
	o.spare = slices.Grow(o.spare[:0], len(o.places))[:len(o.places)]
	for _, shift := range [...]int{31 - 2*digitBits, 31 - digitBits} {
		var starts [digits]uint32
		for _, place := range o.places {
			starts[math.Float32bits(place.Distance)>>shift%digits]++
		}
		next := uint32(0)
		for digit, count := range starts {
			starts[digit], next = next, next+count
		}
		for _, place := range o.places {
			start := &starts[math.Float32bits(place.Distance)>>shift%digits]
			o.spare[*start] = place
			*start++
		}
		o.places, o.spare = o.spare, o.places
	}
	return o.places
}
