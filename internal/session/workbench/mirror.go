package workbench

import (
	"context"
	"path"

	"example.com/lab/internal/base/ignore"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/runner"
)

// mirror copies the student's folder into the sandbox's app and project folders,
// and their new and changed files back. It never deletes on the host, and what it
// replaces on either side it first saves in the kept folder.
type mirror struct {
	sandbox *runner.Sandbox
	host    *folder
	// graded, if set, reads the folder as it is graded. Only that is then copied,
	// into the app folder, since the project is a check's. Nothing replaces a file of the host.
	graded func() ([]labs.File, error)
	// readAdapted, if set, reads the files that the app folder gets in place of the
	// student's, or beside them. adapted holds them, and they are never copied back.
	readAdapted func() ([]labs.File, error)
	adapted     source
	// lastRead is what the folder held when graded or readAdapted last read it.
	lastRead map[string]version
	// planted holds the scene's files by absolute path. They are not the
	// student's work, and in the project they hide the student's of the same name.
	planted      map[string]bool
	project, app *replica

	notify func(msg.Message)
	warned map[string]bool
}

// replica is a folder of the sandbox that holds a copy of the student's. Its maps are by relative path.
type replica struct {
	dir string
	// synced is each host file as this folder last got it or gave it.
	synced map[string]version
	// given has the hashes of the files that the host got from here.
	given map[string]string
	// setAside has the hashes of files that must not replace the
	// student's, and uncopied of those that are nowhere on the host.
	setAside, uncopied map[string]string
}

func newReplica(dir string) *replica {
	return &replica{dir: dir, synced: map[string]version{}, given: map[string]string{}, setAside: map[string]string{}}
}

type version struct {
	hash       string
	executable bool
}

func (f hostFile) version() version { return version{f.hash, f.mode&0o100 != 0} }

func (f *folder) versions() map[string]version {
	versions := make(map[string]version, len(f.files))
	for name, file := range f.files {
		versions[name] = file.version()
	}
	return versions
}

// forget makes the next sync copy everything in.
func (m *mirror) forget() {
	m.project, m.app = newReplica(labs.ProjectDir), newReplica(labs.AppDir)
	m.lastRead, m.warned = nil, map[string]bool{}
}

func (m *mirror) hide(planted map[string]labs.Planted) {
	m.planted = map[string]bool{}
	for name := range planted {
		m.planted[labs.AbsPath(name)] = true
	}
}

// warn says a thing once.
func (m *mirror) warn(notice msg.Message) {
	if text := notice.Error(); !m.warned[text] && len(m.warned) < maxFiles {
		m.warned[text] = true
		m.notify(notice)
	}
}

// isWork reports whether a file of a replica, by its relative path, is the student's.
func (m *mirror) isWork(r *replica, name string) bool {
	return !ignore.FromSandbox.Has(name) && !m.planted[path.Join(r.dir, name)]
}

func (m *mirror) sync(ctx context.Context) error {
	if m.graded != nil {
		return m.pushGraded(ctx)
	}
	if err := m.pull(ctx); err != nil {
		return err
	}
	return m.push(ctx)
}
