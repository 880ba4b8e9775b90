package packages

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/base/notebook"
)

const (
	requirementsFile = "requirements.txt"
	pyprojectFile    = "pyproject.toml"
	setupFile        = "setup.py"
)

// pythonFiles is the input of read_python.py. Paths are relative to the submission.
type pythonFiles struct {
	// Install is the lab's own list.
	Install []string `json:"install,omitempty"`
	// Launched come after all that is declared, which so keeps its versions in a conflict.
	Launched []launched `json:"launched,omitempty"`
	// Requirements and Setup are among Texts, as are the files that Requirements includes.
	Requirements string            `json:"requirements,omitempty"`
	Setup        string            `json:"setup,omitempty"`
	Texts        map[string]string `json:"texts,omitempty"`
	// Project is the program's folder among Projects. It may depend on the others.
	Project  string                   `json:"project,omitempty"`
	Projects map[string]pythonProject `json:"projects,omitempty"`
	// Inline are the dependencies that Script holds in a comment, or in a notebook's pip lines.
	Script string   `json:"script,omitempty"`
	Inline []string `json:"inline,omitempty"`
	// Locked are the versions in the file Lock.
	Lock   string        `json:"lock,omitempty"`
	Locked []lockedEntry `json:"locked,omitempty"`
}

// pythonProject is the tables of a pyproject.toml that name packages. Groups and
// extras are for development, and stay out.
type pythonProject struct {
	Name         string         `json:"name,omitempty"`
	Dependencies []string       `json:"dependencies,omitempty"`
	Sources      map[string]any `json:"sources,omitempty"`
	Poetry       map[string]any `json:"poetry,omitempty"`
}

type lockedEntry struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// Marker is set where a lock has several versions, for several systems.
	Marker string `json:"marker,omitempty"`
}

func (p *pythonFiles) usesPoetry() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(p.Projects)), func(project pythonProject) bool { return len(project.Poetry) > 0 })
}

// collectPython returns nil if no Python package is declared.
func (c *collector) collectPython(install []string, started []launched) *pythonFiles {
	p := &pythonFiles{Install: install, Launched: started, Texts: map[string]string{}, Projects: map[string]pythonProject{}}
	dir, _ := c.nearest(path.Dir(c.entry), requirementsFile, pyprojectFile, setupFile)

	requirements := path.Join(dir, requirementsFile)
	c.addRequirements(p, requirements)
	if p.Texts[requirements] != "" {
		p.Requirements = requirements
	}
	project := c.pyproject(path.Join(dir, pyprojectFile))
	if len(project.Dependencies)+len(project.Poetry) > 0 {
		p.Project = dir
	}
	c.addInline(p)
	c.addNotebook(p)

	if p.Requirements == "" && p.Project == "" && len(p.Inline) == 0 {
		c.addOtherFormats(p, dir)
		if p.Setup == "" && len(install)+len(started) == 0 {
			return nil
		}
		return p
	}
	c.addProjects(p, dir, project)
	c.addLock(p, dir)
	return p
}

// addRequirements takes a file without its empty lines and comments, so that those
// make no fetch of their own. It also takes each file that an option in it may name.
func (c *collector) addRequirements(p *pythonFiles, file string) {
	if _, done := p.Texts[file]; done {
		return
	}
	text, ok := c.text(file)
	if !ok {
		return
	}
	var lines, options []string
	for line := range strings.Lines(text) {
		line = strings.Join(strings.Fields(line), " ")
		if line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
		if strings.HasPrefix(line, "-") && !strings.HasPrefix(line, "--hash") {
			options = append(options, line)
		}
	}
	p.Texts[file] = strings.Join(lines, "\n")
	for _, other := range c.files {
		names := func(option string) bool { return strings.Contains(option, path.Base(other.Path)) }
		if len(p.Texts) < maxDeclared && slices.ContainsFunc(options, names) {
			c.addRequirements(p, other.Path)
		}
	}
}

func (c *collector) pyproject(name string) pythonProject {
	var file struct {
		Project struct {
			Name         string
			Dependencies []string
		}
		Tool struct {
			UV     map[string]any
			Poetry struct {
				Name         string
				Dependencies map[string]any
				Source       any
			}
		}
	}
	if !c.decode(name, toml.Unmarshal, &file) {
		return pythonProject{}
	}
	for _, key := range []string{"index", "index-url", "extra-index-url", "find-links"} {
		if file.Tool.UV[key] != nil {
			c.refuse(name, "tool.uv."+key)
		}
	}
	if file.Tool.Poetry.Source != nil {
		c.refuse(name, "tool.poetry.source")
	}
	delete(file.Tool.Poetry.Dependencies, "python")
	sources, _ := file.Tool.UV["sources"].(map[string]any)
	project := pythonProject{
		Name: cmp.Or(file.Project.Name, file.Tool.Poetry.Name), Dependencies: file.Project.Dependencies,
		Sources: sources, Poetry: file.Tool.Poetry.Dependencies,
	}
	// TOML has values, such as nan, that neither the cache's key nor the reader can hold.
	if _, err := json.Marshal(project); err != nil {
		c.problem(msg.New("packages.unreadable", "file", name, "why", excerpt(err.Error())))
		return pythonProject{}
	}
	return project
}

// addProjects takes the submission's other projects too, which may form a workspace.
func (c *collector) addProjects(p *pythonFiles, dir string, own pythonProject) {
	others := &collector{files: c.files} // their faults matter only if they are used
	for _, file := range c.named(pyprojectFile) {
		if path.Dir(file) != dir {
			p.Projects[path.Dir(file)] = others.pyproject(file)
		}
	}
	if len(p.Projects) == 0 {
		own.Name = "" // nothing refers to it, and so a class shares the fetch
	}
	if c.has(path.Join(dir, pyprojectFile)) {
		p.Projects[dir] = own
	}
	// A member of a workspace inherits the sources of its root.
	if root, ok := c.nearest(path.Dir(dir), pyprojectFile); ok && root != dir {
		for folder, project := range p.Projects {
			inherited := map[string]any{}
			maps.Copy(inherited, p.Projects[root].Sources)
			maps.Copy(inherited, project.Sources)
			project.Sources = inherited
			p.Projects[folder] = project
		}
	}
}

// inlineBlock is the comment in which a script holds its metadata, by PEP 723.
var inlineBlock = lazy.Regexp(`(?m)^# /// script\r?\n((?:#.*\n)+?)# ///\r?$`)

func (c *collector) addInline(p *pythonFiles) {
	i := c.find(c.entry)
	if i < 0 || len(c.files[i].Data) > maxFileSize {
		return
	}
	source, _ := c.text(c.entry)
	if !strings.Contains(source, "# /// script") {
		return
	}
	block := inlineBlock().FindStringSubmatch(source)
	if block == nil {
		return
	}
	var metadata struct{ Dependencies []string }
	text := strings.ReplaceAll("\n"+block[1], "\n#", "\n")
	if err := toml.Unmarshal([]byte(text), &metadata); err != nil {
		c.problem(msg.New("packages.unreadable", "file", c.entry, "why", excerpt(err.Error())))
		return
	}
	p.Script, p.Inline = c.entry, metadata.Dependencies
}

// addNotebook takes what the pip lines of a notebook name.
func (c *collector) addNotebook(p *pythonFiles) {
	i := c.find(c.entry)
	if i < 0 || !notebook.Is(c.entry) {
		return
	}
	cells, _ := notebook.Parse(c.entry, c.files[i].Data) // A damaged one does not run.
	if requirements := notebook.Requirements(cells); len(requirements) > 0 {
		p.Script, p.Inline = c.entry, requirements
	}
}

// addOtherFormats serves a program that declares its packages nowhere else.
func (c *collector) addOtherFormats(p *pythonFiles, dir string) {
	setup := path.Join(dir, setupFile)
	if text, _ := c.text(setup); strings.Contains(text, "install_requires") {
		p.Setup, p.Texts[setup] = setup, text
		return
	}
	for _, name := range []string{"Pipfile", "environment.yml", "setup.cfg"} {
		if c.has(path.Join(dir, name)) {
			c.gap("", msg.New("packages.not-read", "file", name))
		}
	}
}

// addLock takes the versions from the nearest lock file, and none of its addresses.
func (c *collector) addLock(p *pythonFiles, start string) {
	names := []string{"uv.lock", "poetry.lock", "pdm.lock", "pylock.toml"}
	dir, ok := c.nearest(start, names...)
	if !ok {
		return
	}
	first := slices.IndexFunc(names, func(name string) bool { return c.has(path.Join(dir, name)) })
	type entry struct {
		Name, Version   string
		Marker, Markers any
		Forks           []string `toml:"resolution-markers"`
		Source          struct{ Editable, Virtual, Directory string }
	}
	var lock struct{ Package, Packages []entry }
	p.Lock = path.Join(dir, names[first])
	if !c.decode(p.Lock, toml.Unmarshal, &lock) {
		return
	}
	entries := slices.Concat(lock.Package, lock.Packages)
	count := map[string]int{}
	for _, e := range entries {
		count[e.Name]++
	}
	for _, e := range entries {
		locked := lockedEntry{Name: e.Name, Version: e.Version}
		if count[e.Name] > 1 {
			pylock, _ := e.Marker.(string)
			poetry, _ := e.Markers.(string)
			locked.Marker = cmp.Or(strings.Join(e.Forks, " or "), pylock, poetry)
		}
		isOwn := e.Source.Editable+e.Source.Virtual+e.Source.Directory != ""
		if e.Version != "" && !isOwn && (count[e.Name] == 1 || locked.Marker != "") {
			p.Locked = append(p.Locked, locked)
		}
	}
}
