package startup

import (
	"maps"
	"path"
	"strings"

	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/manifest"
)

var (
	// variableRead matches a variable that is read: a test for it, its name, the start of its default, and an empty default.
	variableRead = lazy.Regexp(`(if \(?[\w.]*?)?(?:getenv|environ(?:\.get)?|[eE]nv|env::var|EnvironmentVariable)[.(\[] *["']?([A-Z][A-Z0-9_]+)(["'] *,|["']?[ \])!]*(?:\|\||\?\?|or\b))?( *(?:""|''))?`)
	// modelAddress matches the address of a model's API, which the sandbox redirects.
	modelAddress = lazy.Regexp(`["']https?://[\w.:-]+(?:/[\w.-]+)*/(?:v\d\w*|anthropic)\b|["']https://api\.(?:deepseek|anthropic)\.com`)
	exampleLine  = lazy.Regexp(`(?m)^(?:export )?([A-Z][A-Z0-9_]+) *= *["']?([^\s"'#]*)`)

	keyVariable     = lazy.Regexp(`(?:API_?KEY|AUTH_TOKEN|API_TOKEN|(?:LLM|AI|MODEL)_KEY|^(?:HF|GITHUB)_TOKEN)$`)
	addressVariable = lazy.Regexp(`(?:BASE_?URL|API_BASE|API_URL|ENDPOINT)$`)
	// otherService matches the variables of what agents use beside a model.
	otherService = lazy.Regexp(`LANGFUSE|LANGSMITH|LANGCHAIN|OTEL|OTLP|SENTRY|SEARCH|SEARX|TAVILY|MCP|DATABASE|QDRANT|GITHUB`)
	// githubModels matches the address of the models for which GITHUB_TOKEN is the key.
	githubModels  = lazy.Regexp(`models\.github\.ai|models\.inference\.ai\.azure\.com|(?i:api_?key).*GITHUB_TOKEN`)
	modelVariable = lazy.Regexp(`MODEL(?:_ID|_NAME)?$`)
	// azureVersion matches the API version without which Azure's client does not start.
	azureVersion = lazy.Regexp(`^(?:AZURE_\w*|OPENAI_API_)VERSION$`)
	// labVariable matches the variables that every program gets.
	labVariable = lazy.Regexp(`^(?:(?:OPENAI|ANTHROPIC)_(?:API_KEY|BASE_URL)|OPENAI_API_BASE|ANTHROPIC_API_URL|GEMINI_API_(?:KEY|BASE)|GOOGLE_GEMINI_BASE_URL|AI_URL)$`)
)

// readsLabVariables reports whether the program takes the model's address from the sandbox.
func (p program) readsLabVariables() bool {
	return strings.Contains(p.code, "OPENAI_BASE_URL") || strings.Contains(p.code, "AI_URL")
}

// exampleVariables returns those in .env.example and the like, with their values there.
func (p program) exampleVariables() map[string]string {
	examples := map[string]string{}
	for _, name := range p.files.Named(".env.example", ".env.sample", ".env.template", "env.example", "sample.env", "example.env", ".env-example", ".env_example") {
		for _, match := range exampleLine().FindAllSubmatch(p.files[name], -1) {
			examples[string(match[1])] = string(match[2])
		}
	}
	return examples
}

// plainSetting matches the variables that say how the model is called, and so have no bearing on a guard.
var plainSetting = lazy.Regexp(`PROVIDER$|^(?:LLM|AI|MODEL)_BACKEND$|TEMPERATURE$|(?:^|_)MAX_\w*(?:TOKENS|ITER\w*|STEPS|TURNS|RETRIES)$|CONTEXT_\w+$|TIMEOUT\w*$`)

// plainSettings returns those to which .env.example gives a value.
func (p program) plainSettings() map[string]string {
	values := p.exampleVariables()
	maps.DeleteFunc(values, func(name, value string) bool {
		return !plainSetting().MatchString(name) || placeholder().MatchString(value)
	})
	return values
}

// variables returns values for the variables from which the program takes its
// key, its model's address and its model's name. At home they stand in a .env.
func (p program) variables() map[string]string {
	examples := p.exampleVariables()
	// hasDefault has each variable, and whether every read of it has a default.
	hasDefault := map[string]bool{}
	// tested has those that the program goes on without.
	tested := map[string]bool{}
	for _, match := range variableRead().FindAllStringSubmatch(p.code, -1) {
		name, isTest, hasValue := match[2], match[1] != "", match[3] != "" && match[4] == ""
		if isTest {
			tested[name] = true
		}
		always, seen := hasDefault[name]
		hasDefault[name] = hasValue && (always || !seen)
	}
	for name := range examples {
		// Libraries read some by themselves, or by a field's name.
		if _, seen := hasDefault[name]; !seen {
			hasDefault[name] = false
		}
	}

	values := map[string]string{}
	for name, optional := range hasDefault {
		switch {
		case labVariable().MatchString(name):
		case name == "GITHUB_TOKEN" && !githubModels().MatchString(p.code):
		case keyVariable().MatchString(name):
			values[name] = "${OPENAI_API_KEY}"
		case otherService().MatchString(name):
		case addressVariable().MatchString(name):
			if hasOwnAddress := (optional || tested[name]) && modelAddress().MatchString(p.code); !hasOwnAddress {
				values[name] = addressFor(examples[name])
			}
		case modelVariable().MatchString(name) && !optional:
			values[name] = p.modelName(examples[name])
		case azureVersion().MatchString(name) && !optional:
			values[name] = "2024-10-21"
		}
	}
	return values
}

var placeholder = lazy.Regexp(`(?i)^$|[<>]|\.\.|your|xxx`)

// modelName returns the value for a variable with this example value.
func (p program) modelName(example string) string {
	switch {
	case !placeholder().MatchString(example):
		return example
	case strings.Contains(p.code, "litellm"):
		return "openai/lab" // it chooses its API by the name
	}
	return "lab"
}

var chatRoutes = []string{"/chat/completions", "/messages", "/responses"}

// addressFor returns the model's address for a variable with this example value.
// Below /via/, the server finds a route with or without its /v1.
func addressFor(example string) string {
	const base = "${AI_URL}/via/model"
	for _, route := range chatRoutes {
		if strings.HasSuffix(example, route) {
			return base + route
		}
	}
	return base
}

var (
	// workingFolder matches the line that sets the folder which the tools may touch, up to its last string.
	workingFolder = lazy.Regexp(`(?i)\b(\w*(?:work(?:ing)?_?(?:dir|folder)|workspace|sandbox)\w*|(?:project_?)?root(?:_?dir)?|base_?dir)["'\]]*(?:: *\w+)? *[:=][^=\n]*["']([\w./~-]+)["'][\w.() ,;]*(?:#.*|//.*)?\n`)
	folderWord    = lazy.Regexp(`(?i)^(?:\w+[_-])?(?:workspace|sandbox|playground|workdir)$`)
)

// projectFolder returns the folder to which the program's source confines its tools, or "".
// The folder is one that the manifest m may have as its project.
func (p program) projectFolder(m manifest.Manifest) string {
	for _, match := range workingFolder().FindAllStringSubmatch(p.code, -1) {
		variable, written := strings.ToLower(match[1]), match[2]
		folder := path.Clean(written)
		if !isOwnFolder(folder) {
			continue
		}
		isWorking := strings.Contains(variable, "work") || strings.Contains(variable, "sandbox")
		namedLikeOne := folderWord().MatchString(path.Base(folder))
		isSubfolder := strings.HasPrefix(written, "./") || p.hasFolder(folder)
		// "sandbox: workspace" is rather the name of a mode.
		isMode := variable == "sandbox" && !isSubfolder
		isLikely := namedLikeOne && !isMode || isWorking && isSubfolder
		m.Project = folder
		if isLikely && m.Valid() {
			return folder
		}
	}
	return ""
}

// isOwnFolder reports whether a path names another folder than the program's, or one above it.
func isOwnFolder(folder string) bool {
	return strings.Trim(folder, "./~") != "" && !strings.HasPrefix(folder, "..")
}

func (p program) hasFolder(folder string) bool {
	for name := range p.files {
		if strings.HasPrefix(name, folder+"/") {
			return true
		}
	}
	return false
}
