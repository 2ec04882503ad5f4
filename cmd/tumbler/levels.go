package main

import (
	"encoding/json"
	"fmt"
	"os"

	"tumbler/internal/catalog"
)

type levelsCommand struct {
	JSON bool `help:"Print an array of {name, title, kind, scripts}."`
}

func (c *levelsCommand) Run() error {
	type entry struct {
		Name    string   `json:"name"`
		Title   string   `json:"title"`
		Kind    string   `json:"kind"`
		Scripts []string `json:"scripts"`
	}
	var entries []entry
	for _, name := range catalog.Names() {
		level, err := catalog.Open(name)
		if err != nil {
			return err
		}
		entries = append(entries, entry{name, level.Title, string(level.Kind), level.ScriptNames()})
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(entries)
	}
	for _, e := range entries {
		fmt.Printf("%-16s %-8s %s\n", e.Name, e.Kind, e.Title)
	}
	return nil
}
