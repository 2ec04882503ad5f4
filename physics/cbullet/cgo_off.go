//go:build !cgo

package cbullet

// Go turns cgo off without a word when it finds no C compiler. This mistake is here to be quoted.
var _ int = "physics needs cgo: install a C and C++ compiler (g++ on Debian), and do not set CGO_ENABLED=0"
