package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"

	"example.com/lab/cmd/internal/outfile"
	"example.com/lab/cmd/internal/web/site"
)

const preferencesFormat = 1

// storedPreferences is a file, because a browser's storage belongs to one port.
type storedPreferences struct {
	Format  int              `json:"format"`
	Reading site.Preferences `json:"reading"`
}

func preferencesFile() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "lab", "preferences.json"), err
}

func loadPreferences() (site.Preferences, error) {
	name, err := preferencesFile()
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var stored storedPreferences
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("%s is damaged; delete it to choose your preferences again: %w", name, err)
	}
	if stored.Format != preferencesFormat {
		return nil, fmt.Errorf("%s has format %d, and this lab reads format %d; update lab", name, stored.Format, preferencesFormat)
	}
	return stored.Reading, nil
}

// savePreferences never writes over a file that it cannot read.
func (s *Server) savePreferences(_ http.ResponseWriter, r *http.Request) error {
	var chosen site.Preferences
	if err := decode(r, &chosen); err != nil {
		return err
	}
	if err := chosen.Validate(); err != nil {
		return refusalError{err, http.StatusBadRequest}
	}
	name, err := preferencesFile()
	if err != nil {
		return err
	}

	s.files.Lock()
	defer s.files.Unlock()
	if _, err := loadPreferences(); err != nil {
		return err
	}
	return outfile.Write(name, func(w io.Writer) error {
		return json.NewEncoder(w).Encode(storedPreferences{preferencesFormat, chosen})
	})
}
