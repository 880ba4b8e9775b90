package packages

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/lab/grader"
	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
)

// declared is the parts of a submission's files that name packages. The sandbox
// that installs sees only this, and its JSON is the key of the cache.
type declared struct {
	Python  *pythonFiles
	Node    *nodeFiles
	Allowed labs.Packages

	// report says what could not be passed on.
	report `json:"-"`
	// failure is set if that is for a limit of lab's.
	failure error
}

func (d *declared) empty() bool { return d.Python == nil && d.Node == nil }

// report says what was left out of a fetch, and why.
type report struct {
	// Problems are the student's to fix. Gaps are not.
	Problems []msg.Message
	Gaps     []grader.Gap
}

func (r *report) problem(what msg.Message) { r.Problems = append(r.Problems, what) }

func (r *report) gap(name string, why msg.Message) {
	r.Gaps = append(r.Gaps, grader.Gap{Name: name, Why: why})
}

// refuse reports a declaration that says where a package comes from.
func (r *report) refuse(file, what string) {
	r.problem(msg.New("packages.refused", "file", file, "what", excerpt(what)))
}

// collector fills a declared from a submission.
type collector struct {
	declared
	files []labs.File
	entry string
}

// collect takes the declarations that lie nearest to the program, in its folder or above.
func collect(lab *labs.Lab, files []labs.File, entry string) *declared {
	c := &collector{declared: declared{Allowed: lab.Packages}, entry: entry}
	if lab.Packages.Any || len(lab.Packages.Names) > 0 {
		c.files = files
	}
	started := c.collectLaunched(lab, files)
	c.Python = c.collectPython(lab.Install[language.Python.Name], started[language.Python])
	c.Node = c.collectNode(lab.Install[language.JavaScript.Name], started[language.JavaScript])
	return &c.declared
}

// nearest returns the closest folder, from start upwards, that holds one of the files.
func (c *collector) nearest(start string, names ...string) (dir string, ok bool) {
	for dir = start; ; dir = path.Dir(dir) {
		if slices.ContainsFunc(names, func(name string) bool { return c.has(path.Join(dir, name)) }) {
			return dir, true
		}
		if dir == path.Dir(dir) {
			return ".", false
		}
	}
}

func (c *collector) find(name string) int {
	return slices.IndexFunc(c.files, func(f labs.File) bool { return strings.EqualFold(f.Path, name) })
}

func (c *collector) has(name string) bool { return c.find(name) >= 0 }

// named returns the paths of the files with this base name, up to a limit.
func (c *collector) named(base string) (paths []string) {
	for _, f := range c.files {
		if path.Base(f.Path) == base && len(paths) < maxDeclared {
			paths = append(paths, f.Path)
		}
	}
	return paths
}

// text returns a file as UTF-8. PowerShell saves `pip freeze >file` as UTF-16.
func (c *collector) text(name string) (text string, ok bool) {
	i := c.find(name)
	if i < 0 {
		return "", false
	}
	if len(c.files[i].Data) > maxFileSize {
		c.failure = msg.New("packages.file-over-limit", "file", name, "limit", labs.Size(maxFileSize))
		return "", false
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(c.files[i].Data))
	return text, err == nil
}

// decode reports whether a file is there and could be read into v.
func (c *collector) decode(name string, unmarshal func([]byte, any) error, v any) bool {
	text, ok := c.text(name)
	if !ok {
		return false
	}
	err := unmarshal([]byte(text), v)
	if err != nil {
		c.problem(msg.New("packages.unreadable", "file", name, "why", excerpt(err.Error())))
	}
	return err == nil
}

// excerpt shortens a text for a message, and drops any password in a URL.
func excerpt(text string) string {
	const longest = 400
	text = userInfo().ReplaceAllString(strings.Join(strings.Fields(text), " "), "://")
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}

var userInfo = lazy.Regexp(`://[^/\s]*@`)
