package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

var (
	fenced   = regexp.MustCompile("(?s)```.*?```")
	link     = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`) // a colon would make it a web address
	released = regexp.MustCompile(`^(docs/.*|\w+\.md|LICENSE)$`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*?)\r?$`)
)

func TestEveryLinkLeadsToAFileOrToOneHeading(t *testing.T) {
	files, prose := os.DirFS(root), map[string]string{}
	headings := map[string]int{} // by PAGE#ANCHOR
	top, _ := fs.Glob(files, "*.md")
	manual, _ := fs.Glob(files, "docs/*.md")
	for _, page := range append(top, manual...) {
		text, err := fs.ReadFile(files, page)
		if err != nil {
			t.Fatal(err)
		}
		prose[page] = fenced.ReplaceAllString(string(text), "")
		for _, title := range heading.FindAllStringSubmatch(prose[page], -1) {
			headings[page+"#"+anchor(title[1])]++
		}
	}
	for page, text := range prose {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			target := page
			if found[1] != "" {
				target = path.Join(path.Dir(page), found[1])
			}
			if _, err := fs.Stat(files, target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if count := headings[target+"#"+found[2]]; found[2] != "" && count != 1 {
				t.Errorf("%s: %s#%s is %d headings", page, target, found[2], count)
			} else if !released.MatchString(target) {
				t.Errorf("%s links to %s, which the releases' copy of the manual lacks", page, target)
			}
		}
	}
	for _, page := range manual {
		if !strings.Contains(prose["README.md"], "]("+page+")") {
			t.Errorf("README.md does not list %s", page)
		}
	}
}
