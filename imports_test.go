package lab_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "example.com/lab"

// confined names libraries, and the only folders that may import each.
var confined = map[string][]string{
	"github.com/moby/":              {"docker"},
	"github.com/cpuguy83/dockercfg": {"docker"},
	"github.com/testcontainers/":    {"docker/aicontainer"},
	"k8s.io/":                       {"runner/kubernetes"},
	"github.com/spf13/cobra":        {"cmd"},
	"github.com/fatih/color":        {"internal/render/console"},
	"github.com/schollz/":           {"internal/render/console"},
	"github.com/ulikunitz/xz":       {"grader/intake"},
	"github.com/xuri/":              {"internal/handin/xlsx"},
	"github.com/coder/websocket":    {"internal/web"},
	"github.com/openai/":            {"agent", "cmd/lab-agent"},
}

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	cmd := exec.Command("go", append([]string{"list"}, args...)...)
	cmd.Env = append(cmd.Environ(), "GOOS=linux")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v", cmd, err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

// inModule returns a package's path within the module, which is "." for the root.
func inModule(pkg string) (path string, ok bool) {
	if pkg == module {
		return ".", true
	}
	return strings.CutPrefix(pkg, module+"/")
}

// importsByPackage returns what each of our packages imports, by its path within the module.
func importsByPackage(t *testing.T) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	for _, line := range goList(t, "-tags", "kubernetes", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...") {
		words := strings.Fields(line)
		path, _ := inModule(words[0])
		all[path] = words[1:]
	}
	return all
}

// linked returns all that some packages depend on, but for the standard library.
func linked(t *testing.T, pattern string) []string {
	t.Helper()
	return goList(t, "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", pattern)
}

func TestLargeLibrariesStayInTheirPackages(t *testing.T) {
	for path, imports := range importsByPackage(t) {
		for library, folders := range confined {
			usesIt := slices.ContainsFunc(imports, func(imported string) bool { return strings.HasPrefix(imported, library) })
			if usesIt && !slices.ContainsFunc(folders, func(folder string) bool { return within(path, folder) }) {
				t.Errorf("%s imports %s, which belongs in %v", path, library, folders)
			}
		}
	}
}

// The helper is compiled with no network, and students can read it.
func TestTheHelperHoldsOnlyItself(t *testing.T) {
	own := []string{"mockllm", "runner/internal", "internal/base/frame", "internal/base/lazy"}
	for _, pkg := range linked(t, "./runner/internal/cmd/lab-helper") {
		path, _ := inModule(pkg)
		if !slices.ContainsFunc(own, func(folder string) bool { return within(path, folder) }) {
			t.Errorf("the helper links %s", pkg)
		}
	}
}

func TestStudentsDoNotBuildWhatTheyDoNotUse(t *testing.T) {
	for _, pkg := range linked(t, "./cmd/lab") {
		for _, heavy := range []string{"k8s.io/", "github.com/testcontainers/", "github.com/openai/"} {
			if strings.HasPrefix(pkg, heavy) {
				t.Errorf("lab links %s", pkg)
			}
		}
	}
}
