package catalog_test

import (
	"reflect"
	"testing"

	"tumbler/game"
	"tumbler/internal/catalog"
)

func TestTenTimesAllThatALevelHasIsAllowed(t *testing.T) {
	single := map[string]bool{"Dens": true, "BrassKeys": true} // by the rules, and not for their cost
	for _, name := range []string{"core", "heist", "meadow", "the-lock", "gearbox", "ballast"} {
		level, err := catalog.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		for field, list := range reflect.ValueOf(&level.Tables).Elem().Fields() {
			for i, count := 0, list.Len(); i < 9*count && !single[field.Name]; i++ {
				list.Set(reflect.Append(list, list.Index(i)))
				key := field.Tag.Get("toml")
				level.Source.Append(key, level.Source.Key(key).Index(i))
				if id := list.Index(count + i).FieldByName("ID"); id.IsValid() {
					id.SetString("")
				}
			}
		}
		g, err := game.New(&level.Level, game.Options{})
		if err != nil {
			t.Error(err)
			continue
		}
		g.Close()
	}
}
