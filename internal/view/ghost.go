package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
)

// Ghost shows another game of a scene's level within it: its heroes, the way that the first has
// come, and whatever is not where the scene has it.
type Ghost struct {
	Opacity float32

	host, own *Scene
	trail     [24]vec3 // a ring of footfalls
	footfalls int
}

// NewGhost makes one for the scene's Ghost. It shares the scene's meshes.
func NewGhost(host *Scene, g *game.Game) *Ghost {
	own := newScene(g, g.State(), host.models)
	own.Show(g, g.State())
	return &Ghost{host: host, own: own}
}

// Tick takes the state that a tick of its game has left.
func (g *Ghost) Tick() {
	const stride = 0.55 // metres
	state := g.own.game.State()
	if g.own.Tick(state); len(state.Players) == 0 {
		return
	}
	if feet := state.Players[0].Position; g.footfalls == 0 || feet.Sub(g.footfall(0)).Len() > stride {
		g.trail[g.footfalls%len(g.trail)] = feet
		g.footfalls++
	}
}

func (g *Ghost) footfall(ago int) vec3 { return g.trail[(g.footfalls-1-ago)%len(g.trail)] }

// Crown is the top of its first hero, a share of the way through the last tick, if it has one.
func (g *Ghost) Crown(share float32) (at game.Vec3, found bool) {
	if g == nil || len(g.own.heroes) == 0 {
		return at, false
	}
	return g.own.Crown(0, share), true
}

func (g *Ghost) compose(f *gfx.Frame, share float32) {
	const thingOpacity = 0.86 // so that a hero stands out from what it carries
	lamps := len(f.Lamps)
	for id := range game.EntityID(len(g.own.figures)) {
		hero, opacity := int(id) < len(g.own.heroes), g.Opacity
		if !hero {
			opacity *= thingOpacity * g.apart(id)
		}
		if first := len(f.Instances); opacity > 0 {
			g.own.addEntity(f, id, share, game.Nothing, game.Nothing)
			for i := range f.Instances[first:] {
				in := &f.Instances[first+i]
				in.Ghostly, in.Outlined, in.Hue, in.Clearness = true, hero, vec3{}, max(1-opacity, only(hero, in.Clearness))
			}
		}
	}
	f.Lamps = f.Lamps[:lamps] // what it carries lights nothing
	bead := g.own.models.prop(game.Appearance{Model: "bead", Size: vec3{0.09, 0.09, 0.09}})
	for ago := range min(g.footfalls, len(g.trail)) {
		f.Instances = append(f.Instances, gfx.Instance{
			Mesh: bead, Position: g.footfall(ago).Add(vec3{0, 0.08, 0}), Rotation: mgl32.QuatIdent(),
			Ghostly: true, Clearness: 1 - g.Opacity*(1-float32(ago)/float32(len(g.trail))),
		})
	}
}

// apart is how plainly an entity, or what it is fixed to, differs from the host's: from 0 to 1.
func (g *Ghost) apart(id game.EntityID) float32 {
	const alike, plain = 0.03, 0.2 // metres that any corner is out by
	if int(id) < len(g.own.heroes) {
		return 1
	}
	// Players are the first entities, and the two games may not have as many.
	twin := int(id) - len(g.own.heroes) + len(g.host.heroes)
	if twin >= len(g.host.state.Entities) { // each further player may bring more, such as a wreath
		return 1
	}
	own, theirs := &g.own.state.Entities[id], &g.host.state.Entities[twin]
	if theirs.Gone || own.Look.Model != theirs.Look.Model {
		return 1
	}
	out := own.Position.Sub(theirs.Position).Len() + own.Look.Size.Sub(theirs.Look.Size).Len()
	if own.Rotation != theirs.Rotation {
		cos := own.Rotation.Dot(theirs.Rotation) // of half the angle between them
		out += own.Look.Size.Len() * float32(math.Sqrt(float64(max(1-cos*cos, 0))))
	}
	apart := ramp(out, alike, plain)
	if mount := g.own.figures[id].Mount; mount != nil {
		return max(apart, g.apart(mount.On))
	}
	return apart
}
