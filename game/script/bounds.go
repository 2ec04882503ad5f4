package script

import (
	"fmt"
	"math"
	"strings"

	"tumbler/game"
	"tumbler/game/source"
)

// BoundKeys say what a reading must be.
//
// A reading is within its bounds while all of these that are given hold.
type BoundKeys struct {
	// A bound, with `within`.
	Near *float64 `toml:"near"`
	// How far from `near` it may be.
	Within *float64 `toml:"within" range:"0 1000000000"`
	// A lower bound.
	Above *float64 `toml:"above"`
	// An upper bound.
	Below *float64 `toml:"below"`
}

// vet finds the faults of a table, such as a step, that bounds a reading.
func (b BoundKeys) vet(g *game.Game, reading, table string, at source.Place) error {
	if (b.Near == nil) != (b.Within == nil) {
		return at.Errorf("near and within go together")
	}
	if b == (BoundKeys{}) {
		return at.Errorf("the %s checks nothing; it needs near and within, above or below", table)
	}
	if _, err := g.Read(reading); err != nil {
		return at.Errorf("%v", err)
	}
	return nil
}

// judge says how a reading is out of bounds, if it is.
func (b BoundKeys) judge(g *game.Game, reading string) error {
	value, err := g.Read(reading)
	if err != nil {
		return err
	}
	var missed []string
	if b.Near != nil && !(math.Abs(value-*b.Near) <= *b.Within) {
		missed = append(missed, fmt.Sprintf("within %v of %v", *b.Within, *b.Near))
	}
	if b.Above != nil && !(value > *b.Above) {
		missed = append(missed, fmt.Sprint("above ", *b.Above))
	}
	if b.Below != nil && !(value < *b.Below) {
		missed = append(missed, fmt.Sprint("below ", *b.Below))
	}
	if len(missed) == 0 {
		return nil
	}
	was := fmt.Sprintf("it was %.6g", value)
	if math.IsNaN(value) {
		was = "it had been removed"
	}
	return fmt.Errorf("expected %s %s, but %s", reading, strings.Join(missed, " and "), was)
}
