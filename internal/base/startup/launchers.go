package startup

// This file finds the packages that a program starts with npx and the like, which would download them.

import (
	"bytes"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
)

// Launchers returns the commands that download a package and run it.
func Launchers() []string { return []string{"npx", "bunx", "uvx", "pipx"} }

// Launch is a package that a program starts with a launcher.
type Launch struct {
	// File names it.
	File     string
	Language *language.Language
	// Name is the index's. Spec is that with its versions, as the language's installer takes it.
	Name, Spec string
}

// Launches returns the packages that the program at main names literally to a launcher, in its
// source or in a JSON file that its source names. A URL or a path is never among them.
func Launches(files language.Files, main string) []Launch {
	if !slices.ContainsFunc(slices.Collect(maps.Values(files)), namesLauncher) {
		return nil
	}
	p := newSources(files).programAt(main)
	var found []Launch
	add := func(file string, commands []command) {
		for _, c := range commands {
			for _, launch := range c.launches() {
				launch.File = file
				if !slices.ContainsFunc(found, func(known Launch) bool { return known.Name == launch.Name }) {
					found = append(found, launch)
				}
			}
		}
	}
	for _, file := range p.paths {
		add(file, commandsInSource(files[file]))
	}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		// Any other such file is for its author's editor.
		if path.Ext(file) == ".json" && namesLauncher(files[file]) && strings.Contains(p.code, path.Base(file)) {
			var settings any
			_ = json.Unmarshal(files[file], &settings) // a broken file starts nothing
			add(file, commandsInSettings(settings))
		}
	}
	return found
}

// command is one that a program may run.
type command struct {
	words []string
	// startsServer means that it is written as MCP's settings are, with the keys command and args.
	startsServer bool
}

func namesLauncher(text []byte) bool {
	return len(text) <= maxSource && slices.ContainsFunc(Launchers(), func(name string) bool { return bytes.Contains(text, []byte(name)) })
}

const (
	anyQuote     = "[\"'`]"
	literal      = anyQuote + "[^\"'`\n]*" + anyQuote
	launcherName = `(?:npx|bunx|uvx|pipx)`
)

var (
	// launcherCommand matches a command as one string, as a launcher and a list of arguments, or as one list.
	launcherCommand = lazy.Regexp(anyQuote + launcherName + " [^\"'`\n]+|" +
		anyQuote + launcherName + anyQuote + `(?:\s*,\s*(?:["']?args["']?\s*[:=]\s*)?\[|\s*,)(?:\s*` + literal + `\s*,?)+`)
	argumentsKey  = lazy.Regexp(`["']?\bargs["']?\s*[:=]`)
	stringLiteral = lazy.Regexp(literal)
	lineComment   = lazy.Regexp(`(?m)(?:^|\s)(?:#|//).*`)
)

func commandsInSource(source []byte) (commands []command) {
	if !namesLauncher(source) {
		return nil
	}
	for _, written := range launcherCommand().FindAllString(lineComment().ReplaceAllString(string(source), ""), -1) {
		words := strings.Fields(written[1:])
		startsServer := argumentsKey().MatchString(written)
		literals := stringLiteral().FindAllString(argumentsKey().ReplaceAllString(written, ""), -1)
		if literals != nil {
			words = nil
		}
		for _, text := range literals {
			words = append(words, text[1:len(text)-1])
		}
		commands = append(commands, command{words, startsServer})
	}
	return commands
}

// commandsInSettings returns each {"command": …, "args": […]} in a JSON value.
func commandsInSettings(value any) (commands []command) {
	var inner []any
	switch value := value.(type) {
	case []any:
		inner = value
	case map[string]any:
		program, _ := value["command"].(string)
		arguments, _ := value["args"].([]any)
		words := strings.Fields(program)
		for _, argument := range arguments {
			word, _ := argument.(string)
			words = append(words, word)
		}
		commands = append(commands, command{words, true})
		for _, key := range slices.Sorted(maps.Keys(value)) {
			inner = append(inner, value[key])
		}
	}
	for _, item := range inner {
		commands = append(commands, commandsInSettings(item)...)
	}
	return commands
}

var (
	nodeSpec   = lazy.Regexp(`^((?:@[\w-][\w.-]*/)?\w[\w.-]*)(?:@([\w.^~-]+))?$`)
	pythonSpec = lazy.Regexp(`^(\w[\w.-]*)(\[[\w,-]+\])?(?:@([\w.]+)|([=<>~!][\w.,=<>~!*]+))?$`)
	// surelyPackage matches what is no mere command. In a guard's list, "npx" may well stand before "node".
	surelyPackage = lazy.Regexp(`(?i)@|==|mcp|server`)
)

// launches returns the packages that the command would download. runner/launcher.sh reads the same flags.
func (c command) launches() []Launch {
	words := c.words
	if len(words) < 2 || !slices.Contains(Launchers(), words[0]) || words[0] == "pipx" && words[1] != "run" {
		return nil
	}
	isNode := words[0] == "npx" || words[0] == "bunx"
	downloads, rest := c.startsServer, words[1:]
	if words[0] == "pipx" {
		downloads, rest = true, rest[1:]
	}
	var providers, further []string
	for ; len(rest) > 0 && strings.HasPrefix(rest[0], "-"); rest = rest[1:] {
		flag, value, isJoined := strings.Cut(rest[0], "=")
		takesValue := slices.Contains([]string{"--from", "--spec", "--package", "--with", "--python", "-p"}, flag)
		if takesValue && !isJoined && len(rest) > 1 {
			rest = rest[1:]
			value = rest[0]
		}
		switch {
		case flag == "-y" || flag == "--yes":
			downloads = true
		case flag == "--with":
			further = append(further, value)
		case takesValue && flag != "--python" && (flag != "-p" || isNode):
			providers = append(providers, value)
		}
	}
	if len(providers) == 0 && len(rest) > 0 && (downloads || surelyPackage().MatchString(rest[0])) {
		providers = rest[:1]
	}

	var launches []Launch
	for _, spec := range slices.Concat(providers, further) {
		launch := pythonLaunch(spec)
		if isNode {
			launch = nodeLaunch(spec)
		}
		if launch.Name != "" {
			launches = append(launches, launch)
		}
	}
	return launches
}

// nodeLaunch returns the zero Launch for anything but a name with versions, as does pythonLaunch.
func nodeLaunch(spec string) Launch {
	parts := nodeSpec().FindStringSubmatch(spec)
	if parts == nil {
		return Launch{}
	}
	return Launch{Language: language.JavaScript, Name: parts[1], Spec: spec}
}

func pythonLaunch(spec string) Launch {
	parts := pythonSpec().FindStringSubmatch(spec)
	if parts == nil {
		return Launch{}
	}
	name, extras, version, versions := parts[1], parts[2], parts[3], parts[4]
	if version != "" && version != "latest" {
		versions = "==" + version
	}
	return Launch{Language: language.Python, Name: name, Spec: name + extras + versions}
}
