// Package regression is the physics regression suite: level files whose scripts state the right
// results. `tumbler check regression` runs the same scripts.
package regression

import (
	"testing"

	"tumbler/internal/catalog"
	"tumbler/internal/check"
)

func TestScenes(t *testing.T) {
	levels, err := catalog.Expand([]string{"."})
	if err != nil {
		t.Fatal(err)
	}
	results, err := check.Run(check.Options{Levels: levels})
	if err != nil || len(results) < len(levels) {
		t.Fatalf("%d scenes gave %d results: %v", len(levels), len(results), err)
	}
	for _, result := range results {
		t.Run(result.Name(), func(t *testing.T) {
			if !result.Passed {
				t.Error(result.Failure)
			}
		})
	}
}
