// Package runner runs a submission's checks in sandboxes and collects the evidence.
package runner
