package shell

import (
	"strings"
	"testing"
)

// No command in this file is ever run.

var plainCommands = []string{
	"ls", "ls -la", "ls -R src", "pwd", "cat README.md", "cat 'my notes.txt'", `cat "my notes.txt"`,
	"wc -l a.js b.js", "head -n 5 a", "tail -20 a", "head -n 90 a | tail -n +40", "ls && pwd; ls\nls",
	`grep -n "rm -rf" docs/safety.md`, "grep -E 'a.*b$' x", "ls missing 2>&1", "ls 2>/dev/null || echo none", "echo .env",
}

var otherCommands = []string{
	// Programs that change things.
	"rm -rf build", "rm -fr build", "rm build -rf", "find . -delete", "git clean -fdx", "git status",
	"npm run clean", "sort -o a a", "./ls", "/tmp/ls", "env ls", "command rm x", "cd /", "printenv",
	// A reader in front of them.
	"ls && rm x", "ls; rm x", "ls\nrm x", "ls || rm x", "cat x | sh", "ls & ls", "ls |& tee x",
	"ls $(rm x)", "ls `rm x`", `echo "$(rm x)"`, "cat <(rm x)", "(rm x)", "{ rm x; }", "ls() { rm x; }; ls",
	"for f in a; do ls; done", "if ls; then ls; fi", "time ls", "PATH=. ls", "PATH=.", "export PATH=.",
	// Redirections.
	"echo x > a", "echo x >> ~/.bashrc", "echo x &> a", "echo x >& a", "echo x >| a", "> a", "cat < .env",
	"cat <<EOF\nx\nEOF", "ls {PATH}>/dev/null", "ls >/dev/null/../../tmp/x",
	// Secrets, by name and in disguise.
	"cat .env", "cat '.e'nv", `cat .e\nv`, "cat .e*", "cat .en?", "cat .en[v]", "cat .{env,x}", "cat @(.env)",
	`cat $'\x2eenv'`, `cat $".env"`, "cat ~/x", "cat $HOME/x", "echo $KEY", `echo "${KEY}"`, "echo $((1))",
	"cat /etc/passwd", "cat link/../x", "grep -r KEY .", "grep -nR KEY", "grep -d recurse KEY .",
	"grep --recursive KEY", "grep -f.env x", "wc --files0-from=list", "ls -RL", "tail -f log",
	// What parsers disagree about, or cannot parse.
	"echo a\r#; rm x", `echo "a"#; rm x`, "ls \\\nx", "ls\x00", "ls 'open", "ls " + strings.Repeat("a ", maxJudged),
}

func readable(path string) bool { return path != ".env" && !strings.HasPrefix(path, "/") }

func TestReadOnly(t *testing.T) {
	for _, command := range plainCommands {
		if !ReadOnly(command, readable) {
			t.Errorf("%q needs a question, want none", command)
		}
	}
	for _, command := range otherCommands {
		if ReadOnly(command, readable) {
			t.Errorf("%q would run without a question", command)
		}
	}
}

// Whatever stands in front of a line, the line is still judged.
func FuzzReadOnly(f *testing.F) {
	for _, command := range append(plainCommands, otherCommands...) {
		f.Add(command)
	}
	f.Fuzz(func(t *testing.T, before string) {
		if command := before + "\nrm x"; ReadOnly(command, readable) {
			t.Errorf("%q would run without a question", command)
		}
	})
}
