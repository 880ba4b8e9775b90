package labs_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"example.com/lab/labs"
)

// refusedOrPacked requires that a lab file is refused with its name, or else
// can be drawn and packed without changing.
func refusedOrPacked(t *testing.T, files fstest.MapFS, data []byte) (loaded bool) {
	files[sampleFile].Data = data
	lab, err := labs.Load(files, "01-sample")
	if err != nil {
		if _, ok := errors.AsType[*labs.Error](err); !ok {
			t.Fatalf("%T: %v", err, err)
		}
		return false
	}
	if edition, err := lab.StudentEdition(); err == nil {
		requireSameTrials(t, lab, mustLoad(t, asFS(edition), "."))
	}
	return true
}

func FuzzLoad(f *testing.F) {
	files := sampleFS(f)
	f.Add(files[sampleFile].Data)
	for _, m := range mistakes {
		f.Add([]byte(m.text()))
	}
	f.Fuzz(func(t *testing.T, data []byte) { refusedOrPacked(t, files, data) })
}

func TestAnyValueInAnyPlace(t *testing.T) {
	values := []string{
		"null", "~", `""`, "[]", "{}", "0", "1e3", "true", `"<<"`, `"null"`, `"a: b\n\t# c "`, `"{{{{"`, `"{{{{flags}}"`, `"{{{x}}}"`,
		`"{{flags}}"`, `"{{ids}}"`, `"{{name}}"`, `"{{files}}"`, "*ends", "*task", "[[a], []]", "!!binary /w==", "书",
	}
	files := sampleFS(t)
	text := files[sampleFile].Data
	places := regexp.MustCompile(`"[^"\n]*"|\[[^][\n]*\]|[\w./~-]+`).FindAllIndex(text, -1)
	random, loaded := rand.New(rand.NewPCG(1, 2)), 0
	for range 300 {
		place, value := places[random.IntN(len(places))], values[random.IntN(len(values))]
		if refusedOrPacked(t, files, slices.Concat(text[:place[0]], []byte(value), text[place[1]:])) {
			loaded++
		}
		if t.Failed() {
			t.Fatalf("with %s in place of %s", value, text[place[0]:place[1]])
		}
	}
	if loaded < 30 {
		t.Errorf("only %d of the changed labs loaded", loaded)
	}
}
