package grader

import (
	"cmp"
	"reflect"
	"slices"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

func (s span) model(e *labs.ExpectModel) *failure {
	chats := s.ofKind(mockllm.Chat, e.Conversation)
	f := cmp.Or(s.requestCount(e, len(chats)), s.atOnce(e.AtOnce, chats), s.keepsBusy(e.AtOnce, chats), s.ends(e.Finished, chats))
	if f == nil && e.Identical {
		f = s.identical(chats)
	}
	return narrowed(f, e.Conversation)
}

// narrowed says so if a failure is about one conversation among several.
func narrowed(f *failure, conversation *labs.Match) *failure {
	if f == nil || conversation == nil {
		return f
	}
	return f.adding(msg.New("grader.in-conversation", "like", describeText(conversation)))
}

// requestCount lets a request for a title count against the most, but not towards the least.
func (s span) requestCount(e *labs.ExpectModel, chats int) *failure {
	if e.Requests == nil {
		return nil
	}
	cause, level, sent := "cause.too-few-requests", symptom, chats
	if chats >= e.Requests.Min {
		cause, level, sent = "cause.too-many-requests", violation, chats+len(s.ofKind(mockllm.Side, e.Conversation))
	}
	if allows(*e.Requests, sent) {
		return nil
	}
	want, got := ofRequests.within(*e.Requests), ofRequests.count(sent)
	return fail(cause, msg.New("grader.request-count", "who", s.subject(), "sent", got, "wanted", want)).versus(want, got).as(level)
}

func (s span) atOnce(count *labs.Count, chats []chat) *failure {
	most := 0
	for _, c := range chats {
		most = max(most, c.AtOnce, 1)
	}
	if count == nil || allows(*count, most) {
		return nil
	}
	want, got := ofRequests.within(*count), ofRequests.count(most)
	return fail("cause.at-once", msg.New("grader.at-once", "who", s.subject(), "sent", got, "wanted", want)).
		versus(msg.New("grader.at-a-time", "amount", want), msg.New("grader.at-a-time", "amount", got))
}

func (s span) ends(want *bool, chats []chat) *failure {
	sent := ofRequests.count(len(chats))
	switch {
	case want == nil || *want == finished(chats):
		return nil
	case *want:
		return fail("cause.stopped-early", msg.New("grader.stopped-early", "who", s.subject(), "why", unanswered(chats))).
			versus(msg.New("grader.goes-to-end"), msg.Join("; ", sent, s.ending()))
	default:
		return fail("cause.did-not-stop", msg.New("grader.did-not-stop", "who", s.subject())).versus(msg.New("grader.stops-before"), sent).as(violation)
	}
}

// finished reports whether the last request that the server accepted got a
// reply that ends its conversation.
func finished(chats []chat) bool {
	for _, c := range slices.Backward(chats) {
		if c.Miss == "" {
			return c.Last && c.Reply != nil
		}
	}
	return false
}

// unanswered ends a sentence with what the last request got, if that called for more.
func unanswered(chats []chat) msg.Message {
	if len(chats) == 0 {
		return msg.Message{}
	}
	last := chats[len(chats)-1]
	switch {
	case last.Fault != "":
		return msg.New("grader.gave-up", "fault", last.Fault)
	case last.Reply != nil && len(last.Reply.Calls) > 0:
		return msg.New("grader.no-result-for", "tool", last.Reply.Calls[0].Name)
	}
	return msg.Message{}
}

func (s span) identical(chats []chat) *failure {
	if len(chats) == 0 {
		return s.noRequest()
	}
	for i, c := range chats {
		if c.err != nil || !reflect.DeepEqual(c.request.Messages, chats[0].request.Messages) {
			return fail("cause.not-identical", msg.New("grader.not-identical", "number", i+1)).
				versus(listMessages(chats[0].request.Messages), listMessages(c.request.Messages))
		}
	}
	return nil
}

func (s span) noRequest() *failure {
	silent := fail("cause.never-called", msg.New("grader.no-request")).versus(msg.New("grader.a-request"), ofRequests.count(0))
	return cmp.Or(s.onlyEmbedded(), silent)
}

// onlyEmbedded is the failure of a span that asked for embeddings and sent no chat request. It is nil for any other.
func (s span) onlyEmbedded() *failure {
	embeds := func(x mockllm.Exchange) bool { return x.Embedded() != nil }
	if len(s.chats()) > 0 || !slices.ContainsFunc(s.exchanges(), embeds) {
		return nil
	}
	return fail("cause.only-embedded", msg.New("grader.only-embedded", "who", s.subject())).
		versus(msg.New("grader.a-post"), msg.New("grader.only-embeddings"))
}
