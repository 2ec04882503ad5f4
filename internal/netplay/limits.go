package netplay

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"tumbler/game"
)

// UsualPort is the UDP port that a host tries first.
const UsualPort = 47800

// Rates are for a second. Each is also the most that may come at once.
const (
	reportsPerSecond  = 300 // a client sends 30 to 60
	requestsPerSecond = 10
	arrivalsPerSecond = 8
	noticesPerSecond  = 100
	updatesPerSecond  = 150    // the server sends at most 30
	greetings         = 16     // connections that have still to say hello
	budget            = 25_000 // bytes to and from each client, with all headers, past which its updates come less often
)

func perSecond(count int) *rate.Limiter { return rate.NewLimiter(rate.Limit(count), count) }

// How long each end waits for the other.
const (
	silence     = 5 * time.Second // in which no packet comes
	stall       = 8 * time.Second // in which packets come, but not what is owed
	slowestLoad = 2 * time.Minute
	answer      = 3 * time.Second // to a dial
	redials     = 3
)

// In ticks.
const (
	sampleEvery = 2
	heartbeat   = 30 // between updates, or reports, when there is nothing to tell
)

func ticksOf(span time.Duration) int { return int(span * game.TicksPerSecond / time.Second) }

const mostEntities = 50_000 // so that the first update is within its limit

// quic-go would warn players that their system's socket buffers are too small for gigabits.
func init() { _ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true") } // fails only on a malformed name

func quicConfig(streams, updates int64) *quic.Config {
	return &quic.Config{
		MaxIncomingStreams: streams, MaxIncomingUniStreams: updates, EnableDatagrams: true,
		HandshakeIdleTimeout: answer, MaxIdleTimeout: silence, DisablePathMTUDiscovery: true,
	}
}

// Shareable tells why a level cannot be played together, if it cannot.
func Shareable(level *game.Level) error {
	switch {
	case level.Player == nil:
		return errors.New("it has no [player], so nobody could play it")
	case level.Swarm != nil || level.Gun != nil || level.Physique().Animal || len(level.Dens)+len(level.Eagles) > 0:
		return errors.New("it has a swarm, a gun, a skunk, a den or an eagle, which co-op does not show")
	}
	return nil
}

func checkSize(g *game.Game) error {
	if entities := len(g.State().Entities); entities > mostEntities {
		return fmt.Errorf("it has %d entities, and co-op takes at most %d", entities, mostEntities)
	}
	return nil
}
