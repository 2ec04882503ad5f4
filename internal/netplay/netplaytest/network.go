package netplaytest

import (
	"net"
	"sync"

	"github.com/quic-go/quic-go/testutils/simnet"
)

// Network is in memory, so it can run on a test's own clock.
type Network struct {
	router simnet.PerfectRouter
	mutex  sync.Mutex
	links  []*Link // by port
}

// Through gives a stand-in for net.ListenPacket, whose sockets are behind a link. A nil link is a perfect one.
func (n *Network) Through(link *Link) func(network, address string) (net.PacketConn, error) {
	return func(string, string) (net.PacketConn, error) {
		n.mutex.Lock()
		n.links = append(n.links, link)
		address := &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: len(n.links)}
		n.mutex.Unlock()
		return simnet.NewSimConn(address, n), nil
	}
}

// AddNode implements [simnet.Router].
func (n *Network) AddNode(address net.Addr, to simnet.PacketReceiver) { n.router.AddNode(address, to) }

// SendPacket implements [simnet.Router].
func (n *Network) SendPacket(p simnet.Packet) error {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for _, end := range [...]net.Addr{p.From, p.To} {
		if port := end.(*net.UDPAddr).Port; port <= len(n.links) && n.links[port-1] != nil {
			n.links[port-1].carry(p.Data, func(data []byte) {
				p.Data = data
				_ = n.router.SendPacket(p) // a failure is one more loss
			})
			return nil
		}
	}
	_ = n.router.SendPacket(p) // likewise
	return nil
}
