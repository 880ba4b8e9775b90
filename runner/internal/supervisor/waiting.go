//go:build linux

package supervisor

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"example.com/lab/runner/internal/wire"
)

// waits says how the programs stand towards a command's input, once they are at
// rest and their output is sent.
func (s *supervisor) waits(id uint32, _ wire.Frame) (any, error) {
	awaitRest()
	defer s.children.drain()
	var found wire.Waiting
	ch := s.children.all()[id]
	if ch == nil {
		return found, nil
	}
	if ch.unwritten.Load() > 0 {
		return wire.Waiting{Busy: true}, nil
	}
	for _, p := range listProcesses() {
		found.Busy = found.Busy || p.runnable()
		interest, reader := p.interestIn(ch.inputName)
		found.Input = max(found.Input, interest)
		found.Reader = cmp.Or(found.Reader, reader)
	}
	return found, nil
}

// interestIn finds out whether the process waits for the pipe or terminal that
// /proc calls name. reader is the thread that was found in a read of it, if any.
func (p process) interestIn(name string) (interest wire.Interest, reader wire.Thread) {
	entries, err := listProc(p.dir + "/fd")
	if errors.Is(err, fs.ErrPermission) && !p.dead() {
		return wire.Watching, reader // it may be, and a question must not go unanswered
	}
	var inputs []uint64
	var epolls []string
	for _, entry := range entries {
		switch target, _ := os.Readlink(p.dir + "/fd/" + entry); target {
		case name, "/dev/tty":
			fd, _ := strconv.ParseUint(entry, 10, 64)
			inputs = append(inputs, fd)
		case "anon_inode:[eventpoll]":
			epolls = append(epolls, entry)
		}
	}
	if len(inputs) == 0 {
		return wire.Elsewhere, reader
	}
	most := wire.Reading
	if p.threads > 1 {
		most = wire.Watching // its other threads may go on
	}
	if slices.ContainsFunc(epolls, func(fd string) bool { return p.epollHas(fd, inputs) }) {
		interest = wire.Watching
	}
	for _, thread := range numbered(p.dir + "/task") {
		if interest >= most {
			break
		}
		interest = max(interest, thread.callOn(inputs))
		if interest == wire.Reading {
			reader = wire.Thread{ID: thread.pid, Written: thread.written()}
		}
	}
	return min(interest, most), reader
}

// written returns how many bytes a thread has written, or 0 if that cannot be read.
func (p process) written() int64 {
	counts, _ := readProc(p.dir + "/io")
	var read, written int64
	_, _ = fmt.Sscanf(string(counts), "rchar: %d\nwchar: %d", &read, &written)
	return written
}

func (p process) epollHas(epoll string, inputs []uint64) bool {
	info, _ := readProc(p.dir + "/fdinfo/" + epoll)
	for line := range strings.Lines(string(info)) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == "tfd:" {
			if fd, err := strconv.ParseUint(fields[1], 10, 64); err == nil && slices.Contains(inputs, fd) {
				return true
			}
		}
	}
	return false
}

// callOn looks at the system call in which a thread sleeps.
func (p process) callOn(inputs []uint64) wire.Interest {
	text, err := readProc(p.dir + "/syscall")
	if errors.Is(err, fs.ErrPermission) {
		return wire.Watching
	}
	fields := strings.Fields(string(text))
	if len(fields) < 3 {
		return wire.Elsewhere
	}
	number := func(i int) uint64 {
		n, _ := strconv.ParseUint(fields[i], 0, 64)
		return n
	}
	if fields[0] == "-1" { // it sleeps outside any call
		return wire.Elsewhere
	}
	const poll, oldSelect = 7, 23 // newer processors have only ppoll and pselect6
	call, old := number(0), runtime.GOARCH == "amd64"
	var watches func(fd uint64) bool
	switch {
	case call == syscall.SYS_READ, call == syscall.SYS_READV, call == syscall.SYS_SPLICE:
		if slices.Contains(inputs, number(1)) {
			return wire.Reading
		}
	case call == syscall.SYS_PPOLL, old && call == poll:
		const entrySize = 8
		entries := p.peek(number(1), min(number(2), 1024)*entrySize)
		watches = func(fd uint64) bool {
			for entry := range slices.Chunk(entries, entrySize) {
				if uint64(binary.NativeEndian.Uint32(entry)) == fd {
					return true
				}
			}
			return false
		}
	case call == syscall.SYS_PSELECT6, old && call == oldSelect:
		watches = func(fd uint64) bool {
			bits := p.peek(number(2)+fd/8, 1)
			return fd < number(1) && len(bits) == 1 && bits[0]&(1<<(fd%8)) != 0
		}
	}
	if watches != nil && slices.ContainsFunc(inputs, watches) {
		return wire.Watching
	}
	return wire.Elsewhere
}

// peek reads a part of the process's memory, or nothing if it cannot.
func (p process) peek(address, size uint64) []byte {
	memory, err := os.Open(p.dir + "/mem")
	if err != nil {
		return nil
	}
	defer memory.Close()
	data := make([]byte, size)
	if _, err := memory.ReadAt(data, int64(address)); err != nil {
		return nil
	}
	return data
}

// listens reports whether a TCP port is open. To connect would be a visit that
// the server could count, or fail on.
func listens(port int, _ wire.Frame) (any, error) {
	const listening = "0A"
	for _, table := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		text, _ := readProc(table)
		for line := range strings.Lines(string(text)) {
			if fields := strings.Fields(line); len(fields) > 3 && fields[3] == listening {
				_, hex, _ := strings.Cut(fields[1], ":")
				if n, err := strconv.ParseInt(hex, 16, 32); err == nil && int(n) == port {
					return true, nil
				}
			}
		}
	}
	return false, nil
}
