package view

import (
	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// addEntity adds an entity's light and meshes. The camera is inside self, and focus is outlined.
func (s *Scene) addEntity(f *gfx.Frame, id game.EntityID, share float32, self, focus game.EntityID) {
	look, figure := &s.state.Entities[id].Look, &s.figures[id]
	if look.Model == "" && figure.Light == nil || s.withholds(figure, look) {
		return
	}
	pose, root := s.place(id, share)
	if root == game.Nothing {
		return
	}
	if figure.Light != nil {
		f.Lamps = append(f.Lamps, figure.lamp(pose.Apply(figure.source), look.Glow, only(s.Taste.Flashes, flicker(id, s.seconds(share)))))
	}
	if look.Model == "" || flows(look) {
		return
	}
	s.models.dress(figure, *look)
	in := s.instanceOf(id, pose, share)
	worn := root == self && (look.Model == game.WreathLook || pose.Position.Sub(f.Camera.Eye).Len() < insideHead) // a hat, say
	in.Outlined, in.Unseen = root == focus, id == self || worn
	if look.Model == game.EagleLook { // so that it stands out from trees
		in.Outlined, in.Menacing = look.Glow > 0, true
	}
	if clearness, fades := s.clearness(id, f.Camera.Eye, pose, share); clearness == 1 {
		return
	} else if fades {
		in.Clearness, f.Fading = clearness, append(f.Fading, figure.meshes...)
	}
	first := len(f.Instances)
	for _, in.Mesh = range figure.meshes {
		addCopies(f, in, look, float64(id))
	}
	if s.isEcho(id) {
		s.addEcho(f, f.Instances[first:], look, pose.Position)
	}
}

// withholds tells whether an entity is there, but not for this player to see.
func (s *Scene) withholds(f *figure, look *game.Appearance) bool {
	if f.Veiled && (len(s.state.Players) == 0 || s.own().Eyewear != game.GlassesOn) {
		return true
	}
	return look.Model == "checkpoint" && !s.Taste.Checkpoints
}

func (s *Scene) instanceOf(id game.EntityID, pose physics.Pose, share float32) gfx.Instance {
	look, figure := &s.state.Entities[id].Look, &s.figures[id]
	in := gfx.Instance{Position: pose.Position, Rotation: pose.Rotation, Glow: look.Glow, Rim: only(s.lively(id), float32(1))}
	if figure.Model != nil {
		in.Position, in.Scale = pose.Apply(figure.Offset), unitCube.Mul(figure.Scale)
		if len(figure.Model.Bones) > 0 {
			in.Bones = figure.posed(s.seconds(share)).Bones()
		}
		if int(id) < len(s.heroes) && s.physique.Animal {
			in.Bones = s.heroes[id].fattened(in.Bones, look.Size[0]/look.Size[2])
		}
	}
	if stretches(look) {
		in.Scale = look.Size.Mul(1 / unstretched)
	}
	return in
}

// lively tells what catches a rim light from the scenery.
func (s *Scene) lively(id game.EntityID) bool {
	model := s.state.Entities[id].Look.Model
	return s.game.Moves(id) && model != tileLook || model == playerLook || s.figures[id].mimes
}

// clearness is how far an entity is seen through, if it is of a kind that ever is.
func (s *Scene) clearness(id game.EntityID, eye vec3, pose physics.Pose, share float32) (_ float32, fades bool) {
	look, at := &s.state.Entities[id].Look, pose.Position
	switch upstaging := s.upstaging(look, pose); {
	case upstaging > 0:
		return upstaging, true
	case s.physique.Animal && s.game.Cover(id):
		return s.parted(eye, at, look.Size[0]/2, share), true
	case len(s.Level().Infos) == 0, s.lively(id), look.Turning != 0, look.Model == flamesLook, s.figures[id].Mount != nil:
		return 0, look.Model == "gateway" || look.Model == "bead" // as they may at a win
	default:
		return s.info.clearness(at, look.Size), true
	}
}

// addCopies adds an instance, or the many of it that a rope, a fire or a wreath is made of.
func addCopies(f *gfx.Frame, in gfx.Instance, look *game.Appearance, seed float64) {
	switch {
	case isCord(look):
		addCord(f, in, look)
	case look.Model == flamesLook:
		addFlames(f, in, look.Size, seed)
	case look.Model == game.WreathLook:
		addWreath(f, in, look.Size[2])
	default:
		f.Instances = append(f.Instances, in)
	}
}
