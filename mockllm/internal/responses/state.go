package responses

import (
	"encoding/json"
	"net/http"

	"example.com/lab/mockllm/internal/neutral"
)

// The memory holds, each under its kind and id: a response's body, the request
// that it answered, an item of output, and the items of a conversation.
const keptResponse, keptRequest, keptItem, keptConversation = "response ", "request ", "item ", "conversation "

// keptCompaction holds the items that a compaction stands for.
const keptCompaction = "compaction "

var (
	noResponse = neutral.Invalid("previous_response_not_found", "previous_response_id", "The previous response was not found.")
	bothStates = neutral.Invalid("mutually_exclusive_parameters", "", "Give only one of 'previous_response_id' and 'conversation'.")
	notFound   = &neutral.Refusal{Status: http.StatusNotFound, Message: "Nothing with that id was found. Items are not kept when 'store' is false."}
)

// stateful is what a request says about earlier ones.
type stateful struct {
	Input        json.RawMessage `json:"input"`
	Previous     string          `json:"previous_response_id"`
	Conversation any             `json:"conversation"`
	Store        *bool           `json:"store"`
}

func readState(body []byte) (s stateful, items []json.RawMessage) {
	_ = json.Unmarshal(body, &s) // Read says what is wrong with it
	items, _ = inputItems(s.Input)
	return s, items
}

func (s *stateful) conversation() string {
	id, _ := s.Conversation.(string)
	if named, ok := s.Conversation.(object); ok {
		id, _ = named["id"].(string)
	}
	return id
}

func unknown(id string) neutral.Reason {
	return neutral.Why("model.unknown-id", "id", neutral.Quote(id))
}

func (wire) Expand(r *neutral.HTTPRequest, asked *neutral.Asked, kept *neutral.Memory) ([]byte, *neutral.Refusal) {
	n := nativeOf(asked)
	if !n.refers && n.state.Previous == "" && n.state.Conversation == nil {
		return nil, nil
	}
	earlier, refused := n.state.earlier(kept)
	if refused != nil {
		return nil, refused
	}
	items, refused := resolve(earlier, n.items(), kept)
	if refused != nil {
		return nil, refused
	}
	var whole neutral.Members
	if refused := neutral.Decode(r.Body, &whole); refused != nil {
		return nil, refused
	}
	delete(whole, "previous_response_id")
	delete(whole, "conversation")
	whole["input"] = neutral.Marshal(items)
	return neutral.Marshal(whole), nil
}

// resolve adds items to earlier ones. A reference becomes its item, and one of our
// compactions becomes the items that it stands for, in place of all before it.
func resolve(all, items []json.RawMessage, kept *neutral.Memory) ([]json.RawMessage, *neutral.Refusal) {
	size := 0
	for _, raw := range items {
		var it item
		_ = json.Unmarshal(raw, &it) // Read has taken it
		compacted := kept.Get(keptCompaction + it.Encrypted)
		switch {
		case compacted != nil:
			all = nil
			_ = json.Unmarshal(compacted, &all) // compact wrote it
			size += len(compacted)
		case it.kind() == "item_reference":
			raw = kept.Get(keptItem + it.ID)
			all = append(all, raw)
			size += len(raw)
		default:
			all = append(all, raw)
		}
		switch {
		case raw == nil:
			return nil, notFound.With(unknown(it.ID))
		case size > neutral.MaxKept:
			return nil, neutral.TooLarge.Because("model.too-large", "bytes", neutral.MaxKept)
		}
	}
	return all, nil
}

// earlier returns the items of the previous response or the conversation.
func (s *stateful) earlier(kept *neutral.Memory) ([]json.RawMessage, *neutral.Refusal) {
	if s.Previous == "" {
		if s.Conversation == nil {
			return nil, nil
		}
		return itemsOf(s.conversation(), kept)
	}
	if s.Conversation != nil {
		return nil, bothStates.Because("model.bad-value", "field", `"conversation"`, "value", neutral.Quote(s.conversation()))
	}
	var response struct{ Output []json.RawMessage }
	request := kept.Get(keptRequest + s.Previous)
	if request == nil || json.Unmarshal(kept.Get(keptResponse+s.Previous), &response) != nil {
		return nil, noResponse.With(unknown(s.Previous))
	}
	_, items := readState(request)
	return append(items, response.Output...), nil
}

func (w wire) Keep(r *neutral.Reply, kept *neutral.Memory) {
	s := nativeOf(r.Asked).state
	var items []json.RawMessage // for its conversation, and a request with one is expanded
	if r.Expanded() {
		s, items = readState(r.Sent.Body)
	}
	stored := s.Store == nil || *s.Store
	for _, item := range output(r) {
		items = append(items, neutral.Marshal(item))
		if id, ok := item["id"].(string); ok && stored {
			kept.Put(keptItem+id, items[len(items)-1])
		}
	}
	if stored {
		kept.Put(keptRequest+responseID(r), r.Whole.Body)
		kept.Put(keptResponse+responseID(r), w.Body(r))
	}
	if s.Conversation != nil {
		_, _ = addItems(s.conversation(), items, kept) // if it is forgotten by now, the next request says so
	}
}
