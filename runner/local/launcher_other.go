//go:build !linux

package local

import (
	"context"
	"errors"
	"io"

	"example.com/lab/labs"
	"example.com/lab/runner"
)

func prepare(context.Context, *labs.Lab, io.Writer) (runner.Launcher, error) {
	return nil, errors.New("the local engine needs Linux; on this system, install and start Docker")
}
