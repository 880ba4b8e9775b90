package docker

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/moby/client"
)

// findEndpoint reads the docker command's contexts, which Docker Desktop, Colima
// and Rancher Desktop rely on and Docker's Go client ignores.
func findEndpoint() ([]client.Opt, error) {
	fromEnv := []client.Opt{client.FromEnv}
	if os.Getenv(client.EnvOverrideHost) != "" {
		return fromEnv, nil
	}
	home, _ := os.UserHomeDir() // Without a home there is no configuration to find.
	dir := cmp.Or(os.Getenv("DOCKER_CONFIG"), filepath.Join(home, ".docker"))

	name := os.Getenv("DOCKER_CONTEXT")
	if name == "" {
		var config struct{ CurrentContext string }
		err := readJSON(filepath.Join(dir, "config.json"), &config)
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return nil, fmt.Errorf("the settings for Docker cannot be read: %w", err)
		}
		name = config.CurrentContext
	}
	if name == "" || name == "default" {
		return fromEnv, nil
	}

	id := fmt.Sprintf("%x", sha256.Sum256([]byte(name)))
	var meta struct {
		Endpoints struct{ Docker struct{ Host string } }
	}
	if err := readJSON(filepath.Join(dir, "contexts", "meta", id, "meta.json"), &meta); err != nil {
		return nil, fmt.Errorf("the Docker context %q cannot be read: %w", name, err)
	}
	opts := []client.Opt{client.WithHost(meta.Endpoints.Docker.Host)}
	pem := func(name string) string {
		file := filepath.Join(dir, "contexts", "tls", id, "docker", name+".pem")
		if _, err := os.Stat(file); err != nil {
			return ""
		}
		return file
	}
	if ca, cert := pem("ca"), pem("cert"); ca != "" || cert != "" {
		opts = append(opts, client.WithTLSClientConfig(ca, cert, pem("key")))
	}
	return opts, nil
}

func readJSON(file string, into any) error {
	data, err := os.ReadFile(file)
	if err != nil || len(data) == 0 {
		return err
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), into); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}
