// Package prefab unfolds a level's groups into plain tables, so that the game need not know of them.
// docs/prefabs.md describes them.
//
// It knows no kind of table. It goes by the `is` tags of their keys, which docs/parts.md lists.
package prefab

import "tumbler/game"

// Keys are a level's own keys for prefabs and groups.
type Keys struct {
	Prefabs []PrefabKeys `toml:"prefab"`
	Groups  []GroupKeys  `toml:"group"`
}

// Contents are what a prefab or a group holds, and what a group changes.
//
// Tables that have the `id` of one of the prefab's, and the keys that are to differ. They need no
// other key.
type Contents struct {
	game.Tables
	Groups []GroupKeys `toml:"group"`
}

// PrefabKeys is a [[prefab]] table.
//
// Tables that are written once, for groups to place. See [Prefabs](prefabs.md).
type PrefabKeys struct { //nolint:revive // as every table's type is named
	// By which a group asks for it.
	Name string `toml:"name" need:"yes"`
	Contents
}

// GroupKeys is a [[group]] table.
//
// Places a prefab, tables of its own or both, once or many times. It takes at most one of `row`,
// `grid`, `ring` and `spots`. See [Prefabs](prefabs.md).
type GroupKeys struct {
	// Begins the names of what is in it, as in `east/gate` and `chain/3/link`. At most 64 letters.
	ID string `toml:"id" is:"id"`
	// The name of one that it places.
	Prefab string `toml:"prefab"`
	// The origin of what is in it.
	At game.Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// About X, then Y, then Z.
	Turn game.Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	Row  *RowKeys  `toml:"row"`
	Grid *GridKeys `toml:"grid"`
	Ring *RingKeys `toml:"ring"`
	// Puts a copy at each of these points of its frame.
	Spots []game.Vec3 `toml:"spots" is:"point" range:"-100000 100000"`
	// Wires signals in it to those outside: `{ open = "vault" }`.
	Signals map[string]string `toml:"signals"`
	// Says what outside it an id in it stands for: `{ hook = "beam" }`.
	IDs map[string]string `toml:"ids"`
	// Gives other values to keys of the prefab's tables, each found by its `id`.
	Change *Contents `toml:"change" partial:"yes"`
	Contents
}

// RowKeys is a group's row.
//
// Copies that follow one another. With a `turn` they make a curve or a spiral.
type RowKeys struct {
	// Of copies.
	Count int `toml:"count" need:"yes" range:"1 200000"`
	// From each copy to the next, in that copy's frame.
	Step game.Vec3 `toml:"step" is:"direction" range:"-100000 100000"`
	// By which each is turned from the one before.
	Turn game.Vec3 `toml:"turn" is:"turn" range:"-360 360"`
}

// GridKeys is a group's grid.
//
// Copies in ranks and layers, numbered along X first, then Y, then Z.
type GridKeys struct {
	// Of copies along X, Y and Z.
	Count [3]int `toml:"count" need:"yes" range:"1 200000"`
	// Between neighbours along X, Y and Z.
	Step game.Vec3 `toml:"step" need:"yes" is:"direction" range:"-100000 100000"`
}

// RingKeys is a group's ring.
//
// Copies spaced evenly round the group's Y, anticlockwise from above. The first stands at -Z, and
// each has its own +Z towards the middle.
type RingKeys struct {
	// Of copies.
	Count int `toml:"count" need:"yes" range:"1 200000"`
	// From the middle to each.
	Radius float32 `toml:"radius" range:"0 100000"`
}
