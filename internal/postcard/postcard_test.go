package postcard

import (
	"fmt"
	"testing"

	"tumbler/internal/campaign"
)

func TestEveryBuiltInLevelHasAPictureAndAPlaceInThePicker(t *testing.T) {
	for _, level := range campaign.BuiltIn().Levels() {
		picture, err := Of(t.Context(), level, "")
		if err != nil {
			t.Fatalf("%v; `scripts/pictures assets/postcards/%s.jpg` draws it", err, level.Name)
		}
		if got := picture.Levels[0].Rect.Size(); fmt.Sprintf("%dx%d", got.X, got.Y) != size || level.Title == "" || level.Wing == "" && level.Kind != "chapter" {
			t.Errorf("%s has a picture of %v, and the heading %+v", level.Name, got, level.Heading)
		}
	}
}
