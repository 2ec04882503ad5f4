package game

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/cespare/xxhash/v2"

	"tumbler/assets/mesh"
	"tumbler/game/source"
	"tumbler/physics"
)

// ModelKeys name a model's file, or one of the cast.
//
// A body or a prop with a `model` is drawn as that. See [Models](#models).
type ModelKeys struct {
	// A [file](models.md) in the level's folder, or one of [the cast](characters.md): `hero`,
	// `guard`, `skunk` or `eagle`.
	Model string `toml:"model" is:"file"`
	// Of the model. `tumbler inspect` tells how large it is.
	Scale float32 `toml:"scale" range:"0.0001 10000" default:"1"`
	// Where the model's origin is in the body's frame.
	Offset Vec3 `toml:"offset" is:"local" range:"-100000 100000"`
}

// load gives nil if the keys name no model, or after a fault.
func (k *ModelKeys) load(p *plan, at source.Place) *mesh.Model {
	if !at.Has("model") {
		return nil
	}
	return fetch(p, at.Key("model"), Files.Model, k.Model)
}

func fetch[T any](p *plan, at source.Place, from func(Files, string) (*T, error), name string) *T {
	if p.files == nil {
		p.failf(at, "the level has no folder to take %.64q from", name)
	}
	if p.err != nil {
		return nil
	}
	found, err := from(p.files, name)
	if err != nil {
		p.lack(at, err)
	}
	return found
}

// lack is a fault that lies in a level's files, and not in its text. Doing without something that
// is only seen must change nothing in the state, and a build that reads no models always does.
func (p *plan) lack(at source.Place, fault error) {
	if !errors.Is(fault, errors.ErrUnsupported) && !p.files.Forgives(fault) {
		p.failf(at, "%v", fault)
	}
}

// pick finds one of a model's clips or nodes, by its exact name or else in any letter case.
func pick[T mesh.Clip | mesh.Node](p *plan, at source.Place, kind, name string, all []T, nameOf func(T) string) int {
	names := make([]string, len(all))
	for i := range all {
		names[i] = nameOf(all[i])
	}
	i := slices.Index(names, name)
	if i < 0 {
		i = slices.IndexFunc(names, func(n string) bool { return source.Fold(n) == source.Fold(name) })
	}
	if i < 0 {
		p.lack(at, fmt.Errorf("the model has no %s %.64q%s", kind, name, source.Suggest(name, names)))
	}
	return i
}

// modelUse is all that decides a model's solid, so that bodies can share one.
type modelUse struct {
	model  *mesh.Model
	scale  float32
	offset Vec3
	convex bool
}

// collidedWith is a model that not even a build which reads none can do without.
func collidedWith(files Files, name string) (*mesh.Model, error) {
	model, err := files.Model(name)
	if errors.Is(err, errors.ErrUnsupported) {
		err = errors.New(err.Error())
	}
	return model, err
}

// modelSolid is the model at rest: its very triangles, or a hull round each separate part.
func (k *ModelKeys) modelSolid(p *plan, at source.Place, convex bool) *solid {
	use := modelUse{fetch(p, at.Key("model"), collidedWith, k.Model), k.Scale, k.Offset, convex}
	if use.model == nil {
		return box(Vec3{1, 1, 1}) // for a replay whose files are gone
	}
	if known := p.modelSolids[use]; known != nil {
		return known
	}
	shell := use.model.Shell()
	for i, point := range shell.Points {
		shell.Points[i] = point.Mul(use.scale).Add(use.offset)
	}
	p.modelSum += xxhash.Sum64(appendBits(nil, reflect.ValueOf(shell)))
	s := &solid{size: extentOf(shell.Points)}
	if across := max(s.size[0], s.size[1], s.size[2]); across < 0.005 || across > 100_000 {
		p.lack(at.Key("scale"), fmt.Errorf("at this scale %s is %.2g m across; a shape must be from 0.005 to 100000", k.Model, across))
		return box(Vec3{1, 1, 1})
	}
	p.modelSolids[use] = s
	if !convex {
		s.def = physics.Mesh{Points: shell.Points, Triangles: shell.Triangles}
		return s
	}
	s.pieces = hulls(shell.Hulls())
	return s
}

// ModelShapes sums up the shapes that the level takes from models, which its text does not hold.
// It is empty if there are none.
func (g *Game) ModelShapes() string {
	if len(g.plan.modelSolids) == 0 {
		return ""
	}
	return Hash(g.plan.modelSum).String()
}
