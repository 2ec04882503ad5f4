package app

import (
	credited "tumbler/internal/credits"
	"tumbler/internal/ui"
	"tumbler/internal/version"
)

const librariesHeading = "Libraries and their licences"

// ownCredits are for what was made for the game.
func ownCredits() []ui.Credit {
	return []ui.Credit{
		{Role: "Game, art and sound", Name: "The Tumbler developers", Note: "Every model, sound and tune is made by a script in the game's source."},
		{Role: "Licence", Name: "MIT", Note: "You may use, change and share the game. It comes with no warranty."},
		{Role: "Characters", Name: "Made with Blender"},
		{Role: "The narrator's voice", Name: "Made with eSpeak NG"},
		{Role: "Sounds and music", Name: "Finished with SoX"},
	}
}

func credits() *sheet {
	fact := func(label, value, help string) line {
		return line{Item: ui.Item{Kind: ui.Fact, Label: label, Value: value, Help: help}}
	}
	var tabs [2][]line
	for _, credit := range ownCredits() {
		tabs[0] = append(tabs[0], fact(credit.Role, credit.Name, credit.Note))
	}
	tabs[0] = append(tabs[0], fact("Version", version.Name, ""))
	for _, library := range credited.Libraries() {
		tabs[1] = append(tabs[1], fact(library.Name, library.Licence, library.Does+".\n"+library.Holder))
	}
	s := &sheet{Menu: ui.Menu{Heading: "Credits", Tabs: []string{name, librariesHeading}}}
	s.fill = func() []line { return tabs[s.Tab] }
	return s
}

// rollingCredits are the same, for the ending.
func rollingCredits() []ui.Credit {
	roll := append([]ui.Credit{{Heading: name, Note: motto}}, ownCredits()...)
	roll = append(roll, ui.Credit{Heading: librariesHeading})
	for _, library := range credited.Libraries() {
		roll = append(roll, ui.Credit{Role: library.Does, Name: library.Name, Note: library.Holder + "\n" + library.Licence})
	}
	return roll
}
