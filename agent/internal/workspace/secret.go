package workspace

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

var (
	secretNames = []string{
		".env", ".env[._~]*", ".env-*", ".envrc", "*.env",
		".ssh", ".aws", ".gnupg", ".docker", ".kube",
		".netrc", ".npmrc", ".pypirc", ".pgpass", ".git-credentials",
		"id_rsa*", "id_dsa*", "id_ecdsa*", "id_ed25519*", "*.pem", "*.key", "*.p12", "*.pfx",
		"credentials", "credentials.json", "secrets.json", "secrets.toml", "secrets.y*ml",
	}
	publicNames = []string{"*.example", "*.sample", "*.template", "*.pub"}
)

// secret reports whether any element of a relative path has a name under
// which secrets are usually kept. Case is ignored, as some file systems do.
func secret(rel string) bool {
	for name := range strings.SplitSeq(strings.ToLower(filepath.ToSlash(rel)), "/") {
		if matchesAny(secretNames, name) && !matchesAny(publicNames, name) {
			return true
		}
	}
	return false
}

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		ok, _ := path.Match(pattern, name) // the patterns are well formed
		return ok
	})
}
