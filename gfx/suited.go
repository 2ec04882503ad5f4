package gfx

import "time"

// Suited is the best quality that holds 60 frames a second with time to spare for the game and
// for busier views. frameTime measures one, and is asked about no more than need be.
func Suited(frameTime func(Quality) (time.Duration, error)) (Quality, error) {
	const allowed = 10 * time.Millisecond
	for _, quality := range [...]Quality{High, Medium} {
		if took, err := frameTime(quality); err != nil || took <= allowed {
			return quality, err
		}
	}
	return Low, nil
}
