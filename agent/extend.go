package agent

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Where a project keeps what it adds to the agent.
const (
	instructionsFile = "AGENTS.md"
	skillsDir        = "skills"
	serversFile      = ".mcp.json"
)

// extensions is what a project adds to the agent. It is read once, before the
// question, so what the user trusts is what gets used.
type extensions struct {
	Dir          string
	Instructions string
	Skills       map[string]skill
	Servers      map[string]server
}

// extend adds the project's extensions, if the user trusts them. One that is
// broken costs a warning, and the agent works without it.
func (a *Agent) extend(ctx context.Context) {
	ext := extensions{Dir: a.project.Dir(), Skills: a.readSkills(), Servers: a.readServers()}
	ext.Instructions, _ = a.readOptional(instructionsFile)
	if ext.summary() == "" {
		return
	}
	if !a.trusted(ctx, ext) {
		a.cfg.Log.Print("Going on without this folder's instructions, skills and servers.")
		return
	}
	if ext.Instructions != "" {
		a.history.system += "\n\nThe project's instructions:\n" + ext.Instructions
	}
	a.addSkills(ext.Skills)
	for _, name := range slices.Sorted(maps.Keys(ext.Servers)) {
		a.warn("server "+name, a.addServer(ctx, name, ext.Servers[name]))
	}
}

func (ext extensions) summary() string {
	var lines []string
	if ext.Instructions != "" {
		lines = append(lines, "instructions in "+instructionsFile)
	}
	for _, name := range slices.Sorted(maps.Keys(ext.Skills)) {
		lines = append(lines, "skill "+name)
	}
	for _, name := range slices.Sorted(maps.Keys(ext.Servers)) {
		lines = append(lines, fmt.Sprintf("server %s, which runs: %s", name, ext.Servers[name]))
	}
	return strings.Join(lines, "\n")
}

// trusted asks the user, unless they have trusted exactly these extensions in
// this folder before. A yes is kept as an empty file named for their hash.
func (a *Agent) trusted(ctx context.Context, ext extensions) bool {
	remember := a.cfg.TrustDir != ""
	mark := filepath.Join(a.cfg.TrustDir, fmt.Sprintf("v1-%x", sha256.Sum256(must(json.Marshal(ext)))))
	if _, err := os.Stat(mark); remember && err == nil {
		return true
	}
	if !a.cfg.Confirm(ctx, fmt.Sprintf("Trust %s, and use what it brings?\n%s", ext.Dir, ext.summary())) {
		return false
	}
	if remember {
		a.warn("remembering the answer", errors.Join(os.MkdirAll(a.cfg.TrustDir, 0o700), os.WriteFile(mark, nil, 0o600)))
	}
	return true
}

// readOptional returns a text file that a project need not have.
func (a *Agent) readOptional(path string) (text string, ok bool) {
	text, err := a.project.Read(path)
	if err == nil {
		text, _, err = transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		a.warn(path, err)
	}
	return text, err == nil
}

func (a *Agent) warn(about string, err error) {
	if err != nil {
		a.cfg.Log.Printf("warning: %s: %v", about, err)
	}
}
