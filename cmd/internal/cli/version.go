package cli

import (
	"cmp"
	"runtime/debug"
)

// A release sets these with the linker's -X flag.
var release, commit string

// version names the release and the commit, as far as the build knew them.
func version() string {
	name, revision, modified := release, commit, ""
	if info, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(name, info.Main.Version)
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				revision = cmp.Or(revision, setting.Value)
			case setting.Key == "vcs.modified" && setting.Value == "true":
				modified = ", modified"
			}
		}
	}
	return cmp.Or(name, "(devel)") + " (commit " + cmp.Or(revision, "unknown") + modified + ")"
}
