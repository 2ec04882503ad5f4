//go:build !bulletonly

package main

import (
	"cmp"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/ghost"
	"tumbler/internal/picture"
	"tumbler/internal/settings"
	"tumbler/internal/view"
)

type shotCommand struct {
	simulationFlags
	Out string `required:"" placeholder:"F.png" help:"Where the picture goes."`
	pictureFlags
	Lines bool   `help:"Draw the physics' shapes, contacts and joints over it."`
	Ghost bool   `help:"Have a ghost play the solution meanwhile, as the last hint does."`
	Every uint16 `placeholder:"N" help:"Also draw every Nth tick on the way, as F-0001.png, F-0002.png and so on."`
}

func (c *shotCommand) Run() error {
	level, s, err := c.open(c.Level)
	if err != nil {
		return err
	}
	usual := settings.Default()
	usual.Taste.Lines = c.Lines
	camera, err := c.camera(usual)
	if err != nil {
		return err
	}
	defer camera.Close()
	g, err := level.Start(s)
	if err != nil {
		return err
	}
	defer g.Close()

	scene := view.NewScene(g, g.State())
	haunt := func() error { return nil }
	if c.Ghost {
		solver, err := ghost.New(level.File, scene)
		if err != nil {
			return err
		}
		defer solver.Close()
		for range ghost.Arrival {
			_ = solver.Tick() // in which it only stands
		}
		haunt = solver.Tick
	}
	failure := script.Run(s, g, c.ticks(), func(inputs ...game.Input) error {
		err := cmp.Or(g.Step(inputs...), haunt())
		scene.Tick(g.State())
		if every := int(c.Every); err == nil && every > 0 && g.Ticks()%every == 0 {
			return shoot(camera, scene, numbered(c.Out, g.Ticks()/every))
		}
		return err
	})
	// A script that fails still gets its picture, which shows why.
	return cmp.Or(shoot(camera, scene, c.Out), failure)
}

func numbered(path string, frame int) string {
	extension := filepath.Ext(path)
	return fmt.Sprintf("%s-%04d%s", strings.TrimSuffix(path, extension), frame, extension)
}

func shoot(camera *picture.Camera, scene *view.Scene, path string) error {
	if err := camera.Shoot(scene); err != nil {
		return err
	}
	return savePicture(path, camera.Picture())
}

func savePicture(path string, picture image.Image) error {
	return save(path, picture, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode)
}
