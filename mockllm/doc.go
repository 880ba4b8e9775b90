// Package mockllm is an OpenAI-compatible model server that follows a script
// and keeps every request. It imports only the standard library.
package mockllm
