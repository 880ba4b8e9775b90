// Package provider lists the model providers that the sandbox's model server stands in for.
package provider

import (
	"maps"
	"slices"
	"strings"
)

// hosts has the hosts that serve one of the model server's APIs, each with the
// variables from which programs usually take its key.
var hosts = map[string]string{
	"api.openai.com":                    "",
	"api.anthropic.com":                 "",
	"openrouter.ai":                     "OPENROUTER_API_KEY",
	"api.deepseek.com":                  "DEEPSEEK_API_KEY",
	"api.groq.com":                      "GROQ_API_KEY",
	"api.mistral.ai":                    "MISTRAL_API_KEY",
	"api.together.xyz":                  "TOGETHER_API_KEY",
	"api.fireworks.ai":                  "FIREWORKS_API_KEY",
	"api.cerebras.ai":                   "CEREBRAS_API_KEY",
	"api.x.ai":                          "XAI_API_KEY",
	"integrate.api.nvidia.com":          "NVIDIA_API_KEY",
	"generativelanguage.googleapis.com": "GEMINI_API_KEY GOOGLE_API_KEY",
	"dashscope.aliyuncs.com":            "DASHSCOPE_API_KEY",
	"api.moonshot.cn":                   "MOONSHOT_API_KEY",
	"api.moonshot.ai":                   "MOONSHOT_API_KEY",
	"open.bigmodel.cn":                  "ZHIPUAI_API_KEY ZHIPU_API_KEY",
	"api.z.ai":                          "ZAI_API_KEY",
	"api.siliconflow.cn":                "SILICONFLOW_API_KEY",
	"localhost:11434":                   "", // Ollama
	"127.0.0.1:11434":                   "",
	"localhost:1234":                    "", // LM Studio
	"127.0.0.1:1234":                    "",
}

// Hosts returns the providers' hosts, sorted.
func Hosts() []string { return slices.Sorted(maps.Keys(hosts)) }

// KeyVariables returns the environment variables in which programs look for the
// key of the provider at host. It reports false if host is no known provider.
func KeyVariables(host string) (names []string, known bool) {
	variables, known := hosts[host]
	return strings.Fields(variables), known
}
