// Package assets holds what the game is made of, so that the binary runs from any folder.
package assets

import "embed"

// Rooms holds the level files. Each is named NN-name.toml, and they are played in that order.
//
//go:embed rooms/*.toml
var Rooms embed.FS
