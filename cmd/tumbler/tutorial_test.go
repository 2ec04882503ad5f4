package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The tutorial's diffs are made to the file, and its commands must print what it shows.
func TestTheTutorialWorksAsWritten(t *testing.T) {
	page, err := os.ReadFile("../../docs/levels.md")
	must(t, err)
	tutorial, _, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), "\n## The file")
	t.Chdir(t.TempDir())
	var last string
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(tutorial, -1) {
		if block[1] == "diff" {
			edit(t, "my-room.toml", block[2])
			continue
		}
		for _, typed := range strings.Split(block[2], "$ tumbler ")[1:] {
			args, want, _ := strings.Cut(typed, "\n")
			if strings.HasPrefix(args, "play") {
				continue
			}
			printed, err := exec.Command("tumbler", strings.Fields(args)...).CombinedOutput()
			if last = string(printed); want == "" {
				must(t, err)
			} else if ticks := regexp.MustCompile(`\d+ ticks|tick \d+`); ticks.ReplaceAllString(last, "") != ticks.ReplaceAllString(want, "") {
				t.Errorf("tumbler %s printed\n%s\nand not\n%s", args, last, want)
			}
		}
	}
	if !strings.HasSuffix(last, "2 passed, 0 failed\n") {
		t.Errorf("the tutorial ends with %q", last)
	}
}

func edit(t *testing.T, name, diff string) {
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	text, err := os.ReadFile(name)
	must(t, err)
	if count := strings.Count(string(text), "\n"+before); count != 1 {
		t.Fatalf("the file has this %d times:\n%s", count, before)
	}
	must(t, os.WriteFile(name, []byte(strings.Replace(string(text), "\n"+before, "\n"+after, 1)), 0o666))
}
