package prove

import (
	"fmt"
	"io"
	"strings"

	"tumbler/internal/check"
)

// Holds tells whether it passed.
func (r Result) Holds() bool { return r.Passed }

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
	_, err := io.WriteString(w, text.String()+check.Totals(results))
	return err
}
