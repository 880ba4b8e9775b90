package jail

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"syscall"
	"unsafe"
)

// While the sandbox's root is built, it and the host's lie side by side.
const (
	hostRoot = "/host"
	newRoot  = "/new"
)

// The sandbox gets none of the host's accounts or addresses.
var ownFiles = map[string]string{
	"/etc/passwd":        "node:x:1000:1000::/home/node:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n",
	"/etc/group":         "node:x:1000:\nnogroup:x:65534:\n",
	"/etc/hosts":         "127.0.0.1 localhost\n127.0.0.1 ai\n127.0.0.1 sandbox\n",
	"/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\n",
}

var deviceLinks = map[string]string{
	"/dev/fd": "/proc/self/fd", "/dev/ptmx": "pts/ptmx",
	"/dev/stdin": "/proc/self/fd/0", "/dev/stdout": "/proc/self/fd/1", "/dev/stderr": "/proc/self/fd/2",
}

// buildRoot replaces this mount namespace's file system by the sandbox's.
func buildRoot(spec *Spec) error {
	if err := stage(); err != nil {
		return err
	}
	if err := populate(spec); err != nil {
		return err
	}
	if err := freeze(newRoot); err != nil {
		return fmt.Errorf("making the root read-only: %w", err)
	}
	for dir, options := range spec.Scratch {
		if err := mount("tmpfs", newRoot+dir, "tmpfs", syscall.MS_NOSUID|syscall.MS_NODEV, options); err != nil {
			return err
		}
	}
	if err := mount("devpts", newRoot+"/dev/pts", "devpts", syscall.MS_NOSUID|syscall.MS_NOEXEC, "newinstance,ptmxmode=666,mode=620,max=64"); err != nil {
		return err
	}
	if err := mountProc(newRoot + "/proc"); err != nil {
		return err
	}
	// Pivoting onto "." stacks the old root on the new, from where it is detached.
	if err := os.Chdir(newRoot); err != nil {
		return err
	}
	if err := syscall.PivotRoot(".", "."); err != nil {
		return os.NewSyscallError("pivot_root", err)
	}
	return errors.Join(os.NewSyscallError("umount", syscall.Unmount(".", syscall.MNT_DETACH)), os.Chdir("/"))
}

// stage moves the host's root to hostRoot. The tmpfs that it mounts on /tmp for
// this moves away again, so the host needs no folder of ours.
func stage() error {
	if err := mount("", "/", "", syscall.MS_REC|syscall.MS_PRIVATE, ""); err != nil {
		return err
	}
	if err := mount("tmpfs", "/tmp", "tmpfs", 0, ""); err != nil {
		return err
	}
	if err := errors.Join(os.Mkdir("/tmp"+hostRoot, 0o755), os.Mkdir("/tmp"+newRoot, 0o755)); err != nil {
		return err
	}
	if err := syscall.PivotRoot("/tmp", "/tmp"+hostRoot); err != nil {
		return os.NewSyscallError("pivot_root", err)
	}
	return mount("tmpfs", newRoot, "tmpfs", 0, "mode=755")
}

func populate(spec *Spec) error {
	for _, dir := range slices.AppendSeq([]string{"/etc", "/proc", "/dev/pts"}, maps.Keys(spec.Scratch)) {
		if err := os.MkdirAll(newRoot+dir, 0o755); err != nil {
			return err
		}
	}
	for name, text := range ownFiles {
		if err := os.WriteFile(newRoot+name, []byte(text), 0o644); err != nil {
			return err
		}
	}
	// All that is written is written before the first of the host's folders is
	// in place, so that nothing can land in one.
	links, binds := maps.Clone(deviceLinks), maps.Clone(spec.Binds)
	maps.Copy(links, spec.Links)
	for _, device := range []string{"null", "zero", "full", "random", "urandom", "tty"} {
		binds["/dev/"+device] = "/dev/" + device
	}
	for target, source := range binds {
		if err := makeMountPoint(newRoot+target, hostRoot+source); err != nil {
			return err
		}
	}
	for name, target := range links {
		if err := errors.Join(os.MkdirAll(newRoot+path.Dir(name), 0o755), os.Symlink(target, newRoot+name)); err != nil {
			return err
		}
	}
	for _, target := range slices.Sorted(maps.Keys(binds)) {
		if err := mount(hostRoot+binds[target], newRoot+target, "", syscall.MS_BIND|syscall.MS_REC, ""); err != nil {
			return err
		}
	}
	return nil
}

func makeMountPoint(target, source string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return os.MkdirAll(target, 0o755)
	}
	return errors.Join(os.MkdirAll(path.Dir(target), 0o755), os.WriteFile(target, nil, 0o644))
}

// freeze makes a mount and all below it read-only, with set-user-ID bits ignored.
func freeze(dir string) error {
	const (
		sysMountSetattr = 442
		atRecursive     = 0x8000
		readOnly        = 1
		noSUID          = 2
	)
	name, err := syscall.BytePtrFromString(dir)
	if err != nil {
		return err
	}
	attr := struct{ set, clear, propagation, userNamespace uint64 }{set: readOnly | noSUID}
	_, _, errno := syscall.Syscall6(sysMountSetattr, 0, uintptr(unsafe.Pointer(name)), atRecursive,
		uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr), 0)
	return asError(errno)
}

func mountProc(dir string) error {
	return mount("proc", dir, "proc", syscall.MS_NOSUID|syscall.MS_NODEV|syscall.MS_NOEXEC, "")
}

func mount(source, target, kind string, flags uintptr, options string) error {
	if err := syscall.Mount(source, target, kind, flags, options); err != nil {
		return &os.PathError{Op: "mount", Path: target, Err: err}
	}
	return nil
}
