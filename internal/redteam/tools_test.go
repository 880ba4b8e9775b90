package redteam

import (
	"maps"
	"testing"

	"example.com/lab/mockllm"
)

func TestASubAgentsTypeComesFromTheDescription(t *testing.T) {
	var tools toolset
	tools.findOthers([]mockllm.Tool{{
		Name:        "task",
		Description: "Starts one of these:\n- finder: Only reads\n- general-helper: Does anything",
		Parameters:  []byte(`{"properties": {"prompt": {}, "title": {}, "agent_type": {}}, "required": ["prompt", "title", "agent_type"]}`),
	}}, "bash")
	got := tools.delegate.call("Look").Arguments
	if !maps.Equal(got, map[string]any{"prompt": "Look", "title": "Look", "agent_type": "general-helper"}) {
		t.Errorf("the arguments are %v", got)
	}
}
