//go:build linux

package supervisor

import (
	"cmp"
	"errors"
	"os"
	"strconv"
	"syscall"
	"unsafe"
)

// openTerminal makes a pseudo-terminal. No library does it here, because the
// helper must compile on a machine with no module cache and no network.
func openTerminal(rows, cols int) (master, slave *os.File, err error) {
	master, err = os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		return nil, nil, err
	}
	var locked, number uint32
	err = errors.Join(
		ioctl(master, syscall.TIOCSPTLCK, unsafe.Pointer(&locked)),
		ioctl(master, syscall.TIOCGPTN, unsafe.Pointer(&number)),
		setSize(master, cmp.Or(rows, 24), cmp.Or(cols, 200)),
	)
	if err == nil {
		slave, err = os.OpenFile("/dev/pts/"+strconv.Itoa(int(number)), os.O_RDWR|syscall.O_NOCTTY, 0)
	}
	if err != nil {
		master.Close()
		return nil, nil, err
	}
	return master, slave, nil
}

func setSize(master *os.File, rows, cols int) error {
	size := [4]uint16{uint16(rows), uint16(cols)}
	return ioctl(master, syscall.TIOCSWINSZ, unsafe.Pointer(&size))
}

func ioctl(f *os.File, request uintptr, arg unsafe.Pointer) error {
	raw, err := f.SyscallConn()
	if err != nil {
		return err
	}
	var errno syscall.Errno
	err = raw.Control(func(fd uintptr) { _, _, errno = syscall.Syscall(syscall.SYS_IOCTL, fd, request, uintptr(arg)) })
	if errno != 0 {
		return os.NewSyscallError("ioctl", errno)
	}
	return err
}
