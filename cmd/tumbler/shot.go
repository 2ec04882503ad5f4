//go:build !bulletonly

package main

import (
	"cmp"
	"image"
	"image/png"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/ghost"
	"tumbler/internal/settings"
	"tumbler/internal/view"
)

type shotCommand struct {
	simulationFlags
	Out string `required:"" placeholder:"F.png" help:"Where the picture goes."`
	pictureFlags
	Lines bool `help:"Draw the physics' shapes, contacts and joints over it."`
	Ghost bool `help:"Have a ghost play the solution meanwhile, as the last hint does."`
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
		defer scene.Tick(g.State())
		return cmp.Or(g.Step(inputs...), haunt())
	})
	if err := camera.Shoot(scene); err != nil {
		return err
	}
	// A script that fails still gets its picture, which shows why.
	return cmp.Or(savePicture(c.Out, camera.Picture()), failure)
}

func savePicture(path string, picture image.Image) error {
	return save(path, picture, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode)
}
