// Package cast holds the game's characters, and the Blender scripts that make them.
// They are in metres, stand on the origin and face -Z.
package cast

import "embed"

//go:generate blender --background --factory-startup --python-exit-code 1 --python workshop/export.py -- hero guard skunk eagle

// Files holds hero.glb, guard.glb, skunk.glb and eagle.glb, for the importer to load.
//
//go:embed *.glb
var Files embed.FS
