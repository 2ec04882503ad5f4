package gfx

import "time"

// Suited is the best quality that holds 60 frames a second with time to spare for the game and
// for busier views. frameTime measures one, or fails if it cannot be drawn at all.
func Suited(frameTime func(Quality) (time.Duration, error)) Quality {
	const allowed = 10 * time.Millisecond
	for _, quality := range [...]Quality{High, Medium} {
		if took, err := frameTime(quality); err == nil && took <= allowed {
			return quality
		}
	}
	return Low
}
