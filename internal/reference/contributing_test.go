package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The part that CONTRIBUTING.md writes is laid over package game, where it must be both kinds of thing that a part is.
func TestTheExamplePartCompiles(t *testing.T) {
	page, err := os.ReadFile(root + "/CONTRIBUTING.md")
	if err != nil {
		t.Fatal(err)
	}
	_, part, _ := strings.Cut(string(page), "```go")
	part, _, _ = strings.Cut(part, "```")
	part += "var _, _ = table(SpeedTrapKeys{}), Part(new(SpeedTrap))"

	folder := t.TempDir()
	source, overlay := filepath.Join(folder, "speedtrap.go"), filepath.Join(folder, "overlay.json")
	replacements, _ := json.Marshal(map[string]any{"Replace": map[string]string{root + "/game/speedtrap.go": source}})
	for name, text := range map[string][]byte{source: []byte(part), overlay: replacements} {
		if err := os.WriteFile(name, text, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if said, err := exec.Command("go", "build", "-overlay", overlay, "tumbler/game").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, said)
	}
}
