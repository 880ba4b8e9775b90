package runner

import (
	_ "embed" // for the launcher
	"path"

	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/ignore"
	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/startup"
	"example.com/lab/labs"
)

//go:embed launcher.sh
var launcherScript []byte

// launcherFolder, in the sandbox's copy of a submission, comes first in its program's PATH.
const launcherFolder = ignore.OwnPrefix + "launchers"

// launcherFiles returns the stand-ins for npx and the like, if the program starts a package with one.
func launcherFiles(source language.Files, sub *intake.Submission) (files []labs.File) {
	if len(startup.Launches(source, mainFile(sub))) == 0 {
		return nil
	}
	for _, name := range startup.Launchers() {
		files = append(files, labs.File{Path: path.Join(launcherFolder, name), Data: launcherScript, Executable: true})
	}
	return files
}

// withLaunchers returns a command line under which the program finds the stand-ins, if they are among the files.
func withLaunchers(line string, files []labs.File) string {
	for _, f := range files {
		if path.Dir(f.Path) == launcherFolder {
			return `env PATH="` + path.Join(labs.AppDir, launcherFolder) + `:$PATH" ` + line
		}
	}
	return line
}
