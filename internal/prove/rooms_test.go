package prove

import (
	"os"
	"testing"

	"tumbler/internal/catalog"
	"tumbler/internal/check"
)

func TestEveryBuiltInRoomIsProved(t *testing.T) {
	levels, err := check.Open(catalog.Names())
	if err != nil {
		t.Fatal(err)
	}
	var proofs []Proof
	for _, level := range levels {
		options := Options{Seeds: 3, Folder: os.TempDir()}
		if level.IsChapter() {
			options.Seeds = 1 // a chapter plays as long as several rooms
		}
		proofs = append(proofs, Of(level, options)...)
	}
	for _, result := range Run(proofs) {
		t.Run(result.Level+" "+result.Proof, func(t *testing.T) {
			if !result.Passed {
				t.Error(result.Detail)
			}
		})
	}
}
