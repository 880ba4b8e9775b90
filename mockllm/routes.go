package mockllm

import (
	"net/http"
	"strings"

	"example.com/lab/mockllm/internal/apis"
	"example.com/lab/mockllm/internal/neutral"
)

// Via and a provider's host make a path under which the server stands in for that
// provider, with any key, if the script has Adapt. So /via/openrouter.ai/api/v1 is a base URL.
const Via = "/via/"

// healthRoute belongs to no API, and needs no key.
var healthRoute = neutral.Route{Method: http.MethodGet, Path: "/health", Serve: neutral.Always(`{"status":"ok"}`)}

// match finds the request's API and route, and notes the provider that it was meant for.
func (h *handler) match() apis.Match {
	script := &h.play.script
	request := *h.sent
	if rest, ok := strings.CutPrefix(request.Path, Via); ok && script.Adapt {
		h.Provider, _, _ = strings.Cut(rest, "/")
		request.Path = "/" + rest
		if rest == h.Provider {
			request.Path += "/"
		}
		return apis.FindVia(h.Method, &request)
	}
	var underBase bool
	request.Path, underBase = strings.CutPrefix(request.Path, script.Base)
	match := apis.Find(h.Method, &request)
	switch {
	case !underBase:
		match.Route = nil
	case request.Path == healthRoute.Path:
		match.Route, match.Path = &healthRoute, request.Path
	}
	return match
}

// asksModel reports whether the request is for the model's reply.
func (h *handler) asksModel() bool {
	route := h.matched.Route
	return route != nil && route.Serve == nil && route.Method == h.Method
}

// route answers a request, or returns why not.
func (h *handler) route() *refusal {
	route, script := h.matched.Route, &h.play.script
	if route == nil {
		return noRoute.Because("model.no-route", "route", quote(h.sent.Path), "right", script.Base+apis.Recommend(h.api, h.sent.Path))
	}
	if h.Method != route.Method && (h.Method != http.MethodHead || route.Method != http.MethodGet) {
		h.w.Header().Set("Allow", route.Method)
		return badMethod.Because("model.bad-method", "route", quote(h.matched.Path), "allowed", route.Method, "method", quote(h.Method))
	}
	if refused := h.authorize(); refused != nil {
		return refused
	}
	if h.asksModel() {
		return h.chat()
	}
	answer, refused := route.Serve(&neutral.RouteRequest{
		HTTPRequest: h.sent, Wildcard: h.matched.Wildcard, Number: h.number, Kept: &h.play.kept,
		Embed: script.embedAll, ReverseEmbeddings: script.ReverseEmbeddings,
	})
	if refused != nil {
		return refused
	}
	h.Status = http.StatusOK
	h.record()
	writeJSON(h.w, http.StatusOK, answer)
	return nil
}

func (h *handler) authorize() *refusal {
	want := h.play.script.Key
	if want == "" || h.Provider != "" || h.matched.Route == &healthRoute {
		return nil
	}
	key, given := h.api.Key(h.sent)
	switch {
	case !given:
		return neutral.BadKey.Because("model.no-key", "header", quote(h.api.KeyHeader))
	case key != want:
		return neutral.BadKey.Because("model.wrong-key")
	}
	return nil
}
