package main

import (
	"encoding/json"
	"os"

	"tumbler/internal/bench"
)

type benchCommand struct {
	Names []string `arg:""`
}

func (c *benchCommand) Run() error {
	for _, n := range c.Names {
		for _, s := range bench.Scenes() {
			if s.Name == n {
				r, err := s.Run(bench.Ticks)
				if err != nil {
					return err
				}
				json.NewEncoder(os.Stdout).Encode(r)
			}
		}
	}
	return nil
}
