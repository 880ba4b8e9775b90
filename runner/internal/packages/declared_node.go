package packages

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/lab/internal/base/manifest"
)

const (
	packageFile = "package.json"
	lockFile    = "package-lock.json"
	pnpmFile    = "pnpm-workspace.yaml"
)

// nodeFiles is the input of read_node.cjs.
type nodeFiles struct {
	// Install is the lab's own list.
	Install []string `json:"install,omitempty"`
	// Launched count unless the outermost manifest declares them.
	Launched []launched `json:"launched,omitempty"`
	// Root is the folder of the outermost manifest, relative to the submission.
	Root string `json:"root"`
	// Manifests are by their folder, relative to Root.
	Manifests map[string]nodeManifest `json:"manifests"`
	// Lock is a package-lock.json with no address in it.
	Lock json.RawMessage `json:"lock,omitempty"`
	// AnyName means that an override may put any package in the place of another.
	AnyName bool `json:"anyName"`
}

// nodeManifest is all of a package.json that npm gets to see. It has no scripts.
type nodeManifest struct {
	Name         string            `json:"name,omitempty"`
	Version      string            `json:"version,omitempty"`
	Dependencies map[string]string `json:"dependencies,omitempty"`
	Optional     map[string]string `json:"optionalDependencies,omitempty"`
	Overrides    map[string]any    `json:"overrides,omitempty"`
	Workspaces   any               `json:"workspaces,omitempty"`
}

// refersToSiblings reports whether the submission's other manifests may count too.
func (m nodeManifest) refersToSiblings() bool {
	isPath := func(spec string) bool {
		return strings.HasPrefix(spec, "file:") || strings.HasPrefix(spec, "link:") || strings.HasPrefix(spec, ".")
	}
	return m.Workspaces != nil || slices.ContainsFunc(slices.Collect(maps.Values(m.Dependencies)), isPath)
}

// collectNode returns nil if no Node package is declared.
func (c *collector) collectNode(install []string, started []launched) *nodeFiles {
	root := c.nodeRoot()
	top := c.manifest(root)
	m, _ := manifest.Of(c.files) // intake has refused one that cannot be read
	if launcher := m.Command(nil).Package; launcher.Name != "" && top.Dependencies[launcher.Name] == "" {
		top.Dependencies[launcher.Name] = launcher.Versions
	}
	if len(install)+len(started)+len(top.Dependencies)+len(top.Optional) == 0 && top.Workspaces == nil {
		return nil
	}
	// Nothing depends on the top, and so a class shares the fetch.
	top.Name, top.Version = "", ""
	n := &nodeFiles{Install: install, Launched: started, Root: root, Manifests: map[string]nodeManifest{".": top}, AnyName: c.Allowed.Any}
	if top.refersToSiblings() {
		own, _ := c.nearest(path.Dir(c.entry), packageFile)
		taken := map[string]bool{(&collector{files: c.files}).manifest(own).Name: true}
		for _, file := range c.named(packageFile) {
			folder, below := strings.CutPrefix(path.Dir(file), root+"/")
			if folder == root || !below && root != "." {
				continue
			}
			// pnpm lets members share a name, and npm does not. The program's own then stands for them.
			member := c.manifest(path.Dir(file))
			if path.Dir(file) != own && member.Name != "" && taken[member.Name] {
				continue
			}
			taken[member.Name] = true
			n.Manifests[folder] = member
		}
	}
	if settings, _ := c.text(path.Join(root, ".npmrc")); strings.Contains(settings, "registry=") {
		c.refuse(".npmrc", "registry=")
	}
	var lock map[string]any
	if c.decode(path.Join(root, lockFile), json.Unmarshal, &lock) {
		n.Lock, _ = json.Marshal(anonymous(lock)) // it came from JSON
	}
	return n
}

// nodeRoot returns the folder of the nearest manifest, or of a workspace around that.
func (c *collector) nodeRoot() string {
	root, _ := c.nearest(path.Dir(c.entry), packageFile)
	quiet := &collector{files: c.files}
	for dir := root; dir != path.Dir(dir); {
		dir = path.Dir(dir)
		if quiet.manifest(dir).Workspaces != nil {
			return dir
		}
	}
	return root
}

// manifest counts as dependencies all that a plain `npm install` installs.
func (c *collector) manifest(dir string) nodeManifest {
	var file struct {
		nodeManifest
		Dev      map[string]string                  `json:"devDependencies"`
		Peers    map[string]string                  `json:"peerDependencies"`
		PeerMeta map[string]struct{ Optional bool } `json:"peerDependenciesMeta"`
	}
	if !c.decode(path.Join(dir, packageFile), json.Unmarshal, &file) {
		return nodeManifest{Dependencies: map[string]string{}}
	}
	maps.DeleteFunc(file.Peers, func(name, _ string) bool { return file.PeerMeta[name].Optional })
	all := map[string]string{}
	for _, list := range []map[string]string{file.Peers, file.Dev, file.Dependencies} {
		maps.Copy(all, list)
	}
	file.Dependencies = all

	var pnpm struct{ Packages []string }
	if c.decode(path.Join(dir, pnpmFile), yaml.Unmarshal, &pnpm) && len(pnpm.Packages) > 0 {
		file.Workspaces = pnpm.Packages
	}
	return file.nodeManifest
}

// anonymous takes the project's name and every address out of a lock of any version.
// One that was made with a mirror then serves, and a class shares the fetch.
func anonymous(lock map[string]any) map[string]any {
	delete(lock, "name")
	delete(lock, "version")
	if packages, ok := lock["packages"].(map[string]any); ok {
		packages[""] = map[string]any{}
	}
	dropAddresses(lock)
	return lock
}

func dropAddresses(node map[string]any) {
	if _, isAddress := node["resolved"].(string); isAddress && node["link"] != true {
		delete(node, "resolved")
	}
	for _, value := range node {
		if inner, ok := value.(map[string]any); ok {
			dropAddresses(inner)
		}
	}
}
