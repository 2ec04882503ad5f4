package netplaytest

import (
	"net"
	"sync/atomic"
	"testing"
)

// Relay opens a port on loopback for one client, whose packets go over the link to a server. It gives its address.
func Relay(t testing.TB, server string, link *Link) string {
	t.Helper()
	front, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { front.Close() })
	back, err := net.Dial("udp", server)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { back.Close() })
	var client atomic.Pointer[net.Addr]
	forward := func(read func([]byte) (int, error), write func([]byte)) {
		for packet := make([]byte, 1<<16); t.Context().Err() == nil; {
			if size, err := read(packet); err == nil {
				link.carry(packet[:size], write)
			}
		}
	}
	go forward(func(packet []byte) (int, error) {
		size, from, err := front.ReadFrom(packet)
		if err == nil {
			client.Store(&from)
		}
		return size, err
	}, func(packet []byte) { _, _ = back.Write(packet) }) // a failure is one more loss
	go forward(back.Read, func(packet []byte) { _, _ = front.WriteTo(packet, *client.Load()) })
	return front.LocalAddr().String()
}
