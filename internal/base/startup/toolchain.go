package startup

// This file is for source in a compiled language. The sandbox has no compilers, so its author builds it.

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
)

// toolchain is that of a compiled language.
type toolchain struct {
	// command runs the source on the author's machine, and others are further programs that do.
	command string
	others  []string
	endings []string
	// advice says how to make an executable for the sandbox, with this name, of the source.
	advice func(files language.Files, name string) msg.Message
}

var toolchains = []toolchain{
	{command: "go run .", endings: []string{".go"}, advice: buildGo},
	{command: "cargo run", endings: []string{".rs"}, advice: buildRust},
	{command: "java -jar agent.jar", others: []string{"mvn", "gradle", "javac"}, endings: []string{".java", ".kt"}, advice: buildJava},
	{command: "dotnet run", endings: []string{".cs"}, advice: buildWith(
		"dotnet publish -r linux-x64 --self-contained -p:PublishSingleFile=true -p:EnableCompressionInSingleFile=true -p:InvariantGlobalization=true")},
	{command: "cmake --build build", endings: []string{".cpp", ".c"}, advice: buildWith(
		"cmake -B build -DCMAKE_EXE_LINKER_FLAGS=-static && cmake --build build")},
}

// sources returns the sorted paths of the language's source files, without tests.
func (t toolchain) sources(files language.Files) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		return !slices.Contains(t.endings, path.Ext(name)) || len(files[name]) > maxSource || testPath().MatchString(name)
	})
}

// compiledSource returns the compiled language with the most source files, and their paths. There may be none.
func compiledSource(files language.Files) (most toolchain, paths []string) {
	for _, tool := range toolchains {
		sources := tool.sources(files)
		if len(sources) > len(paths) {
			most, paths = tool, sources
		}
	}
	return most, paths
}

// isBuilt reports whether a file is an executable or a jar.
func isBuilt(name string, data []byte) bool {
	return bytes.HasPrefix(data, []byte("\x7fELF")) || path.Ext(name) == ".jar"
}

// builtEnding is that of an executable whose name a folder has, as agent/ often does.
const builtEnding = ".bin"

// HowToBuild says how to make the lab's entry, an executable, of source that a
// command would compile. It returns the zero Message for any other command.
func HowToBuild(words []string, files language.Files, entry string) msg.Message {
	if (program{files: files}).hasFolder(entry) {
		entry += builtEnding
	}
	for _, tool := range toolchains {
		if strings.HasPrefix(tool.command, words[0]+" ") || slices.Contains(tool.others, words[0]) {
			return tool.advice(files, entry)
		}
	}
	return msg.Message{}
}

func buildWith(command string) func(language.Files, string) msg.Message {
	return func(_ language.Files, name string) msg.Message {
		return msg.New("start.build-it", "command", command, "name", name)
	}
}

func buildJava(language.Files, string) msg.Message {
	return msg.New("start.no-java")
}

var goMain = lazy.Regexp(`(?m)^func main\(\)`)

func buildGo(files language.Files, name string) msg.Message {
	mains := slices.DeleteFunc(toolchain{endings: []string{".go"}}.sources(files), func(file string) bool { return !goMain().Match(files[file]) })
	slices.SortStableFunc(mains, func(a, b string) int {
		return cmp.Or(sideRank(a)-sideRank(b), strings.Count(a, "/")-strings.Count(b, "/"), len(files[b])-len(files[a]))
	})
	main := append(mains, "main.go")[0]
	module := path.Dir(main)
	for module != "." && !files.Has(path.Join(module, "go.mod")) {
		module = path.Dir(module)
	}

	// The steps of a tutorial are main files side by side, each of which is built alone.
	target := path.Dir(main)
	if slices.ContainsFunc(mains, func(other string) bool { return other != main && path.Dir(other) == target }) {
		target = main
	}
	target = strings.TrimPrefix(target+"/", module+"/")

	words := []string{"go", "build"}
	output := name
	if module != "." {
		words = append(words, "-C", module)
		output = strings.Repeat("../", strings.Count(module, "/")+1) + name
	}
	words = append(words, "-mod=mod", "-o", output, strings.TrimSuffix("./"+target, "/"))
	command := "CGO_ENABLED=0 GOOS=linux " + manifest.Quote(words...)
	if !files.Has(path.Join(module, "go.mod")) {
		command = manifest.Quote("go", "mod", "init", moduleImportedBy(files[main], files)) + " && " + command
	}
	return msg.New("start.run-the-build", "command", command, "name", name)
}

var goImport = lazy.Regexp(`"[\w./-]+"`)

// moduleImportedBy returns the name of the module by which a Go file imports the folders beside it.
func moduleImportedBy(source []byte, files language.Files) string {
	for _, quoted := range goImport().FindAllString(string(source), -1) {
		imported := strings.Trim(quoted, `"`)
		for i, r := range imported {
			if r == '/' && i > 1 && (program{files: files}).hasFolder(imported[i+1:]) {
				return imported[:i]
			}
		}
	}
	return "agent"
}

var sideProgram = lazy.Regexp(`(?i)(?:^|/)(?:examples?|demos?|scripts?|tools|testdata|sandbox|workspace)/`)

// sideRank is 1 for a main file that lies where a project keeps its lesser programs, and otherwise 0.
func sideRank(file string) int {
	if sideProgram().MatchString(file) {
		return 1
	}
	return 0
}

// buildRust ends with cargo clean, since the folder target is larger than a submission may be.
func buildRust(files language.Files, name string) msg.Message {
	crates := files.Named("Cargo.toml")
	slices.SortStableFunc(crates, func(a, b string) int {
		return cmp.Or(sideRank(a)-sideRank(b), strings.Count(a, "/")-strings.Count(b, "/"))
	})
	command := "rustc -O -o " + manifest.Quote(name) + " main.rs"
	for _, crate := range crates {
		binary := binaryOf(crate, files)
		if binary == "" {
			continue
		}
		place := ""
		if crate != "Cargo.toml" {
			place = " --target-dir target --manifest-path " + manifest.Quote(crate)
		}
		command = "cargo build --release" + place + " && " + manifest.Quote("cp", "target/release/"+binary, name) + " && cargo clean" + place
		break
	}
	return msg.Join(". ", msg.New("start.run-the-build", "command", command, "name", name), msg.New("start.build-on-linux"))
}

// binaryOf returns the name of the executable that a Cargo.toml builds, or "".
func binaryOf(crate string, files language.Files) string {
	type named struct{ Name string }
	var declared struct {
		Package named
		Bin     []named
	}
	_ = toml.Unmarshal(files[crate], &declared) // cargo reports a broken file
	switch {
	case len(declared.Bin) > 0:
		return declared.Bin[0].Name
	case files.Has(path.Join(path.Dir(crate), "src/main.rs")):
		return declared.Package.Name
	}
	return ""
}
