package labs

import (
	"strconv"
	"strings"
)

var sizeUnits = [...]struct {
	name string
	size Size
}{{"GB", 1 << 30}, {"MB", 1 << 20}, {"KB", 1 << 10}, {"B", 1}}

// String writes s as a lab file does, in the largest unit that divides it.
func (s Size) String() string {
	for _, u := range sizeUnits {
		if s >= u.size && s%u.size == 0 {
			return strconv.FormatInt(int64(s/u.size), 10) + u.name
		}
	}
	return "0B"
}

func parseSize(text string) (Size, bool) {
	for _, u := range sizeUnits {
		if number, ok := strings.CutSuffix(strings.ToUpper(text), u.name); ok {
			n, err := strconv.ParseInt(strings.TrimSpace(number), 10, 32)
			return Size(n) * u.size, err == nil && n > 0
		}
	}
	return 0, false
}
