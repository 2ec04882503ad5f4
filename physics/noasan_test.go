//go:build !asan

package physics_test

const sanitized = false
