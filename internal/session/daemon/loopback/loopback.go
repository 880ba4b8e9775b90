// Package loopback stands in for a Unix socket where there is none: a port on
// this machine, which only those can use who can read a file.
package loopback

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"
)

// address is the file's content. Each end proves itself with a secret, since
// another user may take the port of a server that has ended.
type address struct{ Port, Client, Server string }

var errStranger = errors.New("the other end does not know the secret")

// Listen takes a free port, and writes how to reach it to a file.
func Listen(file string) (net.Listener, error) {
	open, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	a := address{open.Addr().String(), rand.Text(), rand.Text()}
	data, _ := json.Marshal(a) // it is all text
	if err := os.WriteFile(file, data, 0o600); err != nil {
		open.Close()
		return nil, err
	}
	return listener{open, a}, nil
}

type listener struct {
	net.Listener
	address
}

// Accept leaves the greeting to the first Read, so that a stranger who says nothing holds up nobody.
func (l listener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return guarded{conn, sync.OnceValue(func() error {
		if err := expect(conn, l.Client); err != nil {
			return err
		}
		_, err := io.WriteString(conn, l.Server)
		return err
	})}, nil
}

type guarded struct {
	net.Conn
	greet func() error
}

func (g guarded) Read(b []byte) (int, error) {
	if err := g.greet(); err != nil {
		return 0, err
	}
	return g.Conn.Read(b)
}

// Dial connects to the server that wrote a file. That must read before it writes.
func Dial(file string) (net.Conn, error) {
	var a address
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &a)
	}
	if err != nil {
		return nil, err
	}
	conn, err := net.Dial("tcp", a.Port)
	if err != nil {
		return nil, err
	}
	_, err = io.WriteString(conn, a.Client)
	if err == nil {
		err = expect(conn, a.Server)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

func expect(conn net.Conn, secret string) error {
	got := make([]byte, len(secret))
	_ = conn.SetReadDeadline(time.Now().Add(10 * time.Second)) // the read shows what is wrong
	if _, err := io.ReadFull(conn, got); err != nil {
		return err
	}
	if subtle.ConstantTimeCompare(got, []byte(secret)) != 1 {
		return errStranger
	}
	return conn.SetReadDeadline(time.Time{})
}
