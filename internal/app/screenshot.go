package app

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
)

func (a *App) saveScreenshot(picture image.Image) {
	a.curious.screenshot = false
	a.errands.inTurn(func() func() {
		path, err := writeScreenshot(picture, time.Now())
		return func() {
			if a.complain(wrap("No screenshot", err)); err == nil {
				a.notices.say("Saved " + path)
			}
		}
	})
}

// writeScreenshot writes to the player's pictures, and never over another file.
func writeScreenshot(picture image.Image, now time.Time) (path string, err error) {
	folder := filepath.Join(xdg.UserDirs.Pictures, "Tumbler")
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	path = filepath.Join(folder, now.Format("2006-01-02-150405.000")+".png")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	return path, errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close())
}
