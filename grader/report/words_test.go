package report

import "testing"

func TestEveryWordIsTranslated(t *testing.T) {
	for key, text := range allWords() {
		if text["en"] == "" || text["de"] == "" || text["zh"] == "" {
			t.Errorf("%s is %v", key, text)
		}
	}
}
