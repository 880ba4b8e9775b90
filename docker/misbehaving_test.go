package docker

import (
	"testing"

	"example.com/lab/runner/enginetest"
)

func TestMisbehavingPrograms(t *testing.T) {
	enginetest.RunMisbehaving(t, connected(t, Options{}), true)
}
