package packages

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"example.com/lab/grader"
	"example.com/lab/runner/internal/codecache"
)

// layout changes when the cache of an older lab can no longer be used.
const layout = 2

func key(parts ...any) string { return digest([]any{layout, parts}) }

func digest(value any) string {
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(value) // all of it came from text
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}

// store is the cache's files for one image. KEY.json holds an outcome for each
// declaration, and an archive's description for each choice of versions. A file
// that cannot be read counts as missing.
type store struct {
	dir, image string
	// damaged is the path of an archive that must not be used again.
	damaged string
}

// outcome is what became of a declaration.
type outcome struct {
	Versions grader.Versions
	report
	// Missing means that the index lacked some package.
	Missing bool
}

// archive describes a tar file in the store.
type archive struct {
	// Name is new for each file, so that an engine never reuses its copy of a damaged one.
	Name string
	Size int64
	Sum  uint64
	// Gaps are those that any submission with these versions has.
	Gaps []grader.Gap
}

// archiveKey changes with all that an archive is made of.
func archiveKey(versions grader.Versions) any {
	parts := []any{versions}
	if len(versions.Node) > 0 {
		parts = append(parts, codeCacheScripts(), codecache.Options())
	}
	if hasTiktoken(versions) {
		parts = append(parts, encodingsTool.file)
	}
	return parts
}

func (s store) path(of any, extension string) string {
	return filepath.Join(s.dir, key(s.image, of)+extension)
}

func (s store) load(of, into any) bool {
	data, err := os.ReadFile(s.path(of, ".json"))
	return err == nil && json.Unmarshal(data, into) == nil
}

func (s store) save(of, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return atomic.WriteFile(s.path(of, ".json"), bytes.NewReader(data))
}

func (s store) archive(versions grader.Versions) (found archive, ok bool) {
	if !s.load(archiveKey(versions), &found) {
		return archive{}, false
	}
	file := filepath.Join(s.dir, found.Name)
	info, err := os.Stat(file)
	return found, err == nil && info.Size() == found.Size && file != s.damaged
}

// addArchive completes the description with the file that write fills.
func (s store) addArchive(versions grader.Versions, described archive, write func(*archiveWriter) error) (err error) {
	file, err := os.CreateTemp(s.dir, key(s.image, versions)+"-*.tar")
	if err != nil {
		return err
	}
	defer func() {
		file.Close()
		if err != nil {
			os.Remove(file.Name())
		}
	}()
	w := &archiveWriter{to: file, nodeRoot: versions.NodeRoot}
	if err := write(w); err != nil {
		return err
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	described.Name, described.Size, described.Sum = info.Name(), info.Size(), w.sum.Total
	return s.save(archiveKey(versions), described)
}
