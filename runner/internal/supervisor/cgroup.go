//go:build linux

package supervisor

import (
	"os"
	"strconv"
	"strings"

	"example.com/lab/runner/internal/wire"
)

// kernelRefusals counts how often the kernel's own caps have struck, which a
// flood can bring about and be over between two samples. Each count is in one
// file under cgroups v2 and another under v1, and is 0 where there is no cgroup.
func kernelRefusals() map[wire.Limit]int {
	return map[wire.Limit]int{
		wire.Memory:    cgroupCount("memory.events", "oom_kill") + cgroupCount("memory/memory.oom_control", "oom_kill"),
		wire.Processes: cgroupCount("pids.events", "max") + cgroupCount("pids/pids.events", "max"),
	}
}

func cgroupCount(file, key string) int {
	text, _ := os.ReadFile("/sys/fs/cgroup/" + file)
	for line := range strings.Lines(string(text)) {
		if count, ok := strings.CutPrefix(line, key+" "); ok {
			n, _ := strconv.Atoi(strings.TrimSpace(count))
			return n
		}
	}
	return 0
}
