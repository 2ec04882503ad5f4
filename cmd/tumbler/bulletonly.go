//go:build bulletonly

package main

import "tumbler/internal/recording"

const description = "Tumbler's simulation alone: this build has no window, pictures, models or sound."

type (
	drawingCommands struct{}
	watchFlags      struct{}
)

func (watchFlags) watch(*recording.Recording) (asked bool, err error) { return false, nil }
