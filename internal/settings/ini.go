package settings

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// ini is a file's lines, each with its ending, so that changing one leaves every other byte as it was.
// The INI libraries give no line numbers, and lay the whole file out anew when they save.
type ini []string

var (
	aLine    = regexp.MustCompile(`[^\r\n]*(?:\r\n?|\n)|[^\r\n]+`)
	quoted   = regexp.MustCompile(`["'“”‘’]([^"'“”‘’]+)["'“”‘’]`)
	aComment = regexp.MustCompile(`(?:^|[\s\pZ])(?:[;#]|//)`)
)

func linesOf(text []byte) ini { return aLine.FindAllString(string(text), -1) }

// entry is a line that is neither blank nor a comment.
type entry struct {
	line       int // from 0
	section    string
	key        string // with its section; empty for a heading
	value      string
	from, to   int // of the value, in its line
	unreadable bool
}

func (lines ini) entries() (entries []entry) {
	section := ""
	for i, line := range lines {
		if at := aComment.FindStringIndex(line); at != nil {
			line = line[:at[0]]
		}
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		e, text, sign := entry{line: i}, strings.TrimSpace(line), strings.IndexAny(line, "=:")
		switch {
		case text == "":
			continue
		case sign < 0 && (text[0] == '[' || text[len(text)-1] == ']'): // one bracket is enough to tell
			section = fold(strings.Trim(text, "[]"))
		case sign < 0:
			e.unreadable = true
		default:
			e.value = strings.TrimSpace(line[sign+1:])
			e.from, e.to = len(line)-len(e.value), len(line)
			e.value = quoted.ReplaceAllString(e.value, "$1")
			if e.key = fold(line[:sign]); !strings.Contains(e.key, ".") {
				e.key = section + "." + e.key
			}
		}
		e.section = section
		entries = append(entries, e)
	}
	return entries
}

// with gives a setting's key its present value: where it counts, or else at the end of its section.
func (lines ini) with(s Setting) ini {
	section, _, _ := strings.Cut(s.Key, ".")
	end := 0
	for _, e := range slices.Backward(lines.entries()) {
		if e.key == s.Key {
			line := lines[e.line]
			lines[e.line] = line[:e.from] + pick(strings.HasSuffix(line[:e.from], " ="), " ", "") + s.Get() + line[e.to:]
			return lines
		}
		if e.section == section {
			end = max(end, e.line+1)
		}
	}
	added := described(s)
	if end == 0 {
		end, added = len(lines), headingOf(section)+added
	}
	if end > 0 && !strings.ContainsAny(lines[end-1], "\r\n") {
		added = "\n" + added
	}
	if len(lines) > 0 && strings.HasSuffix(lines[0], "\r\n") {
		added = strings.ReplaceAll(added, "\n", "\r\n")
	}
	return linesOf([]byte(strings.Join(slices.Insert(lines, end, added), "")))
}
