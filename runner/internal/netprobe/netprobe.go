// Package netprobe lets the Kubernetes engine test, between two pods of its own,
// whether the cluster enforces the network policy.
package netprobe

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"time"
)

// Command is the helper's command for Serve.
const Command = "probe"

// Serve's answers.
const (
	Reached = "reached"
	Blocked = "blocked"
)

// port is the one that the shipped policy opens on the target pod.
const port = "4001"

// Serve listens, so that this pod can be a target. For each pod address that it
// reads, it answers in one line whether it could connect to that pod.
func Serve(in io.Reader, out io.Writer) error {
	// The kernel completes a connection without Accept.
	listener, err := net.Listen("tcp", ":"+port)
	if err != nil {
		return err
	}
	defer listener.Close()

	addresses := bufio.NewScanner(in)
	for addresses.Scan() {
		answer := Blocked
		if conn, err := net.DialTimeout("tcp", net.JoinHostPort(addresses.Text(), port), 3*time.Second); err == nil {
			conn.Close()
			answer = Reached
		}
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	return addresses.Err()
}
