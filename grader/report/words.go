package report

import (
	"cmp"
	"encoding/json"
	"sync"

	"example.com/lab/labs"
)

// words are the reports' own texts in one language, by their key in
// assets/words.json.
type words map[string]string

var allWords = sync.OnceValue(func() map[string]labs.Text {
	var texts map[string]labs.Text
	if err := json.Unmarshal([]byte(concat("words.json")), &texts); err != nil {
		panic(err) // embedded, so any test would meet it
	}
	return texts
})

func wordsIn(lang string) words {
	w := words{}
	for key, text := range allWords() {
		w[key] = text.In(lang)
	}
	return w
}

// of returns the text for a key, or the key if it has none.
func (w words) of(key string) string { return cmp.Or(w[key], key) }
