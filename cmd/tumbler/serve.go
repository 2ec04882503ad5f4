package main

import (
	"cmp"
	"fmt"
	"os"
	"runtime"

	"tumbler/internal/catalog"
	"tumbler/internal/netplay"
)

type serveCommand struct {
	Level   string `arg:"" default:"meadow" help:"Where the players meet; Meadow by default."`
	Listen  string `placeholder:"HOST:PORT" help:"The UDP address to listen on; 127.0.0.1:47800 by default, which only this machine can reach. :47800 is every network."`
	Address string `placeholder:"HOST:PORT" help:"The address for the invite, if players reach the server through a router."`
}

func (c *serveCommand) Validate() error {
	if c.Address == "" {
		return nil
	}
	return netplay.CheckAddress(c.Address)
}

func (c *serveCommand) Run() error {
	level, err := catalog.Open(c.Level)
	if err != nil {
		return err
	}
	runtime.GOMAXPROCS(1) // waking other threads for each packet would cost a third as much again
	ctx, stop := untilInterrupted()
	defer stop()
	server, err := netplay.Listen(cmp.Or(c.Listen, fmt.Sprint("127.0.0.1:", netplay.UsualPort)), level, os.Stderr)
	if err != nil {
		return err
	}
	reach := "Anyone who can reach that, and has the invite, can join."
	if server.Address().IP.IsLoopback() {
		reach = "Only this machine can reach that; see --listen."
	}
	fmt.Fprintf(os.Stderr, "Listening on UDP %v. %s The invite:\n", server.Address(), reach)
	fmt.Println(server.Invite(cmp.Or(c.Address, server.Reachable())))
	return server.Run(ctx)
}
