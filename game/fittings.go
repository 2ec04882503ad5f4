package game

import (
	"tumbler/assets/mesh"
	"tumbler/game/source"
)

// Fittings are the parts of an entity's appearance that never change. A light or an emitter is on as far
// as its entity glows.
type Fittings struct {
	Model   *mesh.Model // from a file, in place of the kit's
	Scale   float32     // of that, which is never zero
	Offset  Vec3        // and where its origin is in the entity's frame
	Clip    *mesh.Clip  // that it plays for ever
	Texture *mesh.Texture
	Mount   *Mount
	Wind    source.Word // how a prop answers it, if at all
	Veiled  bool        // it is seen only through glasses

	Material *MaterialKeys
	Light    *LightKeys
	Emitter  *EmitterKeys
}

// Fittings are an entity's.
func (g *Game) Fittings(id EntityID) Fittings { return g.plan.thing(id).fittings }
