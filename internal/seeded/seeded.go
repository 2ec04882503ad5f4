// Package seeded makes a package's property tests the same on every run.
package seeded

import (
	"errors"
	"flag"
	"strconv"
	"testing"

	_ "pgregory.net/rapid" // which defines the flags
)

// Run is the body of a TestMain, and tries each property some number of times. The command line
// still wins, so go test -rapid.seed=0 -rapid.checks=10000 looks farther.
func Run(m *testing.M, checks int) {
	err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true"), flag.Set("rapid.checks", strconv.Itoa(checks)))
	if err != nil {
		panic(err)
	}
	m.Run() // whose result the test's own main exits with
}
