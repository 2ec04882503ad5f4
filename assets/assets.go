// Package assets holds what the game is made of, so that the binary runs from any folder.
package assets

import "embed"

// Rooms holds the level files. Each is named NN-name.toml, and they are played in that order.
//
//go:embed rooms/*.toml
var Rooms embed.FS

// Postcards holds a picture of each built-in level, named for it. `make pictures` draws them.
//
//go:embed postcards/*.jpg
var Postcards embed.FS

// Hall is the level that stands behind the title and the picker.
//
//go:embed hall.toml
var Hall []byte

// Opening is what the first act of the ending adds to the hall.
//
//go:embed ending/opening.toml
var Opening []byte

// Beyond is the level of the ending's second act, behind the credits.
//
//go:embed ending/beyond.toml
var Beyond []byte
