package app

import (
	credited "tumbler/internal/credits"
	"tumbler/internal/ui"
	"tumbler/internal/version"
)

func credits() *sheet {
	fact := func(label, value, help string) line {
		return line{Item: ui.Item{Kind: ui.Fact, Label: label, Value: value, Help: help}}
	}
	tabs := [2][]line{{
		fact("Game, art and sound", "The Tumbler developers", "Every model, sound and tune is made by a script in the game's source."),
		fact("Licence", "MIT", "You may use, change and share the game. It comes with no warranty."),
		fact("Characters", "Made with Blender", ""),
		fact("The narrator's voice", "Made with eSpeak NG", ""),
		fact("Sounds and music", "Finished with SoX", ""),
		fact("Version", version.Name, ""),
	}}
	for _, library := range credited.Libraries() {
		tabs[1] = append(tabs[1], fact(library.Name, library.Licence, library.Does+".\n"+library.Holder))
	}
	s := &sheet{Menu: ui.Menu{Heading: "Credits", Tabs: []string{name, "Libraries and their licences"}}}
	s.fill = func() []line { return tabs[s.Tab] }
	return s
}
