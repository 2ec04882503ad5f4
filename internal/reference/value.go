package main

import (
	"fmt"
	"reflect"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"tumbler/game"
	"tumbler/game/source"
)

// tableIn gives the type of the table or tables that a key holds, if it holds any.
func tableIn(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if !source.IsTable(t) {
		return nil
	}
	return t
}

// valueOf says what may be written for a key, or for a part of it that has the type.
func valueOf(k source.Field, t reflect.Type) string {
	switch kind, is := t.Kind(), k.Tag.Get("is"); {
	case kind == reflect.Pointer:
		return valueOf(k, t.Elem())
	case kind == reflect.Slice && source.IsTable(t.Elem()):
		return "tables"
	case kind == reflect.Slice:
		return "list of " + valueOf(k, t.Elem())
	case t == reflect.TypeFor[game.Colour]():
		return "[colour](#colours)"
	case kind == reflect.Struct:
		return "table"
	case kind == reflect.Map:
		return "table of names"
	case kind == reflect.Bool:
		return "`true`, `false`"
	case len(k.Words) > 0:
		return quoted(k.Words)
	case is == "id":
		return "new id"
	case is == "reference" || is == "mount":
		return "id"
	case is == "signal":
		return "signal"
	case kind == reflect.String:
		return "text"
	case t == reflect.TypeFor[game.Vec3]():
		return "`[x, y, z]`" + rangeOf(k)
	case kind == reflect.Array:
		return fmt.Sprintf("%d x %s", t.Len(), valueOf(k, t.Elem()))
	default:
		return strings.TrimPrefix(source.Describe(t), "a ") + rangeOf(k)
	}
}

func rangeOf(k source.Field) string {
	figure := func(v float64) string {
		return message.NewPrinter(language.BritishEnglish).Sprint(number.Decimal(v, number.MaxFractionDigits(6)))
	}
	switch {
	case k.Low == -source.Widest:
		return ""
	case k.High >= source.Widest:
		return ", from " + figure(k.Low)
	case k.Low == -k.High:
		return ", ±" + figure(k.High)
	default:
		return ", " + figure(k.Low) + " to " + figure(k.High)
	}
}

// defaultOf is empty where being left out is no value that could be written.
func defaultOf(k source.Field) string {
	zero := reflect.Zero(k.Type)
	switch usual := k.Tag.Get("default"); {
	case k.Needed:
		return "**required**"
	case usual != "":
		return "`" + usual + "`"
	case k.Low > 0:
		return ""
	case k.Type == reflect.TypeFor[game.Vec3]():
		return "`[0, 0, 0]`"
	case zero.CanFloat() || zero.CanInt() || zero.CanUint() || zero.Kind() == reflect.Bool:
		return fmt.Sprintf("`%v`", zero)
	default:
		return ""
	}
}
