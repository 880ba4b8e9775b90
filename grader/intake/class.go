package intake

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/lab/labs"
)

// Layout is the way in which a download names and arranges submissions.
type Layout string

// The layouts.
const (
	// Folders has a folder or an archive for each student, named after them.
	Folders Layout = "folders"
	// Classroom has a clone for each student, as Classroom 50 and GitHub Classroom make them.
	Classroom  Layout = "classroom"
	Canvas     Layout = "canvas"
	Moodle     Layout = "moodle"
	Blackboard Layout = "blackboard"
	Gradescope Layout = "gradescope"
)

// ClassOptions help [OpenClass] to read a download. All may be left out.
type ClassOptions struct {
	// Layout is recognised if it is empty.
	Layout Layout
	// Enrolled reports whether a roster has this id. It settles file names that
	// can be split in more than one way.
	Enrolled func(id string) bool
	// Zone is that of Blackboard's times, which name none. Nil is the local one.
	Zone *time.Location
	// Skip is a folder to pass over, such as the one that receives the grades.
	Skip string
}

// Class is the submissions of a download. None of them has been read yet.
type Class struct {
	Layout Layout
	// Uploads are sorted by ID.
	Uploads []*Upload
	// Strays are the files and folders that belong to no student.
	Strays []string

	download download
	dir      string // the folder of the download that holds the uploads
	lab      *labs.Lab
	opts     ClassOptions
}

// Upload is the latest attempt of one student or group.
type Upload struct {
	// ID is what the download calls the student. No two uploads share one.
	ID string
	// Name is the student's or the group's name, if the download has it.
	Name string
	// Members are those who submitted together, if the download lists them.
	Members []Member
	// Source is where the upload lies in the download.
	Source string
	// Late is set if the course system marked the upload as late.
	Late bool
	// Time is when it was submitted, or zero if the download does not say.
	Time time.Time

	class *Class
	// items lists the upload's files, with the repairs made to their names.
	items func() ([]item, []string, error)
}

// Member is one of those who submitted an upload.
type Member struct {
	ID    string `yaml:":sid"`
	Name  string `yaml:":name"`
	Email string `yaml:":email"`
}

// Open takes the upload in. Several uploads may be opened side by side.
func (u *Upload) Open() (*Submission, error) {
	items, repairs, err := u.items()
	if err != nil {
		return nil, err
	}
	s, err := assemble(items, u.class.lab)
	if err != nil {
		return nil, err
	}
	s.Repairs = append(repairs, s.Repairs...)
	return s, nil
}

// OpenClass finds the uploads in a folder or an archive (zip, tar or tar.gz).
func OpenClass(name string, lab *labs.Lab, opts ClassOptions) (*Class, error) {
	d, err := openDownload(name, opts.Skip)
	if err != nil {
		return nil, err
	}
	if opts.Enrolled == nil {
		opts.Enrolled = func(string) bool { return false }
	}
	c := &Class{download: d, lab: lab, opts: opts}
	if err := c.scan(); err != nil {
		d.Close()
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return c, nil
}

// Close releases the download. No upload can be opened afterwards.
func (c *Class) Close() error { return c.download.Close() }

func (c *Class) scan() error {
	top, err := c.findTop()
	if err != nil {
		return err
	}
	switch c.Layout = cmp.Or(c.opts.Layout, c.recognise(top)); c.Layout {
	case Folders, Classroom:
		err = c.scanFolders(top)
	case Canvas:
		c.scanCanvas(top)
	case Moodle:
		c.scanMoodle(top)
	case Blackboard:
		err = c.scanBlackboard(top)
	case Gradescope:
		err = c.scanGradescope(top)
	default:
		err = fmt.Errorf("%q is not a layout: choose folders, classroom, canvas, moodle, blackboard or gradescope", c.Layout)
	}
	if err != nil {
		return err
	}
	if len(c.Uploads) == 0 {
		return fmt.Errorf("there are no submissions in the %s layout; found %s", c.Layout, cmp.Or(quoted(c.Strays), "nothing"))
	}
	slices.SortFunc(c.Uploads, func(a, b *Upload) int { return strings.Compare(a.ID, b.ID) })
	return nil
}

func (c *Class) recognise(top []item) Layout {
	matching := func(match func(name string) bool) int {
		return len(slices.DeleteFunc(paths(top), func(name string) bool { return !match(name) }))
	}
	if slices.Contains(paths(top), gradescopeMetadata) {
		return Gradescope
	}
	// The layout that fits the most names wins, so that no student can change it
	// by what they call a file.
	blackboard, moodle, canvas := matching(blackboardName().MatchString), matching(moodleName().MatchString), c.countCanvas(top)
	switch most := max(blackboard, moodle, canvas); {
	case most*2 <= len(slices.DeleteFunc(slices.Clone(top), func(it item) bool { return !isUpload(it) })):
		return Folders
	case most == blackboard:
		return Blackboard
	case most == moodle:
		return Moodle
	}
	return Canvas
}

// findTop lists the folder that holds the uploads, inside any that wrap it.
func (c *Class) findTop() ([]item, error) {
	top, err := c.list("")
	if err != nil {
		return nil, err
	}
	dir, inner := "", top
	for range maxNesting {
		uploads := slices.DeleteFunc(slices.Clone(inner), func(it item) bool { return !isUpload(it) })
		if len(uploads) != 1 || !uploads[0].mode.IsDir() || c.recognise(inner) != Folders {
			break
		}
		dir = path.Join(dir, uploads[0].path)
		if inner, err = c.list(dir); err != nil {
			return nil, err
		}
		if c.recognise(inner) != Folders || c.landmarkIn(inner) == "" && c.holdsSeveral(dir, inner) {
			c.dir = dir
			return inner, nil
		}
	}
	return top, nil
}

// holdsSeveral tells a folder of submissions from one submission's folders.
func (c *Class) holdsSeveral(dir string, items []item) bool {
	found := 0
	for _, it := range items {
		if it.mode.IsDir() {
			files, _ := c.download.walk(path.Join(dir, it.path)) // its own row will tell of an error
			files, _ = dropLitter(files)
			if len(findTops(files, c.lab)) > 0 || slices.ContainsFunc(files, isUpload) || len(landmarks(c.lab)) == 0 {
				found++
			}
		} else if isUpload(it) {
			found++
		}
		if found == 2 {
			return true
		}
	}
	return false
}

func (c *Class) list(dir string) ([]item, error) {
	items, err := c.download.list(dir)
	return slices.DeleteFunc(items, func(it item) bool { return isLitter(it.path) }), err
}

func (c *Class) walk(folder item) ([]item, error) {
	if c.dir == "" {
		return c.download.walk(folder.path)
	}
	return c.download.walk(c.dir + "/" + folder.path)
}

// contents lists an upload that is one folder or one file.
func (c *Class) contents(it item) ([]item, error) {
	if it.mode.IsDir() {
		return c.walk(it)
	}
	return renamed(it, it.path)
}

// renamed is a file of a flat download under the name that its student gave it.
func renamed(it item, name string) ([]item, error) {
	if err := checkRegular(it); err != nil {
		return nil, err
	}
	var err error
	it.path, err = cleanName(name)
	return []item{it}, err
}

func (c *Class) landmarkIn(items []item) string {
	for _, it := range items {
		if it.mode.IsRegular() && slices.Contains(landmarks(c.lab), it.path) {
			return it.path
		}
	}
	return ""
}

// isUpload reports whether an item could hold a whole submission.
func isUpload(it item) bool {
	return !strings.HasPrefix(it.path, ".") && (!it.mode.IsRegular() || archiveSuffix(it.path) != "")
}

func (c *Class) add(u *Upload) {
	u.class = c
	u.ID, u.Name, u.Source = decodeName(u.ID), decodeName(u.Name), decodeName(u.Source)
	c.Uploads = append(c.Uploads, u)
}

func (c *Class) stray(it item) { c.Strays = append(c.Strays, decodeName(it.path)) }
