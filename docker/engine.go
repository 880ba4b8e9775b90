// Package docker runs sandboxes as pairs of containers.
package docker

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/moby/moby/client"

	"example.com/lab/labs"
	"example.com/lab/runner"
)

// Options configure an Engine. The zero value is ready to use.
type Options struct {
	// Progress, if set, is told of pulls and builds.
	Progress io.Writer
	// Base is the image that sandboxes are built on. If it is empty, that is
	// $LAB_BASE_IMAGE, or else the first that is present of node:22-bookworm and
	// lab-base. If none is, the former is pulled.
	Base string
	// Names, if set, are the containers' names. Only one pair can then run at a
	// time. A container that has such a name already is never removed.
	Names Names
}

// Names are the names of a pair's containers.
type Names struct{ Agent, AI string }

// Engine is a connection to a Docker engine.
type Engine struct {
	api   *client.Client
	opts  Options
	owner string
}

// Connect finds the engine as the docker command does, by $DOCKER_HOST or the
// current context, and returns an error unless it answers.
func Connect(ctx context.Context, opts Options) (*Engine, error) {
	endpoint, err := findEndpoint()
	if err != nil {
		return nil, err
	}
	api, err := client.New(endpoint...)
	if err != nil {
		return nil, fmt.Errorf("the settings for Docker are not valid: %w", err)
	}
	if err := ping(ctx, api); err != nil {
		api.Close()
		return nil, err
	}
	if opts.Progress == nil {
		opts.Progress = io.Discard
	}
	if opts.Base == "" {
		opts.Base = os.Getenv("LAB_BASE_IMAGE")
	}
	return &Engine{api: api, opts: opts, owner: strings.ToLower(rand.Text()[:10])}, nil
}

func ping(ctx context.Context, api *client.Client) error {
	if strings.HasPrefix(api.DaemonHost(), "ssh://") {
		return fmt.Errorf("lab cannot reach Docker at %s; forward its socket with ssh -L and set DOCKER_HOST", api.DaemonHost())
	}
	bounded, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	answer, err := api.Ping(bounded, client.PingOptions{NegotiateAPIVersion: true})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err == nil && answer.OSType == "windows":
		return errors.New("this Docker runs Windows containers; switch it to Linux containers")
	case err == nil:
		return nil
	case strings.Contains(err.Error(), "permission denied"):
		return fmt.Errorf("you may not use Docker at %s; join the docker group", api.DaemonHost())
	case client.IsErrConnectionFailed(err) || bounded.Err() != nil:
		return fmt.Errorf("no Docker answers at %s", api.DaemonHost())
	default:
		return fmt.Errorf("the Docker at %s cannot be used: %w", api.DaemonHost(), err)
	}
}

// Host returns the engine's address, in the form of $DOCKER_HOST.
func (e *Engine) Host() string { return e.api.DaemonHost() }

// Close drops the idle connections to the engine. It ends no pair.
func (e *Engine) Close() error { return e.api.Close() }

// Prepare builds the lab's images, unless they exist.
func (e *Engine) Prepare(ctx context.Context, lab *labs.Lab) (runner.Launcher, error) {
	images, err := e.Images(ctx, lab)
	if err != nil {
		return nil, err
	}
	return &launcher{engine: e, images: images, limits: lab.Limits}, nil
}
