package check

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
)

// WriteText writes a line for each result, and then the totals.
func WriteText(w io.Writer, results []Result) error {
	var text strings.Builder
	var worst *Result
	for i := range results {
		r := &results[i]
		if r.Passed {
			fmt.Fprintf(&text, "ok    %s (%d ticks)\n", r.Name(), r.Ticks)
		} else {
			fmt.Fprintf(&text, "FAIL  %s: %s\n", r.Name(), r.Failure)
		}
		if r.Drift != nil && (worst == nil || r.Drift.Metres > worst.Drift.Metres) {
			worst = r
		}
	}
	if worst != nil && worst.Drift.Metres > 0 {
		fmt.Fprintf(&text, "Moved most: in %s, %v\n", worst.Name(), worst.Drift)
	} else if worst != nil {
		text.WriteString("Nothing moved from the baseline\n")
	}
	_, err := io.WriteString(w, text.String()+Totals(results))
	return err
}

// WriteJUnit writes the XML that CI services read.
func WriteJUnit(w io.Writer, results []Result) error {
	type failure struct {
		Message string `xml:"message,attr"`
	}
	type testCase struct {
		Level   string   `xml:"classname,attr"`
		Script  string   `xml:"name,attr"`
		Seconds string   `xml:"time,attr"`
		Failure *failure `xml:"failure"`
	}
	suite := struct {
		XMLName  xml.Name   `xml:"testsuite"`
		Name     string     `xml:"name,attr"`
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Cases    []testCase `xml:"testcase"`
	}{Name: "tumbler check", Tests: len(results), Failures: Failed(results)}
	for _, r := range results {
		c := testCase{Level: r.Level, Script: r.Script, Seconds: fmt.Sprintf("%.3f", r.Seconds)}
		if !r.Passed {
			c.Failure = &failure{r.Failure}
		}
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(suite, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}
