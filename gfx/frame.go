// Package gfx draws a [Frame] with OpenGL 3.3 core. It knows nothing of the game.
// Everything in it must be called on the thread whose GL context is current.
package gfx

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx/particle"
	"tumbler/gfx/sight"
	"tumbler/wind"
)

type vec3 = mgl32.Vec3

// Frame is all that one picture shows. Any of it may change from one frame to the next.
// The colours of light are linear, and may be brighter than 1.
type Frame struct {
	Camera  Camera // with none, there are only panels and labels, on black
	Sun     Sun
	Sky     Sky
	Wind    wind.Field
	Seconds float32 // the time that things flutter by
	Effects Effects

	Lamps     []Lamp
	Instances []Instance
	Fading    []*mesh.Mesh // that later frames may draw clear; only a rehearsal heeds them
	Lawn      *Lawn        // may be nil
	Treads    []Tread      // on that, of which the first few count
	Flocks    []Flock
	Waters    []Water
	Sprites   particle.Sprites
	Lines     []Line  // drawn over the scene
	Panels    []Panel // drawn over that
	Labels    []Label // and over those, unless they say otherwise
}

// Clear empties the frame, and keeps its memory.
func (f *Frame) Clear() {
	for form := range f.Sprites {
		f.Sprites[form] = f.Sprites[form][:0]
	}
	clear(f.Instances) // or a longer list than the next would keep its level's meshes
	clear(f.Fading)
	clear(f.Flocks)
	*f = Frame{
		Lamps: f.Lamps[:0], Instances: f.Instances[:0], Fading: f.Fading[:0], Flocks: f.Flocks[:0], Waters: f.Waters[:0], Treads: f.Treads[:0],
		Sprites: f.Sprites, Lines: f.Lines[:0], Panels: f.Panels[:0], Labels: f.Labels[:0],
	}
}

// Camera is a view with Y up.
type Camera struct {
	Eye, Direction vec3    // the direction is a unit vector that is not vertical
	FieldOfView    float32 // from top to bottom, in degrees
	Subject        float32 // metres to what it follows; shadows reach that much farther
}

// Sun is the light that casts shadows.
type Sun struct {
	Direction                  vec3 // towards it: a unit vector that is not vertical
	Ambient, Diffuse, Specular vec3
}

// Sky is one gradient for the sky and the fog.
type Sky struct {
	Zenith, Horizon vec3
	FogDensity      float32 // the share of light that a metre of air takes
	Abyss           float32 // how dark it grows below the horizon, up to 1
	Bare            bool    // it has no clouds and no far hills

	Glow, GlowFrom vec3    // of a dawn or a sunset, low in the sky on one side
	Starry         bool    // it has stars, at least at some hours
	Stars          float32 // how brightly those shine now, up to 1
}

// Effects are those that a scene asks for. Each is off at zero.
type Effects struct {
	Bands      int     // of cel shading
	Contours   float32 // how dark the lines are, up to 1
	Aberration float32 // how far red and blue part at the edge, as a share of the half width
	Flare      float32 // the strength of the lens flare when the sun is in the middle
	Blur, Fade float32 // of the whole scene, up to 1; the fade is to black
	Flash      float32 // the share by which it is brighter
	Sepia      float32 // how far its colours have gone to those of old brass, up to 1
}

// MaxLamps is how many light one view; beyond that, the nearest do.
const MaxLamps = 64

// Lamp is a point light. It casts no shadows.
type Lamp struct {
	Position vec3
	Range    float32 // where its light has dwindled to nothing
	Colour   vec3    // at the lamp; it is half as bright a metre away
	_        float32 // the GPU reads fours
}

// Instance is a mesh in a place. A mesh and its textures are sent to the GPU when they are first
// drawn, and must not change afterwards; they are freed once a frame leaves them out.
type Instance struct {
	Mesh     *mesh.Mesh
	Bones    []mesh.Affine // that pose it, if it has influences; with too few it is not posed
	Position vec3
	Rotation mgl32.Quat
	Scale    vec3 // positive; zero leaves it as it is

	Glow      float32
	Rim       float32 // how much light its edges catch
	Clearness float32 // over and above its material's
	Outlined  bool
	Menacing  bool // so any outline is red, and not that of what can be used
	Unseen    bool // by the camera, though it has a shadow and shows in mirrors

	// A ghost glows and is seen through, whatever the options, and has no shadow or reflection. In
	// place of an outline, it shows faintly through what hides it.
	Ghostly bool
	Hue     vec3 // if not zero, that ghost is glass of this colour, which is lit and has a shadow
}

// Flock is a great many of one solid mesh, each flying with its Z along its velocity. The mesh's sway
// is how far a wingbeat lifts it.
type Flock struct {
	Mesh       *mesh.Mesh
	Fliers     []sight.Flier // only read
	SecondsAgo float32       // each is drawn where it was then
}

// Line is a stroke one pixel wide.
type Line struct {
	From, To vec3
	Colour   color.NRGBA
}

// Panel is a rounded rectangle, in pixels from the top left.
type Panel struct {
	X, Y, Width, Height, Radius float32
	Colour                      color.NRGBA

	Picture  *mesh.Texture // that fills it, times its colour; kept on the GPU as an instance's is
	Stroke   float32       // the width of its rim, if only that is drawn
	Softness float32       // the width over which its edge fades
	Turn     float32       // degrees clockwise
	Covers   int           // how many of the frame's labels lie under it
}

// Label is a line of text that starts at X, on a baseline at Y.
type Label struct {
	Text   string
	Font   Font
	X, Y   float32
	Colour color.NRGBA
}

// Stats count the work of one frame.
type Stats struct {
	Draws, Triangles, Blades                    int
	Camera, Shadows, Mirrors, Particles, Flocks Tally
}

// Tally is how many things a pass drew, and how many it left out as beyond its view.
type Tally struct {
	Drawn, Culled int
}
