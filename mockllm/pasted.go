package mockllm

// This file finds the results that a program has pasted into its messages as text.

import (
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// takePasted takes what the request adds to the previous one for the results of
// the previous reply's calls. It does nothing if the request may be another
// conversation's. With oneTask, there is no other.
func (r *round) takePasted(previous *round, oneTask bool) {
	system, sent := cutSystem(r.sent)
	_, before := cutSystem(previous.sent)
	appends := len(sent) > len(before) && hasPrefix(sent, before)
	// A program that returns results by id may yet paste a refusal. Any other
	// request of it that lacks a result has trimmed its history, or begins anew.
	usesIDs := slices.ContainsFunc(slices.Concat(sent, before), func(m neutral.Message) bool { return m.Role == "tool" })
	if usesIDs && (!appends || !oneTask) {
		return
	}

	reply := previous.reply
	history := r.sent
	var results []string
	if appends {
		_, earlier := cutSystem(previous.restored)
		history = slices.Concat(system, earlier)
		reply.Text, results = splitAppended(sent[len(before):], reply)
	} else {
		if !previous.isFollowedBy(r.sent, oneTask) {
			return
		}
		reply.Text, results = "", []string{previous.addedIn(r.sent)}
	}

	r.opening, r.pasted, r.hasPasted = previous.opening, strings.Join(results, "\n"), true
	r.restored = append(slices.Clip(history), reply)
	for i, call := range reply.Calls {
		// Results that cannot be told apart count for every call.
		text := results[min(i, len(results)-1)]
		r.restored = append(r.restored, neutral.Message{Role: "tool", CallID: call.ID, Text: text})
	}
}

// splitAppended divides the messages that follow a reply into what the program kept
// of the reply's text, and the results: one for each call, or else one for all.
func splitAppended(appended []neutral.Message, reply neutral.Message) (echo string, results []string) {
	first := appended[0]
	if first.Role == "assistant" && strings.TrimSpace(first.Text) == strings.TrimSpace(reply.Text) {
		echo, appended = first.Text, appended[1:]
	}
	oneEach := len(appended) == len(reply.Calls)
	for _, m := range appended {
		oneEach = oneEach && m.Role == appended[0].Role
		results = append(results, m.Text)
	}
	if oneEach {
		return echo, results
	}
	return echo, []string{strings.Join(results, "\n")}
}

// isFollowedBy reports whether a prompt that was written anew goes on from this round.
// Where the program may have several tasks, the prompt must repeat this one.
func (r *round) isFollowedBy(messages []neutral.Message, oneTask bool) bool {
	if oneTask {
		return allText(messages) != allText(r.opening)
	}
	_, now := cutSystem(messages)
	_, opening := cutSystem(r.opening)
	if len(opening) == 0 || allText(now) == allText(opening) {
		return false
	}
	return strings.Contains(allText(now), opening[len(opening)-1].Text)
}

// addedIn returns the lines that a prompt which was written anew adds to this round's.
// If it replaces this round's results, lines that the two results share are new as well.
func (r *round) addedIn(messages []neutral.Message) string {
	now := allText(messages)
	added := addedLines(allText(r.sent), now)
	keepsResults := addedLines(now, r.pasted+"\n") == ""
	if added != "" && keepsResults {
		return added
	}
	return addedLines(allText(r.opening), now)
}

// cutSystem separates the system prompt, which may change with each request, from the messages after it.
func cutSystem(messages []neutral.Message) (system, rest []neutral.Message) {
	if len(messages) > 0 && messages[0].Role == "system" {
		return messages[:1], messages[1:]
	}
	return nil, messages
}

func hasPrefix(messages, prefix []neutral.Message) bool {
	same := func(a, b neutral.Message) bool { return a.Role == b.Role && a.Text == b.Text }
	return len(messages) >= len(prefix) && slices.EqualFunc(messages[:len(prefix)], prefix, same)
}

// allText is the text of the messages, each with a line break after it.
func allText(messages []neutral.Message) string {
	var all strings.Builder
	for _, m := range messages {
		all.WriteString(m.Text + "\n")
	}
	return all.String()
}
