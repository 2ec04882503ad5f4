package swarm

import (
	"math"
	"math/bits"
	"slices"
)

const (
	// All that is within Spacing of a point lies in the two cells nearest to it along each axis.
	cellSize = 2 * Spacing

	binBits         = 11 // of a bucket's number, that tell it from the others of its bin
	sortShare share = 2048
)

// grid is a spatial hash: swarmers sorted by the bucket of their cell. Cells that follow each other
// along X have buckets that do, so neighbours lie together in memory.
//
// It is a counting sort in two rounds, first into bins and then within each bin, so that both can be
// shared out. Both are stable, so the order owes nothing to who does which task.
type grid struct {
	sorted []Swarmer
	starts []int32 // in sorted, of each bucket, and then its length twice

	mask, perY, perZ uint32

	unsorted  []Swarmer
	buckets   []uint32 // of each of those
	binned    []int32  // their indices, bin by bin
	places    []int32  // in binned, for each task and bin
	binStarts []int32
}

func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

// lay makes the table as large as the swarm, rounded up to a power of two.
func (g *grid) lay(swarmers int) {
	size := 1 << max(bits.Len(uint(max(swarmers, 1)-1)), binBits)
	// Steps of these shares of the table spread the rows most evenly round it: the R2 sequence.
	g.mask, g.perY, g.perZ = uint32(size-1), uint32(float64(size)*0.7548776662), uint32(float64(size)*0.5698402910)
	g.sorted, g.buckets, g.binned = resized(g.sorted, swarmers), resized(g.buckets, swarmers), resized(g.binned, swarmers)
	g.starts, g.binStarts = resized(g.starts, size+2), resized(g.binStarts, g.bins()+1)
	g.places = resized(g.places, sortShare.tasks(swarmers)*g.bins())
	g.starts[size], g.starts[size+1] = int32(swarmers), int32(swarmers)
}

func (g *grid) bins() int { return int(g.mask>>binBits) + 1 }

func cellOf(metres float32) int32 { return int32(math.Floor(float64(metres * (1 / cellSize)))) }

func (g *grid) bucket(x, y, z int32) uint32 {
	return (uint32(x) + uint32(y)*g.perY + uint32(z)*g.perZ) & g.mask
}

// tally counts what one share of the swarm has for each bin.
func (g *grid) tally(task int) {
	counts := g.places[task*g.bins():][:g.bins()]
	clear(counts)
	from, to := sortShare.of(task, len(g.unsorted))
	for i := from; i < to; i++ {
		at := &g.unsorted[i].Position
		bucket := g.bucket(cellOf(at[0]), cellOf(at[1]), cellOf(at[2]))
		g.buckets[i] = bucket
		counts[bucket>>binBits]++
	}
}

// allot turns those counts into places.
func (g *grid) allot() {
	var next int32
	for bin := range g.bins() {
		g.binStarts[bin] = next
		for i := bin; i < len(g.places); i += g.bins() {
			g.places[i], next = next, next+g.places[i]
		}
	}
	g.binStarts[g.bins()] = next
}

// deal puts one share of the swarm into the bins.
func (g *grid) deal(task int) {
	places := g.places[task*g.bins():][:g.bins()]
	from, to := sortShare.of(task, len(g.unsorted))
	for i := from; i < to; i++ {
		place := &places[g.buckets[i]>>binBits]
		g.binned[*place] = int32(i)
		*place++
	}
}

// file sorts one bin into its buckets.
func (g *grid) file(bin int) {
	const low = 1<<binBits - 1
	members, starts := g.binned[g.binStarts[bin]:g.binStarts[bin+1]], (*[low + 1]int32)(g.starts[bin<<binBits:])
	clear(starts[:])
	for _, i := range members {
		starts[g.buckets[i]&low]++
	}
	end := g.binStarts[bin]
	for bucket := range starts {
		end += starts[bucket]
		starts[bucket] = end
	}
	for _, i := range slices.Backward(members) { // which leaves each end as a start
		start := &starts[g.buckets[i]&low]
		*start--
		g.sorted[*start] = g.unsorted[i]
	}
}
