// Package physics simulates rigid bodies, joints and walking characters with Bullet.
//
// Units are metres, kilograms, seconds and radians, and Y is up. Shapes, bodies and joints are
// made from definitions whose zero values are sensible, and are named by handles: using one that
// was destroyed is an [ErrStale], never a crash. A call that fails changes nothing.
//
// [World.Step] simulates one tick and returns the moved bodies and the tick's events in arrays.
// One binary on one machine, given the same calls, gives the same bits.
//
// One goroutine at a time may use a world; different worlds are independent.
// docs/physics.md says what is guaranteed and what is not.
package physics
