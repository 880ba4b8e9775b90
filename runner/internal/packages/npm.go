package packages

import (
	"context"
	_ "embed" // for the reader
	"encoding/json"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
)

//go:embed read_node.cjs
var nodeReader []byte

// npm reads no settings but these. A git dependency's build would be code that runs.
const npm = "env NODE_OPTIONS= npm --userconfig=/tmp/no-user --globalconfig=/tmp/no-global --cache=/tmp/npm --git=false" +
	" --no-audit --no-fund --no-update-notifier --fetch-retries=0 --fetch-timeout=600000 --loglevel=error "

// nodeLock is what lab needs to know of a package-lock.json that npm has written.
type nodeLock struct {
	Packages map[string]struct {
		nodeManifest
		HasInstallScript bool
	}
}

// nodeInstall is the Node half of one fetch.
type nodeInstall struct {
	*installer
	reading
}

// installNode installs the saved versions, or else those that fit the declared files.
// It runs no script.
func (in *installer) installNode(ctx context.Context, saved grader.Versions) error {
	_, err := in.run(ctx, "command -v npm")
	if _, failed := errors.AsType[*exitError](err); failed {
		return msg.New("packages.no-tool", "tool", "npm")
	}
	if err != nil {
		return err
	}
	n := &nodeInstall{installer: in}
	if err := n.read(ctx); err != nil {
		return err
	}
	if err := in.nodeIndex(); err != nil {
		return err
	}
	if saved.Empty() {
		err = n.installDeclared(ctx)
	} else {
		err = n.installSaved(ctx, saved.Node)
	}
	if err != nil {
		return err
	}
	text, err := in.run(ctx, "cat "+lockFile)
	if err != nil {
		return err
	}
	if len(n.Folders) > 0 {
		in.Versions.NodeRoot = in.declared.Node.Root
	}
	in.Versions.Node, err = json.Marshal(json.RawMessage(text))
	return err
}

func (n *nodeInstall) read(ctx context.Context) (err error) {
	if err := n.put(ctx, n.declared.Node.Manifests, nil); err != nil {
		return err
	}
	script := labs.File{Path: "read_node.cjs", Data: nodeReader}
	n.reading, err = n.installer.read(ctx, "node", script, n.declared.Node, `"$(command -v npm)"`)
	return err
}

// put writes manifests by their folders, and replaces the lock.
func (n *nodeInstall) put(ctx context.Context, manifests map[string]nodeManifest, lock []byte) error {
	var files []labs.File
	for folder, m := range manifests {
		data, err := json.Marshal(m)
		if err != nil {
			return err
		}
		files = append(files, labs.File{Path: path.Join(folder, packageFile), Data: data})
	}
	if lock == nil {
		lock = []byte(`{"lockfileVersion": 3}`)
	}
	return n.sandbox.Put(ctx, work, append(files, labs.File{Path: lockFile, Data: lock}))
}

// manifests returns those that ask for the choices and nothing else.
func (n *nodeInstall) manifests(choices []choice) map[string]nodeManifest {
	all := map[string]nodeManifest{}
	for _, folder := range append([]string{"."}, n.Folders...) {
		given := n.declared.Node.Manifests[folder]
		m := nodeManifest{Name: given.Name, Version: given.Version, Dependencies: map[string]string{}, Optional: map[string]string{}}
		if folder == "." {
			m.Overrides = n.Overrides
		}
		if folder == "." && len(n.Folders) > 0 {
			m.Workspaces = n.Folders
		}
		all[folder] = m
	}
	// The lab's own packages come first, and so have the last word.
	for _, c := range slices.Backward(choices) {
		if c.Field == "optionalDependencies" {
			all[c.Folder].Optional[c.Key] = c.spec
		} else {
			all[c.Folder].Dependencies[c.Key] = c.spec
		}
	}
	return all
}

// install returns an *exitError if npm refuses the manifests.
func (n *nodeInstall) install(ctx context.Context, manifests map[string]nodeManifest, lock []byte, options string) error {
	if err := n.put(ctx, manifests, lock); err != nil {
		return err
	}
	line := npm + "install --ignore-scripts --omit-lockfile-registry-resolved --lockfile-version=3 --registry=" + n.url + n.relay.NodePath() + options
	_, err := n.run(ctx, line)
	// At home, such a project was installed with this option, or by another tool.
	if failed, ok := errors.AsType[*exitError](err); ok && strings.Contains(failed.output, "ERESOLVE") {
		_, err = n.run(ctx, line+" --legacy-peer-deps")
	}
	return err
}

func (n *nodeInstall) installDeclared(ctx context.Context) error {
	lock := n.declared.Node.Lock
	err := n.install(ctx, n.manifests(asAsked(n.Wanted)), lock, "")
	if !refused(err) {
		return explain("npm", err)
	}
	fit := fitting{try: func(choices []choice) error { return n.install(ctx, n.manifests(choices), nil, " --dry-run") }}
	if err := fit.add(n.Wanted); err != nil {
		return err
	}
	for _, m := range fit.misfits {
		if err := n.reportMisfit(ctx, m); err != nil {
			return err
		}
	}
	err = n.install(ctx, n.manifests(fit.chosen), lock, "")
	if refused(err) && lock != nil {
		n.gap("", msg.New("packages.lock-dropped", "why", explain("npm", err)))
		err = n.install(ctx, n.manifests(fit.chosen), nil, "")
	}
	return explain("npm", err)
}

func (n *nodeInstall) reportMisfit(ctx context.Context, m misfit) error {
	asked := excerpt(m.Key + "@" + m.Asked[0])
	why := msg.New("packages.installer-failed", "tool", "npm", "output", excerpt(m.output))
	isMissing := true
	switch {
	case n.relay.NodeLacks(m.Name):
		why = msg.New("packages.no-such-package", "name", m.Name)
	case strings.Contains(m.output, "No matching version found for "+m.Name+"@"):
		why = msg.New("packages.no-such-version", "asked", asked)
	default:
		isMissing = false
	}
	doubt := n.relay.NodeWorks(ctx, m.Name)
	switch {
	case doubt != nil && !strings.HasPrefix(m.Name, "@"):
		return doubt // a scope may have a registry of its own, but this is the main one
	case m.File == "":
		return msg.New("packages.not-given", "asked", asked, "why", why)
	case doubt != nil:
		n.gap(m.Key, msg.New("packages.left-out", "asked", asked, "why", doubt))
	case isMissing:
		n.missing(m.wanted, why)
	default:
		n.gap(m.Key, msg.New("packages.left-out", "asked", asked, "why", why))
	}
	return nil
}

// installSaved takes the manifests from the lock, so that npm finds nothing to change.
func (n *nodeInstall) installSaved(ctx context.Context, saved []byte) error {
	var lock nodeLock
	if err := json.Unmarshal(saved, &lock); err != nil {
		return err
	}
	top := lock.Packages[""].nodeManifest
	top.Overrides = n.Overrides
	manifests := map[string]nodeManifest{".": top}
	for _, folder := range n.Folders {
		if member, ok := lock.Packages[folder]; ok {
			member.Name = n.declared.Node.Manifests[folder].Name
			manifests[folder] = member.nodeManifest
		}
	}
	return explain("npm", n.install(ctx, manifests, saved, ""))
}

// finishNode runs the packages' install scripts. The relay must be closed by then,
// so that they are offline. It returns the gaps that the archive has.
func (in *installer) finishNode(ctx context.Context) ([]grader.Gap, error) {
	var lock nodeLock
	if err := json.Unmarshal(in.Versions.Node, &lock); err != nil {
		return nil, err
	}
	var found report
	var scripted []string
	for _, place := range slices.Sorted(maps.Keys(lock.Packages)) {
		const folder = "node_modules/"
		i := strings.LastIndex(place, folder)
		if i < 0 {
			continue
		}
		name := place[i+len(folder):]
		if !strings.HasPrefix(place, folder) {
			found.gap(name, msg.New("packages.not-hoisted", "name", excerpt(name), "folder", excerpt(place[:i])))
		} else if lock.Packages[place].HasInstallScript && !slices.Contains(scripted, name) {
			scripted = append(scripted, name)
		}
	}
	for _, name := range scripted {
		_, err := in.run(ctx, "timeout 120 "+npm+"rebuild --offline -- "+manifest.Quote(name))
		if refused(err) {
			found.gap(name, msg.New("packages.script-failed", "name", excerpt(name)))
		} else if err != nil {
			return nil, explain("npm", err)
		}
	}
	return found.Gaps, nil
}
