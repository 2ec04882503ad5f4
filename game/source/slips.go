package source

import (
	"bytes"
	"errors"
	"regexp"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

const backslash = `within double quotes a backslash is special; write a path with /, as in "models/crate.glb"`

// slips are the usual faults of syntax, told by the line up to where the parser stopped, with a
// "‸" at that place, and the rest of it.
var slips = [...]struct {
	looks *regexp.Regexp
	cause string
}{
	{regexp.MustCompile(`[=\[,]\s*-?‸-?\.\d`), "a number needs a digit before its point, as in 0.5"},
	{regexp.MustCompile(`=\s*‸(?i:true|false|yes|no|on|off)\s*($|[\r\n,}#])`), "write true or false, in small letters"},
	{regexp.MustCompile(`=\s*-?\d+‸,\d`), "a number has a point and no comma, as in 1200.5"},
	{regexp.MustCompile(`[=\[,]\s*-?[\d.]+\s*‸[A-Za-z%]`), "a number has no unit; they are metres, kilograms, seconds and degrees"},
	{regexp.MustCompile(`"[^"]*(‸\\|\\\w*‸)[^"]*"`), backslash},
	{regexp.MustCompile(`"[^"]*[“”][^"]*‸`), `text must end with a straight quote, ", and this has a curly one`},
	{regexp.MustCompile(`=\s*‸[A-Za-z#]`), `text must be in quotes, as in "box"`},
	{regexp.MustCompile(`^\s*‸[+-]`), "a line cannot start with + or -"},
	{regexp.MustCompile(`(^|\})\s*‸\{`), "a comma is missing after the item before this one"},
	{regexp.MustCompile(`^\s*‸\w+\s*=`), "a list or table before this line lacks its closing bracket"},
}

// slip puts a fault of syntax in a level maker's words, where the library's are for programmers.
func (c *checker) slip() error {
	fault, ok := errors.AsType[*unstable.ParserError](c.parser.Error())
	if !ok || len(fault.Highlight) == 0 {
		return nil
	}
	at := c.parser.Range(fault.Highlight)
	c.reach(&unstable.Node{Raw: at})
	before, after := c.text[:at.Offset], c.text[at.Offset:]
	// The library names only the first byte of a stray curly quote or no-break space.
	character, size := utf8.DecodeRune(after)
	if size > 1 {
		return c.errorf("not valid TOML: %#U cannot stand here; was it pasted from a word processor?", character)
	} else if character == utf8.RuneError || character == 0 {
		return c.errorf("this is not UTF-8 text; save the file again as that")
	}
	const near = 200 // bytes
	before = before[max(bytes.LastIndexByte(before, '\n')+1, len(before)-near):]
	line := string(before) + "‸" + string(after[:min(len(after), near)])
	for _, s := range slips {
		if s.looks.MatchString(line) {
			return c.errorf("not valid TOML: %s", s.cause)
		}
	}
	return nil
}
