package importer

import (
	"bytes"
	"slices"
)

// mendOBJ ends the last line, which Assimp would drop. OBJ has no mark of its end, so a cut shows
// only where it leaves that line unfinished.
func (s *source) mendOBJ() error {
	words := bytes.Fields(s.data[bytes.LastIndexAny(s.data, "\r\n")+1:])
	if len(words) == 0 {
		return nil
	}
	slashes := func(corner []byte) int { return bytes.Count(corner, []byte("/")) }
	switch last := words[len(words)-1]; string(words[0]) {
	case "v", "vn", "vt":
		return errCutOff
	case "f":
		if len(words) < 4 || slashes(last) != slashes(words[1]) || bytes.HasSuffix(last, []byte("/")) {
			return errCutOff
		}
	}
	s.data = append(slices.Clip(s.data), '\n')
	return nil
}
