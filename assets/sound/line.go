package sound

import (
	"fmt"
	"hash/crc32"
	"strings"
)

// LinePrefix starts every [LineName].
const LinePrefix = "line-"

// LineName is the name of the recording of some words. It changes when they do, so the narrator
// can never say other than the subtitle.
func LineName(words string) string {
	return fmt.Sprintf("%s%08x", LinePrefix, crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(words), " "))))
}
