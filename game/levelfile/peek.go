package levelfile

import "tumbler/game/source"

// Heading is what a list of levels shows of one.
type Heading struct {
	Title   string      `toml:"title"`
	Intro   string      `toml:"intro"`
	Wing    string      `toml:"wing"`
	Kind    source.Word `toml:"kind" oneof:"room chapter" default:"room"`
	Par     float32     `toml:"par" range:"1 36000"`
	Survive float32     `toml:"survive" range:"1 36000"`
	Endless bool        `toml:"endless"`

	HasKey bool `toml:"-"` // it hides a brass one
}

// Peek reads a level's heading, and neither checks nor builds the rest. With an error, which names
// a line but no file, the heading has what came before the fault.
func Peek(text []byte) (Heading, error) {
	h := Heading{HasKey: source.HasTables(text, "key")}
	err := source.Skim(text, &h)
	return h, err
}
