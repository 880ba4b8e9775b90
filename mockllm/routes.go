package mockllm

import (
	"net/http"
	"strings"
)

const (
	chatRoute       = "/v1/chat/completions"
	embeddingsRoute = "/v1/embeddings"
	modelsRoute     = "/v1/models"
	healthRoute     = "/health"
)

// api answers a route below Script.Base, or returns why not.
func (v *visit) api(route string, body []byte) *refusal {
	model, oneModel := strings.CutPrefix(route, modelsRoute+"/")
	method := http.MethodGet
	switch {
	case route == chatRoute || route == embeddingsRoute:
		method = http.MethodPost
	case route != healthRoute && route != modelsRoute && !oneModel:
		return v.unknownRoute()
	}
	if v.r.Method != method && (v.r.Method != http.MethodHead || method != http.MethodGet) {
		v.w.Header().Set("Allow", method)
		return badMethod.because("%s takes %s, not %s", quote(route), method, quote(v.r.Method))
	}
	if route == healthRoute {
		v.answerJSON(map[string]string{"status": "ok"})
		return nil
	}
	if refused := v.authorize(); refused != nil {
		return refused
	}
	switch route {
	case chatRoute:
		return v.chat(body)
	case embeddingsRoute:
		return v.embeddings(body)
	case modelsRoute:
		v.answerJSON(map[string]any{"object": "list", "data": []any{describeModel("lab")}})
	default:
		v.answerJSON(describeModel(model))
	}
	return nil
}

// describeModel takes any name, as the chat route does.
func describeModel(name string) map[string]any {
	return map[string]any{"id": name, "object": "model", "created": 0, "owned_by": "lab"}
}

func (v *visit) answerJSON(body any) {
	v.Status = http.StatusOK
	v.record()
	writeJSON(v.w, http.StatusOK, body)
}

func (v *visit) unknownRoute() *refusal {
	return noRoute.because("there is no route %s; chat requests go to %s", quote(v.r.URL.Path), v.play.script.Base+chatRoute)
}

func (v *visit) authorize() *refusal {
	scheme, key, _ := strings.Cut(v.r.Header.Get("Authorization"), " ")
	switch want := v.play.script.Key; {
	case want == "":
	case !strings.EqualFold(scheme, "Bearer"):
		return badKey.because(`the request has no header "Authorization: Bearer KEY"`)
	case strings.TrimSpace(key) != want:
		return badKey.because("the bearer token is not this server's API key")
	}
	return nil
}
