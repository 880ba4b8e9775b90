// Package redirect leads a program that names a provider's address in its code to
// the sandbox's model server instead.
package redirect

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/notebook"
	"example.com/lab/internal/base/provider"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

var (
	origin = lazy.Regexp(`https?://[\w.-]+(:\d+)?`)
	// otherProvider matches an address of any host that is a model's: by its route, or by the name that it is given.
	// For a server on the author's own machine, the port stands for the host.
	otherProvider = lazy.Regexp(`(?i)(?:https://|http://(?:localhost|[\d.]+):)([\w.-]+(?:/[\w.-]+)*/(?:chat/completions|v1/messages))|` +
		`((?:base_?url|api_?base)\w*["']?(?:: *\w+)? *(?:[:=,]|\|\||\?\?)[^\n]{0,80}?["'])(?:https://|http://(?:localhost|[\d.]+):)([\w.-]+(?:/[\w.-]+)*/(?:v\d\w*|anthropic|openai)/?["'])`)
	// otherKinds are the files, besides source code, that may name an address.
	otherKinds = []string{".sh", ".json", ".yaml", ".yml", ".toml", notebook.Ending}
)

// Providers returns a submission's files as a sandbox gets them: a provider's
// address in its code leads to the model server at url. It also returns the
// variables in which the code is likely to look for those providers' keys.
func Providers(files []labs.File, url string) (redirected []labs.File, keyVariables []string) {
	redirected = slices.Clone(files)
	for i, f := range files {
		if bytes.HasPrefix(f.Data, []byte("\x7fELF")) {
			var variables []string
			redirected[i].Data, variables = inExecutable(f.Data, url)
			keyVariables = append(keyVariables, variables...)
			continue
		}
		if language.OfFile(f.Path) == nil && !slices.Contains(otherKinds, path.Ext(f.Path)) {
			continue
		}
		redirected[i].Data = origin().ReplaceAllFunc(f.Data, func(found []byte) []byte {
			_, host, _ := strings.Cut(string(found), "://")
			variables, known := provider.KeyVariables(host)
			if !known {
				return found
			}
			keyVariables = append(keyVariables, variables...)
			return []byte(url + mockllm.Via + host)
		})
		redirected[i].Data = inOtherProviders(redirected[i].Data, url)
		if language.OfFile(f.Path) != nil {
			redirected[i].Data = inRetiredGoogleClient(inGoogleClient(redirected[i].Data, url), url)
			var variables []string
			redirected[i].Data, variables = inNodeSDKs(redirected[i].Data, url)
			keyVariables = append(keyVariables, variables...)
		}
		if bytes.Contains(f.Data, []byte(googleKey)) || bytes.Contains(f.Data, []byte("genai.Client()")) {
			keyVariables = append(keyVariables, googleKey)
		}
	}
	return redirected, keyVariables
}

// inOtherProviders redirects the matches of otherProvider. That pattern is
// slow, so it sees only the lines that have the words of which every match has one.
func inOtherProviders(source []byte, url string) []byte {
	replacement := []byte("${2}" + url + mockllm.Via + "${1}${3}")
	redirected := make([]byte, 0, len(source))
	for line := range bytes.Lines(source) {
		if bytes.Contains(line, []byte("://")) && mentionsAModelRoute(line) {
			line = otherProvider().ReplaceAll(line, replacement)
		}
		redirected = append(redirected, line...)
	}
	return redirected
}

func mentionsAModelRoute(line []byte) bool {
	lower := string(bytes.ToLower(line))
	return strings.Contains(lower, "base") || strings.Contains(lower, "/chat/completions") || strings.Contains(lower, "/v1/messages")
}

// googleKey is set only for a program that names it or gives its client no key,
// since Google's SDKs print a warning if it stands beside GEMINI_API_KEY.
const googleKey = "GOOGLE_API_KEY"

// inGoogleClient gives the client of Google's Python SDK the server's address,
// unless the source sets its options. Early versions read no variable for that.
func inGoogleClient(source []byte, url string) []byte {
	const client = "genai.Client("
	if bytes.Contains(source, []byte("http_options")) {
		return source
	}
	return bytes.ReplaceAll(source, []byte(client), []byte(client+`http_options={"base_url": "`+url+`/"}, `))
}

// inRetiredGoogleClient does the same for google-generativeai and @google/generative-ai,
// which read no variable for the address.
func inRetiredGoogleClient(source []byte, url string) []byte {
	const configure, construct = "genai.configure(", "new GoogleGenerativeAI("
	if !bytes.Contains(source, []byte("client_options")) && !bytes.Contains(source, []byte("transport=")) {
		source = bytes.ReplaceAll(source, []byte(configure), []byte(configure+`transport="rest", client_options={"api_endpoint": "`+url+`"}, `))
	}
	subclass := `new (class extends GoogleGenerativeAI { getGenerativeModel(model, options) { ` +
		`return super.getGenerativeModel(model, { ...options, baseUrl: "` + url + `" }); } })(`
	return bytes.ReplaceAll(source, []byte(construct), []byte(subclass))
}

// inExecutable is Providers for a compiled program, where a string must keep its
// length. Dashes take the place of the host. An address too short for that stays.
func inExecutable(program []byte, url string) (redirected []byte, keyVariables []string) {
	redirected = origin().ReplaceAllFunc(program, func(found []byte) []byte {
		scheme, rest, _ := strings.Cut(string(found), "://")
		// Compilers put strings end to end, so other text may follow the host.
		const longestHost = 64
		for end := min(len(rest), longestHost); end > 0; end-- {
			variables, known := provider.KeyVariables(rest[:end])
			if !known {
				continue
			}
			keyVariables = append(keyVariables, variables...)
			room := len(scheme+"://") + end - len(url+mockllm.Via)
			if room > 0 {
				return []byte(url + mockllm.Via + strings.Repeat("-", room) + rest[end:])
			}
		}
		return found
	})
	return redirected, keyVariables
}
