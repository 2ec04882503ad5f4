package credits

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestEveryModuleInTheGameIsCredited(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", "tumbler/cmd/tumbler").Output()
	if err != nil {
		t.Fatal(err)
	}
	modules := strings.Fields(string(output))
	slices.Sort(modules)
	for _, module := range slices.Compact(modules) {
		if module != "tumbler" && !slices.ContainsFunc(Libraries(), func(l Library) bool { return l.Module != "" && strings.HasPrefix(module, l.Module) }) {
			t.Errorf("%s is not credited", module)
		}
	}
}
