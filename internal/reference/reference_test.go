package main

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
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

func TestEveryLinkLeadsToOneHeading(t *testing.T) {
	read := func(name string) string {
		text, err := os.ReadFile(root + "/docs/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile("(?s)```.*?```").ReplaceAllString(string(text), "")
	}
	for _, name := range []string{"levels.md", "prefabs.md", "parts.md", "sound.md", "models.md"} {
		for _, link := range regexp.MustCompile(`\]\(([\w.-]*)#([\w-]+)\)`).FindAllStringSubmatch(read(name), -1) {
			page, count := link[1], 0
			if page == "" {
				page = name
			}
			for _, heading := range regexp.MustCompile(`(?m)^#+ (.*?)\r?$`).FindAllStringSubmatch(read(page), -1) {
				if anchor(heading[1]) == link[2] {
					count++
				}
			}
			if count != 1 {
				t.Errorf("%s: %s#%s is %d headings", name, page, link[2], count)
			}
		}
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
