//go:build !kubernetes

package engines

import (
	"context"
	"errors"

	"example.com/lab/labs"
	"example.com/lab/runner"
)

func prepareKubernetes(context.Context, Options, *labs.Lab) (runner.Launcher, error) {
	return nil, errors.New("this lab was built without Kubernetes, which only graders need\n" +
		"In lab's source folder, run: go install -tags kubernetes ./cmd/lab")
}
