package redirect

// This file is for SDKs that hold a provider's address themselves, so that the program's source does not.

import (
	"bytes"
	"regexp"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/provider"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// addressVariables are those that an SDK reads, by a sign of it in source.
var addressVariables = []struct{ sign, variable, address string }{
	{"groq", "GROQ_BASE_URL", "api.groq.com"},
	{"langchain_groq", "GROQ_API_BASE", "api.groq.com"},
	{"cerebras", "CEREBRAS_BASE_URL", "api.cerebras.ai"},
	{"langchain_mistralai", "MISTRAL_BASE_URL", "api.mistral.ai/v1"},
	{"langchain_deepseek", "DEEPSEEK_API_BASE", "api.deepseek.com/v1"},
}

// Addresses returns the variables that lead the SDKs which a submission imports to the model server at url.
func Addresses(files []labs.File, url string) map[string]string {
	values := map[string]string{}
	for _, f := range files {
		if language.OfFile(f.Path) == nil {
			continue
		}
		for _, sdk := range addressVariables {
			if imports(f.Data, sdk.sign) {
				values[sdk.variable] = url + mockllm.Via + sdk.address
			}
		}
	}
	return values
}

// imports reports whether source imports a module whose name starts with this word.
func imports(source []byte, word string) bool {
	for _, before := range []string{"from ", "import ", `from "`, "from '", `require("`, "require('"} {
		if bytes.Contains(source, []byte(before+word)) {
			return true
		}
	}
	return false
}

// fixedAddressImport matches the end of an import of a Node SDK that reads no variable for its address, in some version.
var fixedAddressImport = lazy.Regexp(`\bfrom ["'](?:@ai-sdk/([\w-]+)|@(openrouter)/[\w-]+|@langchain/(google-genai|groq))["']`)

// inNodeSDKs wraps fetch, on the line of such an import, so that a provider's address leads
// to the model server at url. It also returns the variables in which those SDKs look for a key.
func inNodeSDKs(source []byte, url string) (redirected []byte, keyVariables []string) {
	if !bytes.Contains(source, []byte(`from "@`)) && !bytes.Contains(source, []byte(`from '@`)) {
		return source, nil
	}
	var hosts []string
	for _, host := range provider.Hosts() {
		hosts = append(hosts, regexp.QuoteMeta(host))
	}
	wrapper := `; globalThis.fetch = ((send) => (to, ...rest) => send(typeof to === "string" ? to.replace(/^https?:\/\/(` +
		strings.Join(hosts, "|") + `)\//, "` + url + mockllm.Via + `$1/") : to, ...rest))(globalThis.fetch);`

	redirected = fixedAddressImport().ReplaceAllFunc(source, func(found []byte) []byte {
		name := string(bytes.Join(fixedAddressImport().FindSubmatch(found)[1:], nil))
		switch name {
		case "google":
			keyVariables = append(keyVariables, "GOOGLE_GENERATIVE_AI_API_KEY")
		case "google-genai":
			keyVariables = append(keyVariables, googleKey)
		case "openrouter", "groq", "deepseek", "mistral", "xai", "cerebras", "fireworks":
			keyVariables = append(keyVariables, strings.ToUpper(name)+"_API_KEY")
		}
		return []byte(string(found) + wrapper)
	})
	return redirected, keyVariables
}
