package settings_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"tumbler/internal/input"
	"tumbler/internal/settings"
)

var update = flag.Bool("update", false, "write the tables of docs/settings.md")

func TestTheManualListsEverySettingAsItIs(t *testing.T) {
	const path, marker = "../../docs/settings.md", "<!-- All that follows is written by `go test ./internal/settings -update`. -->\n"
	var tables strings.Builder
	usual := settings.Default()
	for _, page := range usual.Pages() {
		fmt.Fprintf(&tables, "\n## %s\n\n| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n", page.Title)
		for _, s := range page.Settings {
			fmt.Fprintf(&tables, "| `%s` | %s | %s | %s |\n", s.Key, s.Takes, s.Get(), s.Help)
		}
	}
	tables.WriteString("\n## Bindings\n\n| Action | Does | `[keys]` | `[pad]` |\n| --- | --- | --- | --- |\n")
	for a := range input.Actions {
		fmt.Fprintf(&tables, "| `%s` | %s | %s | %s |\n", a.Key(), a.Title(), usual.Binding(a, input.Keyboard).Get(), usual.Binding(a, input.Pad).Get())
	}

	saved := strings.ReplaceAll(textOf(t, path), "\r\n", "\n")
	prose, _, _ := strings.Cut(saved, marker)
	if fresh := prose + marker + tables.String(); *update {
		must(t, os.WriteFile(path, []byte(fresh), 0o666))
	} else if saved != fresh {
		t.Error("docs/settings.md is stale; run go test ./internal/settings -update")
	}
}
