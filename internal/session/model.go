package session

import (
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/modelserver"
	"example.com/lab/labs"
)

// chooseModel returns the model of a run's live checks. One that the command line
// names is remembered, and an empty --upstream forgets it.
func (s Student) chooseModel(lab *labs.Lab, o RunOptions) (modelserver.Graded, error) {
	chosen := o.Model
	if !o.UpstreamGiven && (len(chosen.Models) > 0 || len(lab.ModelChecks(o.Checks)) > 0) {
		var err error
		chosen, err = chosen.OrRemembered()
		if err != nil {
			return chosen, err
		}
	}
	if _, err := chosen.Open(); err != nil {
		return chosen, err
	}
	if o.UpstreamGiven || len(o.Model.Models) > 0 {
		s.RememberModel(chosen)
	}
	return chosen, nil
}

// RememberModel keeps a model for the student's later live checks, and says so if it is a new one.
func (s Student) RememberModel(model modelserver.Graded) {
	changed, err := model.Remember()
	switch {
	case err != nil:
		s.IO.Note(msg.New("live.not-remembered", "why", err))
	case changed && model.Upstream != "":
		s.IO.Note(msg.New("live.remembered", "model", model.Models))
	}
}
