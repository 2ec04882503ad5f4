package netplay

import (
	"net"
	"net/netip"
	"slices"
)

// Reachable is the address to put in an invite. For a server that listens on all of the machine's,
// that is one on a local network, or else any, or else loopback.
func (s *Server) Reachable() string {
	local := s.Address().AddrPort()
	if !local.Addr().IsUnspecified() {
		return netip.AddrPortFrom(local.Addr().Unmap(), local.Port()).String()
	}
	return netip.AddrPortFrom(likeliest(ownAddresses()), local.Port()).String()
}

// ownAddresses leaves out links that are down, and tunnels.
func ownAddresses() (own []netip.Addr) {
	links, _ := net.Interfaces() // with none, loopback serves
	for _, link := range links {
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && link.Flags&net.FlagRunning != 0 && link.Flags&net.FlagPointToPoint == 0 {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own
}

func likeliest(own []netip.Addr) netip.Addr {
	home := netip.MustParsePrefix("192.168.0.0/16") // the other private ranges are often those of virtual machines
	for _, suits := range []func(netip.Addr) bool{
		home.Contains,
		func(a netip.Addr) bool { return a.Is4() && a.IsPrivate() },
		func(a netip.Addr) bool { return a.Is4() && a.IsGlobalUnicast() },
		netip.Addr.IsGlobalUnicast,
	} {
		if i := slices.IndexFunc(own, suits); i >= 0 {
			return own[i]
		}
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}
