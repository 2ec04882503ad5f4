// Package levelfile reads a level and its scripts from a file's bytes.
package levelfile

import (
	"fmt"
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/game/prefab"
	"tumbler/game/script"
	"tumbler/game/source"
)

// File is a level file that has been found sound. Its lists include all that its groups place.
type File struct {
	game.Level
	script.HintKeys
	prefab.Keys
	Scripts []script.Script   `toml:"script"`
	Proof   *script.ProofKeys `toml:"proof"`

	Path   string `toml:"-"` // as errors name it
	Text   []byte `toml:"-"`
	Shapes string `toml:"-"` // as [game.Game.ModelShapes] gives them
}

// Parse reads and checks a level that names no other file. Its errors are each a [*source.Error].
func Parse(path string, text []byte) (*File, error) { return ParseWith(nil, path, text) }

// ParseWith is Parse for a level that may name models, textures and sounds.
func ParseWith(files game.Files, path string, text []byte) (*File, error) {
	f := &File{Level: game.Level{Files: files}, Path: path, Text: text}
	var err error
	if f.Source, err = source.Decode(path, text, f); err != nil {
		return nil, err
	}
	if err := f.Unfold(&f.Level); err != nil {
		return nil, err
	}
	if err := f.nameScripts(); err != nil {
		return nil, err
	}
	for players := 1; players <= game.MaxPlayers; players++ {
		if players == 1 || slices.ContainsFunc(f.Scripts, func(s script.Script) bool { return s.Players() == players }) {
			if err := f.checkWith(players); err != nil {
				return nil, err
			}
		}
	}
	return f, nil
}

func (f *File) nameScripts() error {
	seen := map[string]source.Place{}
	for i := range f.Scripts {
		s := &f.Scripts[i]
		s.Name, s.Source = strings.TrimSpace(s.Name), f.Source.Key("script").Index(i)
		at := s.Source.Key("name")
		switch earlier, repeated := seen[source.Fold(s.Name)]; {
		case s.Name == "":
			return at.Errorf("the script's name is empty")
		case repeated:
			return at.Errorf("the script name %.64q is already used on line %d", s.Name, earlier.Line())
		case s.Players() > game.MaxPlayers:
			return s.Source.Key("others").Errorf("a level takes at most %d players", game.MaxPlayers)
		}
		seen[source.Fold(s.Name)] = at
	}
	return nil
}

// checkWith builds the level for a number of players, and checks the scripts that have that many.
func (f *File) checkWith(players int) error {
	g, err := game.New(&f.Level, game.Options{Players: players})
	if err != nil {
		return err
	}
	defer g.Close()
	f.Shapes = g.ModelShapes()
	if err := f.Proof.Check(g, f.Source.Key("proof")); err != nil {
		return err
	}
	if err := f.CheckHints(g, f.Source); err != nil {
		return err
	}
	for i := range f.Scripts {
		if f.Scripts[i].Players() != players {
			continue
		}
		if err := f.Scripts[i].Check(g); err != nil {
			return err
		}
	}
	return nil
}

// ScriptNames lists the scripts in the file's order.
func (f *File) ScriptNames() []string {
	names := make([]string, len(f.Scripts))
	for i := range f.Scripts {
		names[i] = f.Scripts[i].Name
	}
	return names
}

// Script finds a script by name. The empty name gives one with no steps.
func (f *File) Script(name string) (*script.Script, error) {
	if name == "" {
		return new(script.Script), nil
	}
	for i := range f.Scripts {
		if source.Fold(f.Scripts[i].Name) == source.Fold(name) {
			return &f.Scripts[i], nil
		}
	}
	return nil, fmt.Errorf("%s has no script %.64q%s", f.Path, name, source.Suggest(name, f.ScriptNames()))
}

// Start begins the level with a script's seed and players.
func (f *File) Start(s *script.Script) (*game.Game, error) {
	return game.New(&f.Level, s.Options())
}
