// Package gfx draws a [Frame] with OpenGL 3.3 core. It knows nothing of the game.
// Everything in it must be called on the thread whose GL context is current.
package gfx

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// Frame is all that one picture shows.
type Frame struct {
	Camera Camera
	Sky    Sky
	// Shadows fall within this ball; the smaller it is, the sharper they are.
	ShadowCentre mgl32.Vec3
	ShadowRadius float32

	Instances []Instance
	Lines     []Line  // drawn over the scene
	Fade      float32 // of the scene to black, from 0 to 1
	Panels    []Panel // drawn over that
	Labels    []Label // and over those
}

// Camera is a view with Y up.
type Camera struct {
	Eye, Direction mgl32.Vec3 // the direction is not vertical
	FieldOfView    float32    // from top to bottom, in degrees
}

// Sky is the sun, the sky and the fog. Colours are linear, and may be brighter than 1.
type Sky struct {
	ToSun                mgl32.Vec3 // a unit vector that is not vertical
	Sun, Zenith, Horizon mgl32.Vec3
	FogDensity           float32 // the share of light that a metre of air takes
}

// Instance is a mesh in a place. A mesh is sent to the GPU when it is first drawn, and must not
// change afterwards; it is freed once a frame leaves it out.
type Instance struct {
	Mesh *mesh.Mesh
	Placing
	Outlined bool
}

// Placing is what the GPU is given for each instance.
type Placing struct {
	Position mgl32.Vec3
	Glow     float32
	Rotation mgl32.Quat
	Rim      float32 // how much light its edges catch
}

// Line is a stroke one pixel wide.
type Line struct {
	From, To mgl32.Vec3
	Colour   color.NRGBA
}

// Panel is a rounded rectangle, in pixels from the top left.
type Panel struct {
	X, Y, Width, Height, Radius float32
	Colour                      color.NRGBA
}

// Label is a line of text that starts at X, on a baseline at Y.
type Label struct {
	Text   string
	Font   Font
	X, Y   float32
	Colour color.NRGBA
}

// Shadows is a way to draw them.
type Shadows string

// The ways.
const (
	PCF       Shadows = "pcf" // crisp, from filtered depth comparisons
	VSM       Shadows = "vsm" // soft, from a blurred variance map
	NoShadows Shadows = "off"
)

// Quality is a preset that trades looks for speed.
type Quality string

// The presets.
const (
	Low    Quality = "low"
	Medium Quality = "medium"
	High   Quality = "high"
)

// Options say how frames are drawn.
type Options struct {
	Shadows Shadows
	Quality Quality
}

// preset is what a quality means.
type preset struct {
	shadowSize, skySize int32
	shadowTaps          int   // along each side
	samples             int32 // zero softens edges afterwards instead
}

func (q Quality) preset() preset {
	switch q {
	case Low:
		return preset{shadowSize: 1024, skySize: 256, shadowTaps: 2}
	case High:
		return preset{shadowSize: 4096, skySize: 1024, shadowTaps: 4, samples: 8}
	default:
		return preset{shadowSize: 2048, skySize: 512, shadowTaps: 3, samples: 4}
	}
}
