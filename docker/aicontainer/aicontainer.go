// Package aicontainer is a testcontainers-go module that starts lab's model
// server. Its image is built on first use, from scratch and with no registry.
package aicontainer

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/netip"

	"github.com/moby/moby/api/types/container"
	"github.com/moby/moby/api/types/network"
	"github.com/testcontainers/testcontainers-go"
	"github.com/testcontainers/testcontainers-go/exec"
	"github.com/testcontainers/testcontainers-go/wait"

	"example.com/lab/docker"
	"example.com/lab/mockllm"
)

const (
	port     = "4000/tcp"
	loopback = "127.0.0.1"
)

// Container is a running model server. Other containers reach it on port 4000.
type Container struct {
	testcontainers.Container
	base string
}

// Run starts a server that plays a script, with its port published on the
// engine's loopback interface only. As with every testcontainers module, a
// container that is returned beside an error must be terminated too.
func Run(ctx context.Context, script mockllm.Script, opts ...testcontainers.ContainerCustomizer) (*Container, error) {
	if err := script.Validate(); err != nil {
		return nil, fmt.Errorf("the script: %w", err)
	}
	for i, turn := range script.Turns {
		if turn.Hold != "" {
			return nil, fmt.Errorf("the script: turn %d has a hold, which nothing could release in a container", i+1)
		}
	}
	data, err := json.Marshal(script)
	if err != nil {
		return nil, err
	}
	engine, err := docker.Connect(ctx, docker.Options{})
	if err != nil {
		return nil, err
	}
	defer engine.Close()
	image, err := engine.AIImage(ctx)
	if err != nil {
		return nil, err
	}

	started, err := testcontainers.Run(ctx, image, append([]testcontainers.ContainerCustomizer{
		testcontainers.WithCmd("serve"),
		testcontainers.WithFiles(testcontainers.ContainerFile{Reader: bytes.NewReader(data), ContainerFilePath: "/script.json", FileMode: 0o644}),
		testcontainers.WithExposedPorts(port),
		testcontainers.WithHostConfigModifier(func(host *container.HostConfig) {
			host.PortBindings = network.PortMap{network.MustParsePort(port): {{HostIP: netip.MustParseAddr(loopback)}}}
		}),
		testcontainers.WithWaitStrategy(wait.ForLog("listening")),
	}, opts...)...)
	if started == nil {
		return nil, err
	}
	return &Container{Container: started, base: script.Base}, err
}

// BaseURL returns what an OpenAI client on the engine's host takes as its base URL.
func (c *Container) BaseURL(ctx context.Context) (string, error) {
	// Inside a container, testcontainers' own Host is the gateway, where nothing listens.
	mapped, err := c.MappedPort(ctx, port)
	if err != nil {
		return "", err
	}
	return "http://" + loopback + ":" + mapped.Port() + c.base + "/v1", nil
}

// Journal returns every request that the server has got.
func (c *Container) Journal(ctx context.Context) (mockllm.Journal, error) {
	var journal mockllm.Journal
	exit, output, err := c.Exec(ctx, []string{"/lab-helper", "journal"}, exec.Multiplexed())
	if err != nil {
		return journal, err
	}
	data, err := io.ReadAll(output)
	if err != nil {
		return journal, err
	}
	if exit != 0 {
		return journal, fmt.Errorf("reading the journal: %s", data)
	}
	err = json.Unmarshal(data, &journal)
	return journal, err
}
