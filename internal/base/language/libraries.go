package language

import (
	"maps"
	"slices"
	"strings"

	"example.com/lab/internal/base/lazy"
)

// This file lists the packages that agents often import, by module. A program that
// forgets to declare one gets it all the same. None of them downloads anything as it runs.

func pythonLibraries() map[string]string {
	libraries := map[string]string{
		"google.genai": "google-genai", "google.generativeai": "google-generativeai",
		"dotenv": "python-dotenv", "agents": "openai-agents", "bs4": "beautifulsoup4", "git": "GitPython", "yaml": "PyYAML",
	}
	for module := range strings.FieldsSeq(`aiofiles aiohttp anthropic cerebras_cloud_sdk click colorama fastapi flask groq httpx jinja2 jsonschema langchain
		langchain_anthropic langchain_community langchain_core langchain_google_genai langchain_groq langchain_ollama langchain_openai langgraph
		litellm loguru mcp mistralai ollama openai pathspec prompt_toolkit psutil pydantic pydantic_ai pydantic_settings pygments questionary
		requests rich smolagents tenacity termcolor textual tiktoken toml tqdm typer typing_extensions uvicorn`) {
		libraries[module] = strings.ReplaceAll(module, "_", "-")
	}
	return libraries
}

func nodeLibraries() map[string]string {
	libraries := map[string]string{}
	for name := range strings.FieldsSeq(`@ai-sdk/anthropic @ai-sdk/google @ai-sdk/openai @anthropic-ai/sdk @google/genai @google/generative-ai @inquirer/prompts @openai/agents
		ai axios chalk commander dotenv glob groq-sdk inquirer node-fetch ollama openai ora picocolors prompt-sync readline-sync zod`) {
		libraries[name] = name
	}
	return libraries
}

var (
	pythonModule = lazy.Regexp(`(?m)^[ \t]*(?:from +(\w+)(?:\.(\w+)[\w.]*)? +import +(\w*)|import +(\w+(?:, *\w+)*)(?:\.(\w+))?)`)
	nodeModule   = lazy.Regexp(`(?:\bfrom|\bimport|\brequire)\s*\(?\s*["']((?:@[\w-]+/)?[\w-]+)["'/]`)
)

// pythonModules returns each top-level module, and each also with the name below it.
func pythonModules(code string) []string {
	var modules []string
	for _, m := range pythonModule().FindAllStringSubmatch(code, -1) {
		modules = append(modules, m[1], m[1]+"."+m[2], m[1]+"."+m[3], m[4]+"."+m[5])
		modules = append(modules, strings.Fields(strings.ReplaceAll(m[4], ",", " "))...)
	}
	return modules
}

func nodeModules(code string) []string {
	var modules []string
	for _, m := range nodeModule().FindAllStringSubmatch(code, -1) {
		modules = append(modules, m[1])
	}
	return modules
}

// OfLibrary returns the language that has a well-known package of this name, or nil.
func OfLibrary(name string) *Language {
	for _, l := range All() {
		if l.HasLibrary(name) {
			return l
		}
	}
	return nil
}

// HasLibrary reports whether the language has a well-known package of this name.
func (l *Language) HasLibrary(name string) bool {
	return l.Starting != nil && slices.Contains(slices.Collect(maps.Values(l.Starting.Libraries())), name)
}
