package intake

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

var (
	// blackboardName is <assignment>_<username>_attempt_<time>, then _<file name>, or .txt for the receipt.
	blackboardName = lazyRegexp(`^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$`)
	receiptName    = lazyRegexp(`(?m)^\x{FEFF}?Name: *(.*?) *\(([^()]+)\)\s*$`)
	receiptFile    = lazyRegexp(`(?m)^\s*Original filename: *(.+?)\s*\n\s*Filename: *(.+?)\s*$`)
)

const maxReceipt = 1 << 20

type blackboardAttempt struct {
	receipt string
	files   []item
}

func (c *Class) scanBlackboard(top []item) error {
	owners := map[string]map[string]*blackboardAttempt{} // by <assignment>_<username>, then by time
	for _, it := range top {
		m := blackboardName().FindStringSubmatch(it.path)
		if m == nil {
			c.stray(it)
			continue
		}
		if owners[m[1]] == nil {
			owners[m[1]] = map[string]*blackboardAttempt{}
		}
		attempt := cmp.Or(owners[m[1]][m[2]], new(blackboardAttempt))
		owners[m[1]][m[2]] = attempt
		if m[3] != "" {
			attempt.files = append(attempt.files, it)
		} else if it.mode.IsRegular() && it.size <= maxReceipt {
			data, err := it.read()
			if err != nil {
				return err
			}
			attempt.receipt = string(data)
		}
	}
	assignment := blackboardAssignment(owners)
	for owner, attempts := range owners {
		stamp := slices.Max(slices.Collect(maps.Keys(attempts)))
		when, err := time.ParseInLocation("2006-01-02-15-04-05", stamp, cmp.Or(c.opts.Zone, time.Local))
		if err != nil {
			return fmt.Errorf("%s: %w", owner, err)
		}
		latest := attempts[stamp]
		u := &Upload{ID: strings.TrimPrefix(owner, assignment), Source: owner + "_attempt_" + stamp, Time: when}
		if m := receiptName().FindStringSubmatch(latest.receipt); m != nil {
			u.Name = m[1]
		}
		var repairs []string
		if len(attempts) > 1 {
			repairs = []string{fmt.Sprintf("Took the latest of %d attempts, from %s.", len(attempts), when.Format(time.DateTime))}
		}
		u.items = func() ([]item, []string, error) {
			items, err := latest.items()
			return items, slices.Clip(repairs), err
		}
		c.add(u)
	}
	return nil
}

// blackboardAssignment returns what stands before the usernames. Both may hold
// underscores, so a receipt, which names the user, is the better witness.
func blackboardAssignment(owners map[string]map[string]*blackboardAttempt) string {
	names := slices.Sorted(maps.Keys(owners))
	common := commonPrefix(names, "_")
	for _, owner := range names {
		for _, attempt := range owners[owner] {
			m := receiptName().FindStringSubmatch(attempt.receipt)
			if m == nil {
				continue
			}
			if title, ok := strings.CutSuffix(owner, "_"+m[2]); ok && strings.HasPrefix(common, title+"_") {
				return title + "_"
			}
		}
	}
	return common
}

func (a *blackboardAttempt) items() ([]item, error) {
	if len(a.files) == 0 {
		return nil, invalidf("no file was uploaded with the latest attempt")
	}
	original := map[string]string{}
	for _, m := range receiptFile().FindAllStringSubmatch(a.receipt, -1) {
		original[m[2]] = m[1]
	}
	var items []item
	for _, it := range a.files {
		named, err := renamed(it, cmp.Or(original[it.path], blackboardName().FindStringSubmatch(it.path)[3]))
		if err != nil {
			return nil, err
		}
		items = append(items, named...)
	}
	return items, nil
}
