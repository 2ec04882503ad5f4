// Package settings holds the choices that a player can make, by the keys that name them.
package settings

import (
	"fmt"
	"slices"
	"strings"

	"tumbler/game/source"
	"tumbler/gfx"
	"tumbler/internal/audio"
)

// Settings are the choices.
type Settings struct {
	Quality  gfx.Quality
	Graphics gfx.Options // that quality's, unless they have been set one by one
	Volumes  audio.Volumes
	Output   audio.Output
}

// Default is the settings of a quality. The headless commands draw with medium's.
func Default(quality gfx.Quality) Settings {
	return Settings{Quality: quality, Graphics: quality.Options(), Volumes: audio.FullVolumes(), Output: audio.Automatic}
}

// The keys that code refers to.
const (
	Quality         = "graphics.quality"
	Shadows         = "graphics.shadows"
	SSAO            = "graphics.ssao"
	Bloom           = "graphics.bloom"
	Post            = "graphics.post"
	Gamma           = "graphics.gamma"
	Filter          = "graphics.filter"
	Mipmaps         = "graphics.mipmaps"
	Transparency    = "graphics.transparency"
	FrustumCulling  = "graphics.frustum_culling"
	BackFaceCulling = "graphics.back_face_culling"
	Wireframe       = "graphics.wireframe"
	ShowShadowMap   = "graphics.show_shadow_map"
	Mute            = "audio.mute"
)

// All gives a handle on each setting.
func (s *Settings) All() []Setting {
	g := &s.Graphics
	quality := choice(Quality, "Quality", &s.Quality, gfx.Low, gfx.Medium, gfx.High)
	return []Setting{
		quality.then(func() { *g = s.Quality.Options() }),
		choice(Shadows, "Shadows", &g.Shadows, gfx.PCF, gfx.VSM, gfx.NoShadows),
		choice("graphics.antialiasing", "Anti-aliasing", &g.Edges, gfx.Multisampled, gfx.Softened, gfx.Stepped),
		number(SSAO, "SSAO samples", &g.SSAO, 0, gfx.MaxSSAO).stepping("off", "8", "16", "32"),
		toggle(Bloom, "Bloom", &g.Bloom),
		toggle(Post, "Post effects", &g.Post),
		number(Gamma, "Gamma", &g.Gamma, gfx.MinGamma, gfx.MaxGamma),
		choice(Filter, "Texture filter", &g.Filter, gfx.Nearest, gfx.Bilinear),
		choice(Mipmaps, "Mipmaps", &g.Mipmaps, gfx.NoMipmaps, gfx.NearestMipmap, gfx.LinearMipmaps),
		toggle(Transparency, "Transparency", &g.Transparency),
		toggle(FrustumCulling, "Frustum culling", &g.FrustumCulling),
		toggle(BackFaceCulling, "Back-face culling", &g.BackFaceCulling),
		toggle(Wireframe, "Wireframe", &g.Wireframe),
		toggle(ShowShadowMap, "Shadow map", &g.ShowShadowMap),

		number("audio.master", "Volume", &s.Volumes.Master, 0, 1),
		number("audio.music", "Music", &s.Volumes.Music, 0, 1),
		number("audio.effects", "Effects", &s.Volumes.Effects, 0, 1),
		number("audio.voice", "Voice", &s.Volumes.Voice, 0, 1),
		toggle(Mute, "Mute", &s.Volumes.Muted),
		choice("audio.output", "Sound output", &s.Output, audio.Automatic, audio.PulseAudio, audio.ALSA, audio.NoOutput),
	}
}

// Find gives the setting of a key.
func (s *Settings) Find(key string) (Setting, error) {
	var keys []string
	for _, setting := range s.All() {
		if keys = append(keys, setting.Key); setting.Key == source.Fold(key) {
			return setting, nil
		}
	}
	return Setting{}, fmt.Errorf("unknown key %q%s", key, source.Suggest(key, keys))
}

// With applies assignments such as "graphics.shadows=vsm". A quality undoes none of the others,
// wherever it stands among them.
func (s Settings) With(assignments []string) (Settings, error) {
	others := slices.DeleteFunc(slices.Clone(assignments), setsQuality)
	for _, assignment := range slices.Concat(assignments, others) {
		if err := s.assign(assignment); err != nil {
			return s, fmt.Errorf("--set %s: %w", assignment, err)
		}
	}
	return s, nil
}

// ChoosesQuality tells whether one of the assignments does.
func ChoosesQuality(assignments []string) bool { return slices.ContainsFunc(assignments, setsQuality) }

func setsQuality(assignment string) bool {
	key, _, _ := strings.Cut(assignment, "=")
	return source.Fold(key) == Quality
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
