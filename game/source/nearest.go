package source

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Suggest ends a complaint about an unknown name with the known one that was most likely meant,
// or else with the whole list if that is short.
func Suggest(name string, known []string) string {
	const longestName, longestList = 64, 24
	best, least := "", max(utf8.RuneCountInString(name)/3, 2)+1
	for _, candidate := range known {
		if len(name) > longestName || len(candidate) > longestName {
			continue
		}
		// Of two that are as near, one of the same length is likelier: two letters were swapped.
		distance := levenshtein.ComputeDistance(Fold(name), Fold(candidate))
		if distance < least || distance == least && best != "" && len(best) != len(name) && len(candidate) == len(name) {
			best, least = candidate, distance
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= longestList:
		return "; the choices are " + strings.Join(known, ", ")
	default:
		return ""
	}
}
