package local

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// systemPaths are shown in every sandbox. They leave out where people keep
// their own work, such as /usr/src, and all of /etc that can hold a secret.
var systemPaths = []string{
	"/bin", "/sbin", "/lib", "/lib32", "/lib64",
	"/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/share", "/usr/include",
	"/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/usr/local/share", "/usr/local/include",
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/ld-musl-*", "/etc/os-release", "/etc/ssl/certs",
	"/etc/crypto-policies", "/etc/python3*", "/etc/java-*",
}

// stores are package managers' folders in which a program's libraries lie far
// from the program. They hold only packages.
var stores = []string{"/nix/store", "/snap", "/home/linuxbrew/.linuxbrew"}

// installedParts are the parts of an installation that its programs need. Its
// other parts may hold settings with tokens, as .condarc and etc/npmrc do.
var installedParts = []string{"bin", "lib", "lib64", "libexec", "include", "share", "pyvenv.cfg"}

const (
	// programDir holds a link to each program that was found.
	programDir = "/opt/lab/bin"
	// movedDir holds what lies where the sandbox has a scratch folder.
	movedDir = "/opt/lab/host"
)

// A view is what a sandbox sees of the host.
type view struct {
	binds, links map[string]string
	path         []string
	scratch      []string
}

func newView(programs, scratch map[string]string) *view {
	v := &view{
		binds: map[string]string{}, links: map[string]string{},
		path: []string{programDir}, scratch: slices.Collect(maps.Keys(scratch)),
	}
	for _, pattern := range systemPaths {
		v.show(glob(pattern)...)
	}
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		file := programs[name]
		v.links[filepath.Join(programDir, name)] = v.inside(file)
		if v.shows(file) {
			continue
		}
		v.show(installation(file)...)
		if dir := v.inside(filepath.Dir(file)); !slices.Contains(v.path, dir) {
			v.path = append(v.path, dir)
		}
	}
	v.path = append(v.path, "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin")
	return v
}

// installation returns the host's paths that a program outside the system's
// folders needs.
func installation(file string) []string {
	if i := slices.IndexFunc(stores, func(store string) bool { return within(file, store) }); i >= 0 {
		return stores[i : i+1]
	}
	// A package for Node, such as npm, has its programs deep in lib/node_modules.
	if prefix, _, ok := strings.Cut(file, "/lib/node_modules/"); ok {
		return []string{prefix + "/lib/node_modules"}
	}
	prefix := filepath.Dir(filepath.Dir(file))
	if filepath.Base(filepath.Dir(file)) != "bin" {
		return []string{file}
	}
	if isPersonal(prefix) {
		if !strings.HasPrefix(filepath.Base(file), "python") {
			return []string{file}
		}
		return append(glob(prefix+"/lib/*python3*"), file)
	}
	parts := installedParts
	if filepath.Base(file) == "go" {
		parts = []string{"bin", "lib", "pkg", "src", "go.env", "VERSION"}
	}
	var paths []string
	for _, part := range parts {
		paths = append(paths, filepath.Join(prefix, part))
	}
	return paths
}

// isPersonal reports whether the bin and share folders in dir hold the user's
// own files beside installed ones.
func isPersonal(dir string) bool {
	home, _ := filepath.EvalSymlinks(os.Getenv("HOME"))
	return dir == home || filepath.Dir(dir) == "/home" || dir == "/root" || filepath.Base(dir) == ".local"
}

// show adds those of the host's paths that exist.
func (v *view) show(paths ...string) {
	for _, path := range paths {
		source, err := filepath.EvalSymlinks(path)
		if err == nil && !v.shows(path) {
			v.binds[v.inside(path)] = source
		}
	}
}

func (v *view) shows(path string) bool {
	for target := range v.binds {
		if within(v.inside(path), target) {
			return true
		}
	}
	return false
}

// inside returns where one of the host's paths lies in the sandbox.
func (v *view) inside(path string) string {
	if slices.ContainsFunc(v.scratch, func(dir string) bool { return within(path, dir) }) {
		return movedDir + path
	}
	return path
}

func within(path, dir string) bool { return strings.HasPrefix(path+"/", dir+"/") }

func glob(pattern string) []string {
	paths, _ := filepath.Glob(pattern) // A malformed pattern matches nothing.
	return paths
}
