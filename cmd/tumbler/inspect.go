//go:build !bulletonly

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tumbler/assets/importer"
	"tumbler/assets/mesh"
	"tumbler/assets/sound"
	"tumbler/assets/texture"
)

type inspectCommand struct {
	File string `arg:"" help:"A glTF, GLB, COLLADA, FBX, OBJ, PNG, JPEG, DDS, WAV or Ogg Vorbis file."`
	JSON bool   `help:"Print one JSON object."`
}

func (c *inspectCommand) Run() error {
	file, err := filepath.EvalSymlinks(c.File)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, cmp.Or(errors.Unwrap(err), err))
	}
	directory, name := filepath.Split(file)
	root, err := os.OpenRoot(filepath.Clean(directory))
	if err != nil {
		return err
	}
	defer root.Close()
	facts, err := inspect(root.FS(), name)
	if err != nil {
		return fmt.Errorf("%s%w", directory, err)
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(facts)
	}
	fmt.Println(facts)
	return nil
}

func inspect(folder fs.FS, name string) (fmt.Stringer, error) {
	if importer.IsModel(name) {
		return inspectModel(folder, name)
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".png", ".jpg", ".jpeg", ".dds":
		picture, err := texture.Read(folder, name)
		if err != nil {
			return nil, err
		}
		size := picture.Levels[0].Rect.Size()
		return pictureFacts{size.X, size.Y, len(picture.Levels)}, nil
	case ".wav", ".ogg", ".oga":
		clip, err := sound.ReadGuarded(folder, name)
		if err != nil {
			return nil, err
		}
		return soundFacts{clip.Seconds(), clip.Channels, clip.Rate}, nil
	}
	return nil, fmt.Errorf("%s: its name must end in .gltf, .glb, .dae, .fbx, .obj, .png, .jpg, .dds, .wav or .ogg", name)
}

func inspectModel(folder fs.FS, name string) (fmt.Stringer, error) {
	model, facts, warnings, err := importer.Inspect(folder, name)
	if err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, "tumbler:", warning)
	}
	clips := []clipFacts{}
	for _, clip := range model.Clips {
		clips = append(clips, clipFacts{clip.Name, clip.Seconds})
	}
	var nodes []string
	for _, bone := range model.Bones {
		nodes = append(nodes, model.Nodes[bone.Node].Name)
	}
	return modelFacts{facts.Triangles, len(model.Meshes), facts.Bones, clips, facts.Min, facts.Max, nodes}, nil
}

type modelFacts struct {
	Triangles int         `json:"triangles"`
	Materials int         `json:"materials"`
	Bones     int         `json:"bones"`
	Clips     []clipFacts `json:"clips"`
	Min       mesh.Vec3   `json:"min"`
	Max       mesh.Vec3   `json:"max"`
	BoneNames []string    `json:"bone_names,omitempty"`
}

type clipFacts struct {
	Name    string  `json:"name"`
	Seconds float32 `json:"seconds"`
}

func (m modelFacts) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "triangles  %d\nmaterials  %d\nbones      %d\nbox        %.4f to %.4f m",
		m.Triangles, m.Materials, m.Bones, m.Min, m.Max)
	for _, clip := range m.Clips {
		fmt.Fprintf(&text, "\nclip       %q, %.3f s", clip.Name, clip.Seconds)
	}
	if len(m.BoneNames) > 0 {
		fmt.Fprintf(&text, "\nbone names %q", m.BoneNames)
	}
	return text.String()
}

type pictureFacts struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Levels int `json:"levels"`
}

func (p pictureFacts) String() string {
	return fmt.Sprintf("pixels     %d x %d\nlevels     %d", p.Width, p.Height, p.Levels)
}

type soundFacts struct {
	Seconds  float64 `json:"seconds"`
	Channels int     `json:"channels"`
	Rate     int     `json:"rate"`
}

func (s soundFacts) String() string {
	return fmt.Sprintf("seconds    %.3f\nchannels   %d\nrate       %d Hz", s.Seconds, s.Channels, s.Rate)
}
