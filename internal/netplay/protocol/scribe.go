package protocol

import (
	"math"

	"tumbler/game"
)

// scribe goes down a sheet, copying values to it or from it. So one list of fields serves both ways.
type scribe struct {
	sheet            *Sheet
	reading          bool
	tick             int  // that is being written
	routine          bool // what is being written changes all the time, and is no news
	wordRow, textRow int  // the next
	entities         int
}

// swap writes a word or, reading, gives the sheet's if that differs. So what has not changed since
// the start keeps its exact value.
func (s *scribe) swap(own int64) (theirs int64, differs bool) {
	row := s.wordRow
	if s.wordRow++; s.reading {
		theirs = s.sheet.words.values[row]
		return theirs, theirs != own
	}
	if s.sheet.words.set(row, own, s.tick) && !s.routine {
		s.sheet.news = s.tick
	}
	return 0, false
}

func (s *scribe) text(text *string) {
	row := s.textRow
	if s.textRow++; s.reading {
		*text = s.sheet.texts.values[row]
	} else if s.sheet.texts.set(row, *text, s.tick) {
		s.sheet.news = s.tick
	}
}

func whole[T ~int | ~int32 | ~int16 | ~int8 | ~uint8 | ~uint16 | ~uint32](s *scribe, value *T, low, high T) {
	if theirs, differs := s.swap(int64(*value)); differs {
		*value = T(min(max(theirs, int64(low)), int64(high)))
	}
}

func (s *scribe) ticks(values ...*int) {
	for _, value := range values {
		whole(s, value, -maxTick, maxTick)
	}
}

func (s *scribe) counts(values ...*int) {
	for _, value := range values {
		whole(s, value, 0, maxTick)
	}
}

func (s *scribe) id(id *game.EntityID) { whole(s, id, game.Nothing, game.EntityID(s.entities-1)) }

func (s *scribe) flags(flags ...*bool) {
	var own int64
	for i, flag := range flags {
		if *flag {
			own |= 1 << i
		}
	}
	if theirs, differs := s.swap(own); differs {
		for i, flag := range flags {
			*flag = theirs>>i&1 != 0
		}
	}
}

// scale is how finely a kind of number is sent, and its bounds.
type scale struct{ steps, low, high float64 }

var (
	metres = scale{4096, -1e6, 1e6} // finer than the millimetre by which a character may graze
	speed  = scale{256, -200, 200}
	share  = scale{255, 0, 1}
	amount = scale{1024, -1e9, 1e9}
)

func measure[T float32 | float64](s *scribe, value *T, by scale) {
	if theirs, differs := s.swap(int64(math.Round(float64(*value) * by.steps))); differs {
		*value = T(min(max(float64(theirs)/by.steps, by.low), by.high))
	}
}

func (s *scribe) vector(v *game.Vec3, by scale) {
	for i := range v {
		measure(s, &v[i], by)
	}
}

func (s *scribe) colour(c *game.Colour) {
	own := int64(-1)
	if c.Set {
		own = int64(c.R)<<16 | int64(c.G)<<8 | int64(c.B)
	}
	if theirs, differs := s.swap(own); differs {
		*c = game.Colour{R: uint8(theirs >> 16), G: uint8(theirs >> 8), B: uint8(theirs), Set: theirs >= 0}
	}
}

// A rotation is the place of its largest component, and the other three, which that one follows from.
const (
	componentBits  = 15
	componentSteps = (1<<(componentBits-1) - 1) * math.Sqrt2
)

func (s *scribe) rotation(q *game.Quat) {
	if theirs, differs := s.swap(packRotation(*q)); differs {
		*q = unpackRotation(theirs)
	}
}

func packRotation(q game.Quat) int64 {
	parts, largest := [4]float32{q.W, q.V[0], q.V[1], q.V[2]}, 0
	for i, part := range parts {
		if part*part > parts[largest]*parts[largest] {
			largest = i
		}
	}
	packed, steps := int64(largest), math.Copysign(componentSteps, float64(parts[largest]))
	for i, part := range parts {
		if i != largest {
			packed = packed<<componentBits | int64(math.Round(float64(part)*steps))&(1<<componentBits-1)
		}
	}
	return packed
}

func unpackRotation(packed int64) game.Quat {
	var parts [4]float32
	largest, rest := int(packed>>(3*componentBits)&3), float32(1)
	for i := 3; i >= 0; i-- {
		if i != largest {
			parts[i] = float32(packed<<(64-componentBits)>>(64-componentBits)) / componentSteps
			packed, rest = packed>>componentBits, rest-parts[i]*parts[i]
		}
	}
	parts[largest] = float32(math.Sqrt(float64(max(rest, 0))))
	return game.Quat{W: parts[0], V: game.Vec3(parts[1:])}.Normalize()
}
