package settings

import (
	"tumbler/gfx"
	"tumbler/internal/audio"
)

// The keys that code refers to.
const (
	WindowSize      = "window.size"
	FullScreen      = "window.full_screen"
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
	Lines           = "graphics.physics_lines"
	Statistics      = "graphics.statistics"
	Mute            = "audio.mute"
	HUD             = "game.hud"
	Name            = "game.name"
)

// Page is a group of settings, as the options screen has them.
type Page struct {
	Title    string
	Settings []Setting
}

// Pages have every setting but the bindings.
func (s *Settings) Pages() []Page {
	return []Page{
		{"Game", s.game()},
		{"Display", s.display()},
		{"Graphics", s.graphics()},
		{"Sound", s.sound()},
		{"Comfort", s.comfort()},
		{"Workshop", s.workshop()},
	}
}

func (s *Settings) game() []Setting {
	look := &s.Look
	return []Setting{
		share(&look.MouseSpeed, 0.05, 10).sliding(0.1, 3, 0.1).about("look.mouse_speed", "Mouse speed", "How far the mouse turns the view."),
		toggle(&look.InvertMouse).about("look.invert_mouse", "Invert the mouse", "Pushing the mouse away looks down."),
		share(&look.StickSpeed, 0.05, 10).sliding(0.1, 3, 0.1).about("look.stick_speed", "Stick speed", "How fast a stick or key turns the view."),
		toggle(&look.InvertStick).about("look.invert_stick", "Invert the stick", "Pushing the stick away looks down."),
		toggle(&look.InvertSideways).about("look.invert_sideways", "Invert sideways", "Swaps left and right, for both mouse and stick."),
		toggle(&s.Timer).about("game.timer", "Timer", "Shows how long you have taken. A time limit is always shown."),
		toggle(&s.HUD).about(HUD, "HUD", "Off leaves only the scene, for pictures."),
		toggle(&s.Taste.Checkpoints).about(Checkpoints, "Checkpoints", "After a loss, lets you go back to the last checkpoint, in a level that has them. A run that does sets no record."),
		toggle(&s.Presentation).about("game.presentation", "Presentation mode", "Lets U, or the button that you choose, stop the clock. Such runs set no record."),
	}
}

func (s *Settings) display() []Setting {
	return []Setting{
		toggle(&s.Window.FullScreen).about(FullScreen, "Full screen", "Fills the monitor that the window is on."),
		size(&s.Window.Size).stepping("960x540 1024x768 1280x720 1280x800 1600x900 1920x1080 2560x1080 2560x1440 3440x1440 3840x2160").
			stopping().
			about(WindowSize, "Window size", "Dragging the window sets it too. It grows with the desktop's scaling, and shrinks to fit the monitor."),
		toggle(&s.Window.MatchAspect).about("window.match_aspect", "Match the monitor's shape", "The window's height follows from its width."),
		toggle(&s.Window.VSync).about("window.vsync", "Vsync", "Waits for the monitor, so that the picture never tears."),
		count(&s.FrameCap, 10, 1000).stepping("off 30 60 90 120 144 240 360").reading(yeses, "60").
			about("window.frame_cap", "Frame cap", "The most frames in a second. Fewer spare the battery."),
		decimal(&s.Taste.FieldOfView, 30, 120).sliding(40, 110, 2).about("graphics.field_of_view", "Field of view", "In degrees, from the top of the picture to the bottom."),
		decimal(&s.Graphics.Gamma, gfx.MinGamma, gfx.MaxGamma).sliding(1.2, 3.2, 0.1).about(Gamma, "Gamma", "Higher brightens the shadows."),
		toggle(&s.FPS).about("graphics.fps", "FPS counter", "Shows the frames drawn in a second."),
	}
}

func (s *Settings) graphics() []Setting {
	g, own := &s.Graphics, &s.own
	return []Setting{
		choice(&s.Quality, Unmeasured, gfx.Low, gfx.Medium, gfx.High).stepping("low medium high").then(s.followQuality).
			about(Quality, "Quality", "Trades looks for speed. At first it is what suits this machine."),
		share(&g.Scale, gfx.MinScale, gfx.MaxScale).sliding(gfx.MinScale, gfx.MaxScale, 0.05).
			about("graphics.render_scale", "Render scale", "Draws the scene smaller, for speed, or larger. Text stays sharp."),
		choice(&g.Shadows, gfx.PCF, gfx.VSM, gfx.NoShadows).about(Shadows, "Shadows", "How the sun's shadows are drawn."),
		choice(&g.Edges, gfx.Multisampled, gfx.Softened, gfx.Stepped).orAuto(&own.edges, s.followQuality).
			about("graphics.antialiasing", "Anti-aliasing", "Smooths the steps along edges."),
		count(&g.SSAO, 1, gfx.MaxSSAO).stepping("off 8 16 32").reading(yeses[:3], "8").orAuto(&own.ssao, s.followQuality).about(SSAO, "SSAO samples", "Darkens corners and creases."),
		toggle(&g.Bloom).orAuto(&own.bloom, s.followQuality).about(Bloom, "Bloom", "Gives lights a glow."),
		toggle(&s.Taste.Flare).about("graphics.flare", "Lens flare", "The sun's ghosts in the lens."),
		toggle(&s.Taste.Contours).about("graphics.contours", "Contour lines", "Outlines shapes, in the levels that ask for it."),
		toggle(&s.Taste.CelShading).about("graphics.cel_shading", "Cel shading", "Shades in flat bands, in the levels that ask for it."),
		toggle(&s.Taste.Particles).about("graphics.particles", "Particles", "Dust, smoke, sparks and confetti."),
		toggle(&g.Post).about(Post, "Post effects", "Off leaves out bloom, flare, aberration, contours, soft edges and the vignette."),
	}
}

func (s *Settings) sound() []Setting {
	volume := func(value *float32) Setting { return share(value, 0, 1).sliding(0, 1, 0.05) }
	return []Setting{
		volume(&s.Volumes.Master).about("audio.master", "Volume", "How loud the whole game is."),
		volume(&s.Volumes.Music).about("audio.music", "Music", "How loud the music is."),
		volume(&s.Volumes.Effects).about("audio.effects", "Effects", "How loud the world and the menus are."),
		volume(&s.Volumes.Voice).about("audio.voice", "Voice", "How loud the narrator is."),
		toggle(&s.Volumes.Muted).about(Mute, "Mute", "Silences the game, and keeps its volumes."),
		choice(&s.Output, audio.Automatic, audio.PulseAudio, audio.ALSA, audio.NoOutput).stepping("auto none").reading(noes, "none").reading(yeses, auto).
			about("audio.output", "Sound output", "The way to the speakers. PulseAudio and ALSA are only on Linux."),
	}
}

func (s *Settings) comfort() []Setting {
	return []Setting{
		share(&s.TextSize, 0.8, 1.5).stepping("0.8 0.9 1 1.1 1.25 1.5").stopping().about("comfort.text_size", "Text size", "Makes the menus, the HUD and subtitles larger or smaller."),
		toggle(&s.Subtitles).about("comfort.subtitles", "Subtitles", "Shows what the narrator says."),
		toggle(&s.Captions).about("comfort.captions", "Captions", "Names each sound that matters, and points to it."),
		share(&s.GameSpeed, 0.25, 1).sliding(0.25, 1, 0.05).about("comfort.game_speed", "Game speed", "Slows the world and its clock alike. Records still count."),
		choice(&s.Crouch, Hold, Toggle).about("comfort.crouch", "Crouch", "Hold the button, or press it once for on and again for off."),
		choice(&s.Sprint, Hold, Toggle).about("comfort.sprint", "Run", "Hold the button, or press it once for on and again for off."),
		toggle(&s.Taste.Shake).about("comfort.camera_shake", "Camera shake", "Shakes the view at hard landings and heavy blows. Off, a rewind is calmer too."),
		toggle(&s.Taste.Flashes).about("comfort.flashes", "Flashes", "Brightens the picture at a find, a win or a loss, and blinks a clock that is running out."),
		toggle(&s.Taste.Aberration).about("comfort.aberration", "Chromatic aberration", "Colours that part at the edge of the picture."),
	}
}

func (s *Settings) workshop() []Setting {
	g := &s.Graphics
	return []Setting{
		toggle(&s.Statistics).about(Statistics, "Statistics", "Frame and tick times, draws, and what was culled."),
		toggle(&s.Taste.Lines).about(Lines, "Physics lines", "The shapes, contacts and joints that the physics sees."),
		toggle(&g.Wireframe).about(Wireframe, "Wireframe", "Draws only the edges of triangles."),
		toggle(&g.ShowShadowMap).about(ShowShadowMap, "Shadow map", "Shows what the sun sees."),
		choice(&g.Filter, gfx.Nearest, gfx.Bilinear).about(Filter, "Texture filter", "How a texture is read between its texels."),
		choice(&g.Mipmaps, gfx.LinearMipmaps, gfx.NearestMipmap, gfx.NoMipmaps).orAuto(&s.own.mipmaps, s.followQuality).
			about(Mipmaps, "Mipmaps", "How a texture is read from far away."),
		toggle(&g.Transparency).about(Transparency, "Transparency", "Off makes clear things solid."),
		toggle(&g.FrustumCulling).about(FrustumCulling, "Frustum culling", "Skips what is out of view."),
		toggle(&g.BackFaceCulling).about(BackFaceCulling, "Back-face culling", "Skips triangles that face away."),
	}
}

// Checkpoints is the key of a setting that the menu after a loss can turn on.
const Checkpoints = "game.checkpoints"
