package report

import (
	"encoding/json"
	"fmt"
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

// of returns the text for a key, or the key if it has none. The key may be of
// any string type, such as a status.
func (w words) of(key any) string {
	name := fmt.Sprint(key)
	if text, ok := w[name]; ok {
		return text
	}
	return name
}
