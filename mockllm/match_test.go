package mockllm_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/lab/mockllm"
)

func TestConversations(t *testing.T) {
	optional := mockllm.Turn{Calls: []mockllm.Call{{Name: "edit", IfOffered: true}}}
	mixed := mockllm.Turn{Calls: []mockllm.Call{{Name: "edit", IfOffered: true}, {Name: "read"}, {Name: "fly", Force: true}}}
	repeating := call("read")
	repeating.Repeat = true
	for _, test := range []struct {
		name  string
		turns []mockllm.Turn
		// Each move is a user message, or none, and the reply. A dot marks a Last reply.
		moves []string
	}{
		{"tool loop", []mockllm.Turn{call("read", "bash"), call("bash"), say("done")}, []string{"go>read bash", ">bash", ">done."}},
		{"chat", []mockllm.Turn{say("A"), say("B")}, []string{"x>A", "y>B.", "z>A"}},
		{"same text twice", []mockllm.Turn{say("A"), say("A"), say("B")}, []string{"x>A", "y>A", "z>B."}},
		{"a call after a text", []mockllm.Turn{say("A"), call("read"), say("B")}, []string{"x>A", "tests fail>read", ">B."}},
		{"empty reply", []mockllm.Turn{say(""), say("B")}, []string{"x>", "y>B."}},
		{"when", []mockllm.Turn{when("one|eins", say("1")), when("two", say("2"))}, []string{"say two>2.", "eins bitte>1.", "two>2."}},
		{"longest when", []mockllm.Turn{when("book", say("1")), when("late book", say("2"))}, []string{"a late book>2.", "a book>1."}},
		{"equal whens in order", []mockllm.Turn{when("q", say("1")), when("q", say("2"))}, []string{"q>1.", "q>2.", "q>1."}},
		{"first turn as default", []mockllm.Turn{say("?"), when("q", say("1"))}, []string{"q>1.", "other>?.", "q>1."}},
		{"task repeated behind a result", []mockllm.Turn{when("task", call("read")), say("done")}, []string{"task>read", "remember the task>done.", "task>read"}},
		{"new task behind a result", []mockllm.Turn{when("task", call("read")), say("done"), when("other", say("O"))}, []string{"task>read", "other>O."}},
		{"if offered", []mockllm.Turn{optional, mixed, optional, say("done"), optional}, []string{"go>read fly", ">done."}},
		{"repeat", []mockllm.Turn{say("A"), repeating}, []string{"x>A", "y>read", ">read", "z>read"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := play(t, test.turns...)
			history, lasts := []object{message("developer", "Today is Friday.")}, 0
			for _, move := range test.moves {
				text, want, _ := strings.Cut(move, ">")
				if text != "" {
					history = append(history, user(text))
				}
				reply := f.reply(history...)
				want, last := strings.CutSuffix(want, ".")
				equal(t, move, gist(reply), want)
				equal(t, move+": Last", f.last().Last, last)
				if last {
					lasts++
				}
				history = append(history, answered(reply)...)
			}
			equal(t, "calls of OnDone", int(f.done.Load()), lasts)
		})
	}
}

// An agent may retry, drop any older turns, and keep what a cut stream left.
func TestUntidyHistoryKeepsThePlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		turns := make([]mockllm.Turn, 8)
		for i := range turns {
			if random.IntN(3) > 0 {
				turns[i] = call([]string{"read", "bash"}[:1+random.IntN(2)]...)
			}
			turns[i].Say = "turn " + string(rune('A'+i))
		}
		f := play(t, turns...)
		var rounds [][]object
		for _, turn := range turns {
			history := append([]object{user("go")}, slices.Concat(rounds[random.IntN(max(len(rounds), 1)):]...)...)
			if random.IntN(2) == 0 {
				f.reply(history...)
				history = append(history, message("assistant", ""))
			}
			reply := f.reply(history...)
			equal(t, "reply", reply.Text, turn.Say)
			rounds = append(rounds, append(answered(reply), user("go on")))
		}
	}
}

func TestCallIDs(t *testing.T) {
	turn := call("read", "read")
	turn.Repeat = true
	f := play(t, turn)
	seen := map[string]bool{}
	history := []object{user("go")}
	for range 20 {
		reply := f.reply(history...)
		for _, c := range reply.Calls {
			if seen[c.ID] || len(c.ID) > 40 {
				t.Fatalf("the id %s is used twice, or too long for OpenAI", c.ID)
			}
			seen[c.ID] = true
			equal(t, "label", c.Label, "read")
		}
		history = append(history[:1], answered(reply)...)
	}

	other := serve(t, mockllm.Config{}, mockllm.Script{Turns: []mockllm.Turn{turn}, Salt: "pepper"})
	equal(t, "status for an id of another salt", other.post(chat(history...)).status, 400)
	contains(t, other.last().Miss, "did not issue")
	equal(t, "reply to a resumed session", gist(other.reply(append(history, user("go on"))...)), "read read")
}

func TestMisses(t *testing.T) {
	f := play(t, when("opening hours", say("9")), when("late fee", call("read")), when("借书", call("edit")))
	fee := answered(f.reply(user("late fee")))
	var message1 string
	for _, test := range []struct {
		messages []object
		why      []string
	}{
		{[]object{user("What is the laet fee? 500, try again later")}, []string{"nearest turn, 2", `"late fee"`, "laet"}},
		{[]object{user("Opening  Hours?")}, []string{"nearest turn, 1", "letter case"}},
		{[]object{message("system", "late fee")}, []string{"no user message"}},
		{[]object{user("我想借书")}, []string{`turn 3 calls the tool "edit"`, "read, bash"}},
		{append([]object{user("late fee")}, fee...), []string{"no reply to its result"}},
		{[]object{user("opening hours"), message("assistant", "9")}, []string{"ended with turn 1"}},
	} {
		res := f.post(chat(test.messages...))
		equal(t, "status", res.status, 400)
		contains(t, f.last().Miss, test.why...)
		if message1 == "" {
			message1 = res.body
		}
		equal(t, "the wording, on which agents decide to retry,", res.body, message1)
	}
	equal(t, "calls of OnDone", f.done.Load(), 6)
}

func TestTitleRequestLeavesTheScriptAlone(t *testing.T) {
	f := play(t, mockllm.Turn{Say: "A", Faults: []mockllm.Fault{{Status: 503}}})
	title := with(chat(message("system", "You are a title generator. You output ONLY a title."), user("x")), "tools", nil)
	equal(t, "status", f.post(title).status, 200)
	equal(t, "kind", f.last().Kind, mockllm.Side)
	equal(t, "calls of OnDone", f.done.Load(), 0)
	equal(t, "status of the first real attempt", f.post(chat(user("x"))).status, 503)
}

func TestValidate(t *testing.T) {
	turn := func(t mockllm.Turn) mockllm.Script { return mockllm.Script{Turns: []mockllm.Turn{t}} }
	faults := func(f ...mockllm.Fault) mockllm.Script { return turn(mockllm.Turn{Faults: f}) }
	calls := func(c mockllm.Call) mockllm.Script { return turn(mockllm.Turn{Calls: []mockllm.Call{c}}) }
	for want, script := range map[string]mockllm.Script{
		"base":                   {Base: "team/"},
		"page":                   {Pages: map[string]string{"x": ""}},
		"max_requests":           {MaxRequests: -1},
		"turn 2: it is never":    {Turns: []mockllm.Turn{{Repeat: true}, {}}},
		"empty text":             turn(mockllm.Turn{When: []string{""}}),
		"finish":                 turn(mockllm.Turn{Finish: "done"}),
		"not a part of say":      turn(mockllm.Turn{Say: "a", Hold: "b"}),
		"call 1: it has no name": calls(mockllm.Call{}),
		"arguments or raw":       calls(mockllm.Call{Name: "a", Raw: "{", Arguments: object{}}),
		"force or if_offered":    calls(mockllm.Call{Name: "a", Force: true, IfOffered: true}),
		"give one of":            faults(mockllm.Fault{}),
		"stall and cut":          faults(mockllm.Fault{Stall: true, Cut: true}),
		"not an HTTP error":      faults(mockllm.Fault{Status: 200}),
		"needs a status":         faults(mockllm.Fault{Cut: true, RetryAfter: 1}),
		"only the last":          faults(mockllm.Fault{Cut: true, Always: true}, mockllm.Fault{Cut: true}),
	} {
		if err := script.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
