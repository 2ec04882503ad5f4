package game

import (
	"tumbler/game/source"
)

// CameraKeys is the [camera] table.
//
// Where the player sees from.
type CameraKeys struct {
	// An orbit follows the hero from behind.
	Kind source.Word `toml:"kind" oneof:"eyes orbit" default:"eyes"`
	// Of an orbit.
	Distance float32 `toml:"distance" range:"1 30" default:"4.2"`
}

// Orbits tells whether the camera follows the player from behind.
func (k CameraKeys) Orbits() bool { return k.Kind == "orbit" }
