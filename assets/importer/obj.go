package importer

import (
	"bytes"
	"iter"
	"slices"
)

// mendOBJ writes the lines again as Assimp needs them. It skips one that is indented or unended,
// and gives colours to the wrong vertices unless all have one.
func (s *source) mendOBJ() error {
	if unfinished(bytes.Fields(s.data[bytes.LastIndexAny(s.data, "\r\n")+1:])) {
		return errCutOff
	}
	const plain, coloured = 4, 7 // words in a vertex's line
	anyColour := false
	for line := range lines(s.data) {
		if anyColour = len(vertexWords(line)) >= coloured; anyColour {
			break
		}
	}
	mended := make([]byte, 0, len(s.data)+1)
	for line := range lines(s.data) {
		if anyColour {
			if words := vertexWords(line); len(words) >= coloured {
				line = bytes.Join(words[:coloured], []byte(" "))
			} else if len(words) >= plain {
				line = bytes.Join(append(words[:plain], []byte("1 1 1")), []byte(" "))
			}
		}
		mended = append(append(mended, line...), '\n')
	}
	s.data = mended
	return nil
}

// unfinished judges a last line that has no end. OBJ has no other sign of being cut off.
func unfinished(words [][]byte) bool {
	if len(words) == 0 {
		return false
	}
	slashes := func(corner []byte) int { return bytes.Count(corner, []byte("/")) }
	switch last := words[len(words)-1]; string(words[0]) {
	case "v", "vn", "vt":
		return true
	case "f":
		return len(words) < 4 || slashes(last) < slashes(words[1]) || bytes.HasSuffix(last, []byte("/"))
	}
	return false
}

func vertexWords(line []byte) [][]byte {
	if len(line) < 2 || line[0] != 'v' || line[1] > ' ' {
		return nil
	}
	return bytes.Fields(line)
}

// mendMTL keeps only the statements that are used. Assimp goes by a line's first letters, and
// fails on some that Blender writes.
func mendMTL(data []byte) (mended []byte) {
	used := []string{"newmtl", "kd", "ks", "ke", "ns", "d", "tr", "pr", "pm", "map_kd", "map_ke", "map_d"}
	for line := range lines(plainText(data)) {
		if slices.Contains(used, string(bytes.ToLower(bytes.Fields(line)[0]))) {
			mended = append(append(mended, line...), '\n')
		}
	}
	return mended
}

// lines yields those that are not empty, trimmed, and with no comment after any numbers.
func lines(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for unix := range bytes.Lines(text) {
			for line := range bytes.SplitSeq(unix, []byte("\r")) {
				if line = bytes.TrimSpace(line); len(line) > 0 && (line[0] == 'v' || line[0] == 'f') {
					line, _, _ = bytes.Cut(line, []byte("#"))
					line = bytes.TrimSpace(line)
				}
				if len(line) > 0 && !yield(line) {
					return
				}
			}
		}
	}
}
