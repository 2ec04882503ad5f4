package prove

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// WriteText writes a line for each result, and then the totals.
func WriteText(w io.Writer, results []Result) error {
	var text strings.Builder
	for _, r := range results {
		if r.Passed {
			fmt.Fprintf(&text, "ok    %s %s (%s)\n", r.Level, r.Proof, r.Detail)
		} else {
			fmt.Fprintf(&text, "FAIL  %s %s: %s\n", r.Level, r.Proof, r.Detail)
		}
	}
	_, err := fmt.Fprintf(w, "%s%d passed, %d failed\n", &text, len(results)-Failed(results), Failed(results))
	return err
}

// WriteJSON writes one object with the totals and the results.
func WriteJSON(w io.Writer, results []Result) error {
	return json.NewEncoder(w).Encode(struct {
		Passed  int      `json:"passed"`
		Failed  int      `json:"failed"`
		Results []Result `json:"results"`
	}{len(results) - Failed(results), Failed(results), append([]Result{}, results...)})
}
