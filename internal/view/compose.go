package view

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// Compose replaces the frame with the scene as it is a share of the way through the last tick.
// The aim may be newer than that, so that looking around never waits for a tick.
func (s *Scene) Compose(f *gfx.Frame, share float32, aim game.Aim) error {
	if s.reel.on {
		aim = s.reel.aimBefore.Towards(s.reel.aimNow, share)
	}
	camera, err := s.camera(share, aim)
	if err = cmp.Or(s.fault, err); err != nil {
		return err
	}
	f.Clear()
	f.Camera, f.Seconds = camera, float32(s.seconds(share))
	f.Effects = s.Taste.allow(s.jolt.over(s.weather.effects))
	s.weather.light(f, share)
	wheelSun(f, &s.Level().Sky, s.seconds(share))
	woundSun(f, &s.Level().Sky, s.jolt.wound)
	f.Effects.Sepia = eased(s.reel.sepia)
	f.Effects.Fade = max(f.Effects.Fade, s.state.Dark)
	s.info = s.spell(share)
	s.info.tint(f)
	self, focus := game.Nothing, game.Nothing
	if len(s.state.Players) > 0 {
		p := s.own()
		if p.Refusal == 0 && !s.reel.on {
			focus = p.Focus
		}
		if min(f.Camera.Eye.Sub(s.eye.at(share)).Len(), f.Camera.Eye.Sub(s.head(share)).Len()) < insideHead {
			self = p.Entity
			s.addGun(f, share)
		}
		s.addThrowArc(f, p)
	}

	for id := range game.EntityID(len(s.figures)) {
		s.addEntity(f, id, share, self, focus)
	}
	if f.Lawn = s.models.lawn; f.Lawn != nil {
		s.addTreads(f, share)
	}
	s.fluids.add(f, s, share)
	s.thread.add(f, s)
	s.addLanding(f, share)
	s.addSwarm(f, share)
	s.addShots(f, share)
	if s.Ghost != nil {
		s.Ghost.compose(f, share)
	}
	if s.Taste.Particles {
		s.particles.show(&f.Sprites, share)
	}
	if err := s.flare.dim(f, s); err != nil {
		return err
	}
	return s.addLines(f)
}

func (s *Scene) addEntity(f *gfx.Frame, id game.EntityID, share float32, self, focus game.EntityID) {
	look, figure := &s.state.Entities[id].Look, &s.figures[id]
	if look.Model == "" && figure.Light == nil || figure.Veiled && !s.bespectacled() || look.Model == "checkpoint" && !s.Taste.Checkpoints {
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
	in := gfx.Instance{Position: pose.Position, Rotation: pose.Rotation, Glow: look.Glow, Outlined: root == focus, Unseen: id == self}
	if root == self && look.Model == game.WreathLook || root == self && pose.Position.Sub(f.Camera.Eye).Len() < insideHead { // a hat, say
		in.Unseen = true
	}
	if look.Model == game.EagleLook { // so that it stands out from trees
		in.Outlined, in.Menacing = look.Glow > 0, true
	}
	if figure.Model != nil {
		in.Position, in.Scale = pose.Apply(figure.Offset), vec3{1, 1, 1}.Mul(figure.Scale)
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
	fades := false
	if s.game.Moves(id) && look.Model != tileLook || look.Model == playerLook || figure.mimes {
		in.Rim = 1
	} else if look.Turning == 0 && look.Model != flamesLook && figure.Mount == nil {
		in.Clearness, fades = s.info.clearness(pose.Position, look.Size), len(s.Level().Infos) > 0
	}
	if s.physique.Animal && s.game.Cover(id) {
		in.Clearness, fades = s.parted(f.Camera.Eye, pose.Position, look.Size[0]/2, share), true
	}
	first := len(f.Instances)
	if s.models.dress(figure, *look); fades {
		f.Fading = append(f.Fading, figure.meshes...)
	}
	for _, in.Mesh = range figure.meshes {
		switch {
		case isCord(look):
			addCord(f, in, look)
		case look.Model == flamesLook:
			addFlames(f, in, look.Size, float64(id))
		case look.Model == game.WreathLook:
			addWreath(f, in, look.Size[2])
		default:
			f.Instances = append(f.Instances, in)
		}
	}
	if s.isEcho(id) {
		s.addEcho(f, f.Instances[first:], look, pose.Position)
	}
}

func (s *Scene) bespectacled() bool {
	return len(s.state.Players) > 0 && s.own().Eyewear == game.GlassesOn
}

// addThrowArc shows where a throw that is being held would go.
func (s *Scene) addThrowArc(f *gfx.Frame, p *game.Player) {
	const shownAfter, beads, spacing = 8, 24, 0.06 // ticks, count, seconds
	if p.Grip.WindUp < shownAfter || s.reel.on {
		return
	}
	from, velocity := s.state.Entities[p.Grip.Held].Position, s.game.ThrowVelocity(0)
	bead := s.models.build(design{look: game.Appearance{Model: "bead", Size: vec3{0.06, 0.06, 0.06}}})[0]
	for i := range beads {
		t := spacing * float32(i+1)
		at := from.Add(velocity.Mul(t)).Add(s.game.Gravity().Mul(t * t / 2))
		f.Instances = append(f.Instances, gfx.Instance{Mesh: bead, Position: at, Rotation: mgl32.QuatIdent()})
	}
}

func (s *Scene) addLines(f *gfx.Frame) (err error) {
	if !s.Taste.Lines || !s.live() {
		return nil
	}
	s.lines, err = s.game.Lines(s.lines)
	// The player's own capsule would be a cage round the camera.
	const girth = 0.32 // metres
	own := func(point vec3) bool {
		return s.Flight == nil && len(s.state.Players) > 0 && physics.Flat(point.Sub(s.own().Position)).Len() < girth
	}
	for _, line := range s.lines {
		if own(line.From) && own(line.To) {
			continue
		}
		f.Lines = append(f.Lines, gfx.Line{From: line.From, To: line.To, Colour: lineColour(line.Kind)})
	}
	return err
}
