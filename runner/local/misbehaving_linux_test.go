package local

import (
	"testing"

	"example.com/lab/runner/enginetest"
)

func TestMisbehavingPrograms(t *testing.T) {
	prepared(t, enginetest.Lab(t))
	enginetest.RunMisbehaving(t, Engine{}, false)
}
