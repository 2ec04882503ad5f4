// Reference writes the second half of docs/levels.md from the types that a level file is read into:
// their tags, and their comments.
//
// Of a table's comment, all but the first paragraph goes into the page. So does the comment above
// each key, and the one beside each reading.
package main

//go:generate go run .

import (
	"fmt"
	"log"
	"os"
	"strings"
)

const (
	root     = "../.."
	pagePath = root + "/docs/levels.md"
	marker   = "<!-- All that follows is written by `go generate ./internal/reference`. -->\n"
)

func main() {
	_, fresh, err := pages()
	if err == nil {
		err = os.WriteFile(pagePath, []byte(fresh), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// pages gives the page as it is, and as it should be.
func pages() (saved, fresh string, err error) {
	text, err := os.ReadFile(pagePath)
	if err != nil {
		return "", "", err
	}
	saved = strings.ReplaceAll(string(text), "\r\n", "\n")
	guide, _, found := strings.Cut(saved, marker)
	if !found {
		return "", "", fmt.Errorf("%s lacks the line %q", pagePath, marker)
	}
	code, err := readCode(os.DirFS(root), "game", "game/script", "game/prefab")
	if err != nil {
		return "", "", err
	}
	reference, err := write(code)
	return saved, guide + marker + reference, err
}
