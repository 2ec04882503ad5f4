package main

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestThePageIsAsTheCodeHasIt(t *testing.T) {
	saved, fresh, err := pages()
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(saved, fresh); diff != "" {
		t.Errorf("docs/levels.md is stale; run go generate ./internal/reference\n%s", diff)
	}
}

type LeverKeys struct {
	Length float32 `toml:"length" range:"0.5 2000" default:"1.5"`
	Side   string  `toml:"side" need:"yes" oneof:"left right"`
	Stiff  bool    `toml:"stiff"`
}

func TestANewPartIsDescribedOrRefused(t *testing.T) {
	c, err := readCode(fstest.MapFS{"lever.go": {Data: []byte(`package main
		// LeverKeys is a [[lever]] table.
		//
		// Is pulled. It springs back.
		type LeverKeys struct {
			// From pivot
			// to knob.
			Length float32
			// That it leans to.
			Side string
			Stiff bool
		}
		func (l *Lever) readings(*Game) readings {
			return readings{
				"angle": 0, "rate": 0, // Of its arm.
				"worn": 0,
			}
		}`)}}, ".")
	if err != nil {
		t.Fatal(err)
	}
	page, err := writeOf(c, reflect.TypeFor[struct {
		Levers []LeverKeys `toml:"lever"`
	}]())
	for _, want := range []string{
		"| `lever` | [tables](#lever) | | Is pulled. |",
		"### `[[lever]]`\n\nIs pulled. It springs back.\n",
		"| `length` | number, 0.5 to 2,000 | `1.5` | From pivot to knob. |",
		"| `side` | `left`, `right` | **required** | That it leans to. |",
		"| `angle`, `rate` | Of its arm. |",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("%q is not in\n%s", want, page)
		}
	}
	if want := "the key stiff of main.LeverKeys has no comment to describe it\nthe reading worn has no comment to describe it"; fmt.Sprint(err) != want {
		t.Errorf("the faults are %v", err)
	}
}
