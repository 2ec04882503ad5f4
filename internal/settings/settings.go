// Package settings holds the choices that a player can make, by the keys that name them, and the
// file that keeps them.
package settings

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"tumbler/game/source"
	"tumbler/gfx"
	"tumbler/internal/audio"
	"tumbler/internal/input"
	"tumbler/internal/view"
	"tumbler/internal/window"
)

// Settings are the choices.
type Settings struct {
	Window   window.Shape
	FrameCap int // a second; zero for none

	Quality  gfx.Quality
	Graphics gfx.Options // that quality's, but for those that are set one by one
	own      struct{ edges, ssao, bloom, mipmaps bool }
	Taste    view.Taste

	Volumes audio.Volumes
	Output  audio.Output

	Look           Look
	Crouch, Sprint Grip
	Bindings       input.Bindings

	TextSize, GameSpeed float32
	Name                string // in co-op

	HUD, Timer, FPS, Statistics, Subtitles, Captions, Presentation bool
}

// Look is how the mouse and the stick turn the view. The speeds are times the usual.
type Look struct {
	MouseSpeed, StickSpeed                   float32
	InvertMouse, InvertStick, InvertSideways bool
}

// Grip is how a button keeps its action going.
type Grip string

// The grips.
const (
	Hold   Grip = "hold"
	Toggle Grip = "toggle"
)

// Unmeasured is the quality until a window has found what suits the machine. It draws as medium does.
const Unmeasured gfx.Quality = auto

// Default is the settings of a first start, and of the commands that have no window.
func Default() Settings {
	return Settings{
		Window: window.Shape{Size: image.Pt(1280, 720), VSync: true}, FrameCap: 240,
		Quality: Unmeasured, Graphics: Unmeasured.Options(), Taste: view.UsualTaste(),
		Volumes: audio.FullVolumes(), Output: audio.Automatic,
		Look: Look{MouseSpeed: 1, StickSpeed: 1}, Crouch: Hold, Sprint: Hold, Bindings: input.UsualBindings(),
		TextSize: 1, GameSpeed: 1, HUD: true, Timer: true, Subtitles: true,
	}
}

var usualValues = sync.OnceValue(func() map[string]string {
	values := map[string]string{}
	for _, setting := range new(Default()).All() {
		values[setting.Key] = setting.Get()
	}
	return values
})

// Restore gives a setting its default.
func (s Setting) Restore() { _ = s.Set(usualValues()[s.Key]) } // a default is never refused

// followQuality takes from the preset all that it has a say in.
func (s *Settings) followQuality() {
	was, g := s.Graphics, &s.Graphics
	*g = s.Quality.Options()
	g.Scale, g.Shadows, g.Post, g.Gamma, g.Filter, g.Transparency = was.Scale, was.Shadows, was.Post, was.Gamma, was.Filter, was.Transparency
	g.FrustumCulling, g.BackFaceCulling, g.Wireframe, g.ShowShadowMap = was.FrustumCulling, was.BackFaceCulling, was.Wireframe, was.ShowShadowMap
	keep(s.own.edges, &g.Edges, was.Edges)
	keep(s.own.ssao, &g.SSAO, was.SSAO)
	keep(s.own.bloom, &g.Bloom, was.Bloom)
	keep(s.own.mipmaps, &g.Mipmaps, was.Mipmaps)
}

func keep[T any](own bool, value *T, chosen T) {
	if own {
		*value = chosen
	}
}

// All gives a handle on each setting.
func (s *Settings) All() (all []Setting) {
	for _, page := range s.Pages() {
		all = append(all, page.Settings...)
	}
	all = append(all, name(&s.Name).about(Name, "Your name", "What the others see you called in co-op."))
	for _, device := range [...]input.Device{input.Keyboard, input.Pad} {
		for action := range input.Actions {
			all = append(all, s.Binding(action, device))
		}
	}
	return all
}

// Find gives the setting of a key.
func (s *Settings) Find(key string) (Setting, error) {
	var keys []string
	folded := fold(key)
	for _, setting := range s.All() {
		if keys = append(keys, setting.Key); setting.Key == folded {
			return setting, nil
		}
	}
	name := folded[strings.LastIndexByte(folded, '.')+1:]
	for _, known := range keys {
		if section, found := strings.CutSuffix(known, "."+name); found {
			return Setting{}, fmt.Errorf("unknown key %.64q; %s belongs under [%s], as %s", key, name, section, known)
		}
	}
	return Setting{}, fmt.Errorf("unknown key %.64q%s", key, source.Suggest(key, keys))
}

// fold lets spaces and hyphens stand for a key's underscores.
func fold(key string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(source.Fold(key), "-", " ")), "_")
}

// With applies assignments such as "graphics.shadows=vsm".
func (s Settings) With(assignments []string) (Settings, error) {
	for _, assignment := range assignments {
		if err := s.assign(assignment); err != nil {
			return s, fmt.Errorf("--set %s: %w", assignment, err)
		}
	}
	return s, nil
}

func (s *Settings) assign(assignment string) error {
	key, value, found := strings.Cut(assignment, "=")
	if !found {
		return fmt.Errorf("it needs a key and a value, as in %s=vsm", Shadows)
	}
	setting, err := s.Find(key)
	if err != nil {
		return err
	}
	return setting.Set(value)
}
