package intake

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

const (
	gradescopeMetadata = "submission_metadata.yml"
	maxMetadataLine    = 16 << 20
)

type gradescopeRecord struct {
	Submitters []Member `yaml:":submitters"`
	CreatedAt  string   `yaml:":created_at"`
}

func (c *Class) scanGradescope(top []item) error {
	i := slices.Index(paths(top), gradescopeMetadata)
	if i < 0 || !top[i].mode.IsRegular() {
		return fmt.Errorf("there is no %s, which names the students", gradescopeMetadata)
	}
	records, err := readGradescope(top[i])
	if err != nil {
		return fmt.Errorf("%s: %w", gradescopeMetadata, err)
	}
	present := map[string]item{}
	for _, it := range slices.Delete(top, i, i+1) {
		switch _, listed := records[it.path]; {
		case listed:
			present[it.path] = it
		case it.mode.IsDir(): // a folder without a record still gets a row
			present[it.path], records[it.path] = it, gradescopeRecord{}
		default:
			c.stray(it)
		}
	}
	var uploads []*Upload
	for name, record := range records {
		u := &Upload{ID: name, Source: name, Members: record.Submitters}
		if u.Time, err = gradescopeTime(record.CreatedAt); err != nil {
			return fmt.Errorf("%s: %s: %w", gradescopeMetadata, name, err)
		}
		u.items = func() ([]item, []string, error) {
			it, ok := present[name]
			if !ok {
				return nil, nil, fmt.Errorf("%s lists %s, but the export lacks it; download it again", gradescopeMetadata, name)
			}
			items, err := c.contents(it)
			return items, nil, err
		}
		uploads = append(uploads, u)
	}
	// A folder's name changes with every attempt; its first student's id does not.
	slices.SortFunc(uploads, func(a, b *Upload) int { return cmp.Or(b.Time.Compare(a.Time), strings.Compare(a.ID, b.ID)) })
	taken := map[string]bool{}
	for _, u := range uploads {
		if len(u.Members) > 0 {
			first := u.Members[0]
			if id := cmp.Or(first.ID, first.Email); id != "" && !taken[id] {
				u.ID, taken[id] = id, true
			}
			u.Name = first.Name
		}
		c.add(u)
	}
	return nil
}

// readGradescope parses only who submitted and when. The rest, every attempt's
// test output, can run to hundreds of megabytes.
func readGradescope(metadata item) (map[string]gradescopeRecord, error) {
	r, err := metadata.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	var kept bytes.Buffer
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxMetadataLine)
	for keep := true; lines.Scan(); {
		switch line := lines.Text(); {
		case strings.HasPrefix(line, "  :"):
			keep = strings.HasPrefix(line, "  :submitters:") || strings.HasPrefix(line, "  :created_at:")
		case !strings.HasPrefix(line, " ") && strings.HasSuffix(line, ":"):
			keep = true
		}
		if keep {
			kept.Write(lines.Bytes())
		}
		kept.WriteByte('\n') // an error then names the right line
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	records := map[string]gradescopeRecord{}
	if err := yaml.Unmarshal(kept.Bytes(), &records); err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, fmt.Errorf("it lists no submission")
	}
	return records, nil
}

// gradescopeTime reads a time as Ruby writes it: 2019-09-04 21:03:57.297916000 Z.
func gradescopeTime(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	return time.Parse(time.RFC3339, strings.ReplaceAll(strings.Replace(text, " ", "T", 1), " ", ""))
}
