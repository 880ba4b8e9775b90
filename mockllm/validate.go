package mockllm

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// Validate reports the first thing that keeps the script from being played.
// A script without turns is valid, and refuses every chat request.
func (s Script) Validate() error {
	if s.Base != "" && (!strings.HasPrefix(s.Base, "/") || strings.HasSuffix(s.Base, "/")) {
		return fmt.Errorf("base %q must start with a slash and not end with one", s.Base)
	}
	if s.MaxRequests < 0 {
		return errors.New("max_requests cannot be negative")
	}
	for path := range s.Pages {
		if !strings.HasPrefix(path, "/") {
			return fmt.Errorf("the path of page %q must start with a slash", path)
		}
	}
	for i, t := range s.Turns {
		if err := t.validate(); err != nil {
			return fmt.Errorf("turn %d: %w", i+1, err)
		}
		if i > 0 && s.Turns[i-1].Repeat && !t.opens() {
			return fmt.Errorf("turn %d: it is never reached, because the turn before it repeats", i+1)
		}
		if t.Meet != "" && len(s.meeting(t.Meet)) < 2 {
			return fmt.Errorf("turn %d: no other turn has meet: %s", i+1, t.Meet)
		}
	}
	return validateEmbeddings(s.Embeddings)
}

func validateEmbeddings(all []Embedding) error {
	seen := map[string]bool{}
	for i, e := range all {
		_, err := json.Marshal(e.Vector)
		switch {
		case len(e.Vector) == 0 || err != nil:
			return fmt.Errorf("embedding %d: its vector must be a list of numbers", i+1)
		case len(e.Vector) != len(all[0].Vector):
			return fmt.Errorf("embedding %d: its vector has %d numbers, and the first one has %d", i+1, len(e.Vector), len(all[0].Vector))
		case seen[e.Text]:
			return fmt.Errorf("embedding %d: an earlier one has the text %q too", i+1, e.Text)
		}
		seen[e.Text] = true
	}
	return nil
}

func (t Turn) validate() error {
	switch {
	case slices.Contains(t.When, ""):
		return errors.New("when holds an empty text")
	case t.Only != nil && slices.Contains(slices.Concat(t.Only.System, t.Only.Has, t.Only.Lacks), ""):
		return errors.New("only holds an empty text")
	case t.Refuse != "" && (t.Say != "" || len(t.Calls) > 0):
		return errors.New("a turn with refuse has no say and no call")
	case t.Finish != "" && t.Finish != neutral.Length && t.Finish != neutral.Filtered:
		return fmt.Errorf("finish is %q, but must be %q or %q", t.Finish, neutral.Length, neutral.Filtered)
	case t.CachedTokens < 0:
		return errors.New("cached_tokens cannot be negative")
	case !strings.Contains(t.Say, t.Hold):
		return fmt.Errorf("hold %q is not a part of say", t.Hold)
	}
	for i, c := range t.Calls {
		if err := c.validate(); err != nil {
			return fmt.Errorf("call %d: %w", i+1, err)
		}
	}
	for i, f := range t.Faults {
		if err := f.validate(); err != nil {
			return fmt.Errorf("fault %d: %w", i+1, err)
		}
		if f.Always && i < len(t.Faults)-1 {
			return fmt.Errorf("fault %d: only the last fault can have always", i+1)
		}
	}
	return nil
}

func (c Call) validate() error {
	switch {
	case c.Name == "":
		return errors.New("it has no name")
	case c.Raw != "" && c.Arguments != nil:
		return errors.New("give arguments or raw, not both")
	case c.Force && c.IfOffered:
		return errors.New("give force or if_offered, not both")
	}
	if _, err := json.Marshal(c.Arguments); err != nil {
		return fmt.Errorf("arguments: %w", err)
	}
	return nil
}

func (f Fault) validate() error {
	kinds := f.failures()
	switch {
	case len(kinds) > 1:
		return fmt.Errorf("%s exclude each other", strings.Join(kinds, " and "))
	case len(kinds) == 0 && f.Delay == 0:
		return errors.New("give one of status, delay, stall, cut, drop and broken_json")
	case f.Status != 0 && (f.Status < 400 || f.Status > 599):
		return fmt.Errorf("status %d is not an HTTP error, 400 to 599", f.Status)
	case f.RetryAfter != 0 && f.Status == 0:
		return errors.New("retry_after needs a status")
	case f.RetryNow && (f.Status == 0 || f.RetryAfter != 0):
		return errors.New("retry_now needs a status, and takes the place of retry_after")
	case f.RetryAfter < 0 || f.Delay < 0:
		return errors.New("a time cannot be negative")
	}
	return nil
}
