package intake

// moodleName is <name>_<participant id>_assignsubmission_<kind>, and then the
// file's name if the download was made without folders.
var moodleName = lazyRegexp(`^(.*?)_(\d+)_assignsubmission_([a-z]+)_?(.*)$`)

func (c *Class) scanMoodle(top []item) {
	byID := map[string][]item{}
	for _, it := range top {
		m := moodleName().FindStringSubmatch(it.path)
		if m == nil {
			c.stray(it)
			continue
		}
		id := m[2]
		if byID[id] = append(byID[id], it); len(byID[id]) == 1 {
			c.add(&Upload{ID: id, Name: m[1], Source: it.path, items: func() ([]item, []string, error) {
				items, err := c.moodleItems(byID[id])
				return items, nil, err
			}})
		}
	}
}

func (c *Class) moodleItems(parts []item) ([]item, error) {
	var items []item
	for _, part := range parts {
		var more []item
		var err error
		switch m := moodleName().FindStringSubmatch(part.path); {
		case m[3] != "file":
		case part.mode.IsDir():
			more, err = c.walk(part)
		default:
			more, err = renamed(part, m[4])
		}
		if err != nil {
			return nil, err
		}
		items = append(items, more...)
	}
	if len(items) == 0 {
		return nil, invalidf("no file was uploaded; there is only %s", quoted(paths(parts)))
	}
	return items, nil
}
