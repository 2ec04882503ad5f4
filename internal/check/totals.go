package check

import (
	"encoding/json"
	"fmt"
	"io"
)

// Verdict is the result of a script, or of a proof.
type Verdict interface{ Holds() bool }

// Holds tells whether it passed.
func (r Result) Holds() bool { return r.Passed }

// Failed counts those that do not hold.
func Failed[V Verdict](results []V) (count int) {
	for _, r := range results {
		if !r.Holds() {
			count++
		}
	}
	return count
}

// Totals is the line that ends a report.
func Totals[V Verdict](results []V) string {
	return fmt.Sprintf("%d passed, %d failed\n", len(results)-Failed(results), Failed(results))
}

// WriteJSON writes one object with the totals and the results.
func WriteJSON[V Verdict](w io.Writer, results []V) error {
	return json.NewEncoder(w).Encode(struct {
		Passed  int `json:"passed"`
		Failed  int `json:"failed"`
		Results []V `json:"results"`
	}{len(results) - Failed(results), Failed(results), append([]V{}, results...)})
}
