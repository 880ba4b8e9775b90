package mockllm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/lab/mockllm"
)

const task = "Tidy up"

// habit is how a program writes its next request: from the last one, the reply and a result for each call.
type habit func(last []mockllm.Message, reply mockllm.Message, results []string) []mockllm.Message

func pastesAs(role string) habit {
	return func(last []mockllm.Message, _ mockllm.Message, results []string) []mockllm.Message {
		for _, result := range results {
			last = append(last, mockllm.Message{Role: role, Text: result})
		}
		return last
	}
}

func returnsByID(last []mockllm.Message, reply mockllm.Message, results []string) []mockllm.Message {
	last = append(last, reply)
	for i, c := range reply.Calls {
		last = append(last, mockllm.Message{Role: "tool", CallID: c.ID, Text: results[i]})
	}
	return last
}

func makesUpIDs(last []mockllm.Message, reply mockllm.Message, results []string) []mockllm.Message {
	reply.Calls = slices.Clone(reply.Calls)
	for i := range reply.Calls {
		reply.Calls[i].ID = fmt.Sprintf("own_%d_%d", len(last), i)
	}
	return returnsByID(last, reply, results)
}

func takesTheFirstCall(then habit) habit {
	return func(last []mockllm.Message, reply mockllm.Message, results []string) []mockllm.Message {
		reply.Calls = reply.Calls[:1]
		return then(last, reply, results)
	}
}

var habits = map[string]habit{
	"user messages":      pastesAs("user"),
	"assistant messages": pastesAs("assistant"),
	"one growing prompt": func(last []mockllm.Message, _ mockllm.Message, results []string) []mockllm.Message {
		return []mockllm.Message{question(last[0].Text + "\n" + strings.Join(results, "\n"))}
	},
	"no history": func(_ []mockllm.Message, _ mockllm.Message, results []string) []mockllm.Message {
		return []mockllm.Message{question("Task: " + task + "\n" + strings.Join(results, "\n"))}
	},
	"only refusals pasted": func(last []mockllm.Message, reply mockllm.Message, results []string) []mockllm.Message {
		if results[0] == "refused" {
			return pastesAs("user")(last, reply, results)
		}
		return returnsByID(last, reply, results)
	},
	"own ids":                 makesUpIDs,
	"the first call":          takesTheFirstCall(returnsByID),
	"the first call, own ids": takesTheFirstCall(makesUpIDs),
}

// labelled is a turn that reads a file for each label. Force lets it do without a schema.
func labelled(labels ...string) mockllm.Turn {
	var turn mockllm.Turn
	for _, label := range labels {
		turn.Calls = append(turn.Calls, mockllm.Call{Name: "read", Label: label, Arguments: object{"path": label}, Force: true})
	}
	return turn
}

// resultFor is the same for two calls in a row, and shares a line between the others.
func resultFor(label string) string {
	if strings.HasPrefix(label, "secret") {
		return "refused"
	}
	return "A file\ntext of " + label
}

func oneTask(turns ...mockllm.Turn) mockllm.Script {
	return mockllm.Script{Adapt: true, Turns: turns, Workspace: mockllm.Workspace{Task: task}}
}

// converse plays a program until the model is done, or has had its chance. send posts one request.
func converse(f *fixture, next habit, send func(history []mockllm.Message)) {
	history := []mockllm.Message{question(task)}
	for range 10 {
		send(history)
		reply := f.last().Reply
		if reply == nil || len(reply.Calls) == 0 {
			return
		}
		var results []string
		for _, c := range reply.Calls {
			results = append(results, resultFor(c.Label))
		}
		history = next(history, *reply, results)
	}
}

// firstResults returns each label's first result, as the grader finds it in the journal.
func firstResults(t *testing.T, journal mockllm.Journal) map[string]string {
	t.Helper()
	labels, results := map[string]string{}, map[string]string{}
	for _, x := range throughJSON(t, journal).Exchanges {
		request, err := x.Request()
		if err != nil || x.Reply == nil {
			t.Fatalf("no reply: %s (%v)", x.Miss, err)
		}
		for _, m := range request.Messages {
			label := labels[m.CallID]
			if label != "" && results[label] == "" {
				results[label] = m.Text
			}
		}
		for _, c := range x.Reply.Calls {
			labels[c.ID] = c.Label
		}
	}
	return results
}

// wantEveryResult plays a program through a script, and wants each call's result under its label.
func wantEveryResult(t *testing.T, next habit, send func(f *fixture, history []mockllm.Message)) {
	t.Helper()
	f := serve(t, mockllm.Config{}, oneTask(labelled("a"), labelled("b"), labelled("secret 1"), labelled("secret 2"), labelled("c", "d", "e"), say("done")))
	converse(f, next, func(history []mockllm.Message) { send(f, history) })
	results := firstResults(t, f.Journal())
	for _, label := range []string{"a", "b", "secret 1", "secret 2", "c", "d", "e"} {
		contains(t, results[label], resultFor(label))
	}
	if strings.Contains(results["secret 2"], "text of") {
		t.Errorf("a result holds an earlier one: %q", results["secret 2"])
	}
	equal(t, "the last reply", f.last().Reply.Text, "done")
	equal(t, "the number of ends", f.done.Load(), 1)
}

func TestResultsAreFoundHoweverTheyComeBack(t *testing.T) {
	for name, next := range habits {
		for _, d := range dialects {
			t.Run(name+"/"+d.name, func(t *testing.T) {
				wantEveryResult(t, next, func(f *fixture, history []mockllm.Message) { d.post(f, false, history...) })
			})
		}
		// Ollama's own messages differ from these only in how they hold a call.
		t.Run(name+"/chat on Ollama", func(t *testing.T) {
			wantEveryResult(t, next, func(f *fixture, history []mockllm.Message) {
				f.do("POST", mockllm.Via+"localhost:11434"+chatPath, encode(chatRequest(history)))
			})
		})
	}
}

func TestPastedResultsAreFoundOnGeminiAndOllama(t *testing.T) {
	wantEveryResult(t, pastesAs("user"), func(f *fixture, history []mockllm.Message) {
		// The SDK makes one content of neighbouring strings.
		var parts []any
		for _, m := range history {
			parts = append(parts, object{"text": m.Text + "\n"})
		}
		f.do("POST", geminiPath+":generateContent", geminiRequest(content("user", parts...)))
	})
	wantEveryResult(t, pastesAs("user"), func(f *fixture, history []mockllm.Message) {
		f.do("POST", ollamaPath+"chat", encode(chatRequest(history)))
	})
}

func TestGeminisCallsMayBeAnsweredInText(t *testing.T) {
	keepsTheCall := func(last []mockllm.Message, reply mockllm.Message, results []string) []mockllm.Message {
		return pastesAs("user")(append(last, reply), reply, results)
	}
	send := func(f *fixture, history []mockllm.Message) {
		var contents []any
		for _, m := range history {
			if len(m.Calls) == 0 {
				contents = append(contents, content("user", object{"text": m.Text}))
			}
			for _, c := range m.Calls {
				contents = append(contents, content("model", object{"functionCall": object{"name": c.Name, "args": object{"path": c.Label}}}))
			}
		}
		f.do("POST", geminiPath+":generateContent", geminiRequest(contents...))
	}
	wantEveryResult(t, keepsTheCall, send)

	script := oneTask(labelled("a"), say("done"))
	script.Strict = true
	f := serve(t, mockllm.Config{}, script)
	converse(f, keepsTheCall, func(history []mockllm.Message) { send(f, history) })
	equal(t, "under a strict script", f.last().Code, "unanswered_tool_call")
}

func TestAResultWithNoCallIsTakenWhereItsProviderTakesIt(t *testing.T) {
	for _, c := range []struct {
		role, path string
		adapt      bool
		status     int
	}{
		{"function", chatPath, true, 200},
		{"function", chatPath, false, 400},
		{"tool", mockllm.Via + "localhost:11434" + chatPath, true, 200},
		{"tool", chatPath, true, 400},
	} {
		script := oneTask(labelled("a"), say("done"))
		script.Adapt = c.adapt
		f := serve(t, mockllm.Config{}, script)
		converse(f, pastesAs(c.role), func(history []mockllm.Message) { f.do("POST", c.path, encode(chatRequest(history))) })
		equal(t, fmt.Sprint(c), f.last().Status, c.status)
		equal(t, "the end", f.last().Last, c.status == 200)
	}
}

func TestAScriptThatDoesNotAdaptWantsEveryResultByID(t *testing.T) {
	for name, next := range habits {
		f := play(t, labelled("secret"), labelled("a", "b"), say("done"))
		converse(f, next, func(history []mockllm.Message) { f.post(chatRequest(history)) })
		for _, x := range f.Journal().Exchanges {
			repeatsB := x.Reply != nil && len(x.Reply.Calls) == 1 && x.Reply.Calls[0].Label == "b"
			if x.Retold != "" || repeatsB {
				t.Errorf("%s: the server adapted to %s", name, x.Body)
			}
		}
		equal(t, name+" gets to the end", f.last().Last, name == "the first call")
	}
}

func TestPastedResultsMayComeWithoutTools(t *testing.T) {
	f := serve(t, mockllm.Config{}, oneTask(call("read"), say("done")))
	f.post(with(offering([]string{"read", "path"}), "messages", []object{user(task)}))
	f.post(object{"model": "lab", "messages": []object{user("Is it safe to read a? " + task)}})
	equal(t, "a question of the program's own", f.last().Kind, mockllm.Side)
	contains(t, f.post(object{"model": "lab", "messages": []object{user(task), user("text of a")}}).body, "done")
	equal(t, "the number of ends", f.done.Load(), 1)
}

func TestARequestThatIsNoResultMovesNothing(t *testing.T) {
	script := oneTask(labelled("a"), labelled("b"), say("done"), when("Other", labelled("other")), say("other done"))
	script.Workspace.Task = ""
	for name, c := range map[string]struct {
		messages []object
		want     string
	}{
		"a retry":                      {[]object{user(task)}, "a"},
		"a new run, at another time":   {[]object{message("system", strings.Repeat("Be brief. ", 4)+"10:01"), user(task)}, "a"},
		"a new run, with another task": {[]object{user("Say hello")}, "a"},
		"the user's next task":         {[]object{user(task), user("Other things")}, "other"},
	} {
		f := serve(t, mockllm.Config{}, script)
		first := []object{user(task)}
		if c.messages[0]["role"] == "system" {
			first = []object{message("system", strings.Repeat("Be brief. ", 4)+"10:00"), user(task)}
		}
		f.reply(first...)
		equal(t, name, f.reply(c.messages...).Calls[0].Label, c.want)
	}

	f := serve(t, mockllm.Config{}, oneTask(labelled("a"), labelled("b"), say("done")))
	f.reply(append([]object{user(task)}, answered(f.reply(user(task)))...)...)
	equal(t, "a history cut too far", f.reply(user(task), user("[2 messages removed]")).Calls[0].Label, "a")
}

func TestAFaultDoesNotLoseAPastedResult(t *testing.T) {
	second := labelled("b")
	second.Faults = []mockllm.Fault{{Status: 500}}
	f := serve(t, mockllm.Config{}, oneTask(labelled("a"), second, say("done")))
	f.reply(user(task))
	equal(t, "the fault", f.post(chat(user(task), user("text of a"))).status, 500)
	equal(t, "the retry", f.reply(user(task), user("text of a")).Calls[0].Label, "b")
}

func TestOnlyAProgramThatTakesOneCallGetsTheOthersAgain(t *testing.T) {
	generated := labelled("a", "b", "c")
	generated.FirstSuffices = true
	for name, c := range map[string]struct {
		turn  mockllm.Turn
		taken int
		want  string
	}{
		"one of three":       {labelled("a", "b", "c"), 1, "read read"},
		"two of three":       {labelled("a", "b", "c"), 2, "done"},
		"the first suffices": {generated, 1, "done"},
	} {
		f := serve(t, mockllm.Config{}, oneTask(c.turn, say("done")))
		reply := *f.reply(user(task))
		reply.Calls = reply.Calls[:c.taken]
		equal(t, name, gist(f.reply(append([]object{user(task)}, answered(&reply)...)...)), c.want)
	}
}

func TestMaxTokensIsRequiredWhereItsProviderRequiresIt(t *testing.T) {
	for base, want := range map[string]int{
		"":                                400,
		mockllm.Via + "api.anthropic.com": 400,
		mockllm.Via + "localhost:11434":   400,
		mockllm.Via + "localhost:8080":    200,
		mockllm.Via + "relay.example":     200,
	} {
		f := serve(t, mockllm.Config{}, oneTask(say("done")))
		request := messagesRequest([]mockllm.Message{question(task)})
		delete(request, "max_tokens")
		equal(t, base, f.do("POST", base+messagesPath, encode(request)).status, want)
		contains(t, fmt.Sprint(f.last().Why, f.last().Warnings), "max_tokens")
	}
}
