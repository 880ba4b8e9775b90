package packages

import (
	"context"
	_ "embed" // for the reader
	"encoding/json"
	"errors"
	"path"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/lab/grader"
	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/packages/index"
)

//go:embed read_python.py
var pythonReader []byte

//go:embed compile_python.py
var pythonCompiler string

// With -I, Python reads no .pth file of a package, which would be code.
const python = "python3 -I"

// pythonInstall is the Python half of one fetch.
type pythonInstall struct {
	*installer
	system struct {
		Site, Version, Machine string
		Pip                    bool
	}
	// pipFolder and uvFolder hold those tools, if they were unpacked.
	pipFolder, uvFolder string
}

// installPython installs the saved versions, or else those that fit the declared files.
func (in *installer) installPython(ctx context.Context, saved grader.Versions) error {
	p := &pythonInstall{installer: in}
	if err := p.describeSystem(ctx); err != nil {
		return err
	}
	found := reading{Folders: saved.PythonFolders}
	var group errgroup.Group
	group.Go(in.pythonIndex)
	group.Go(func() (err error) {
		p.uvFolder, err = in.unpack(ctx, uvTool(p.system.Machine))
		return err
	})
	if saved.Empty() {
		group.Go(func() (err error) {
			found, err = p.read(ctx)
			return err
		})
	}
	err := group.Wait()
	switch {
	case err != nil:
		return err
	case saved.Empty():
		err = p.installDeclared(ctx, found.Wanted)
	default:
		err = p.installSaved(ctx, saved.Python)
	}
	if err != nil {
		return err
	}
	in.site, in.Versions.PythonFolders = p.system.Site, found.Folders
	in.Versions.Python, err = p.installed(ctx)
	if err != nil {
		return err
	}
	return in.addEncodings(ctx)
}

func (p *pythonInstall) describeSystem(ctx context.Context) error {
	const script = `import importlib.util, json, os, site, sys; print(json.dumps({"site": site.getusersitepackages(), ` +
		`"version": "%d.%d" % sys.version_info[:2], "machine": os.uname().machine, "pip": bool(importlib.util.find_spec("pip"))}))`
	printed, err := p.run(ctx, "PYTHONUSERBASE="+PythonDir+" python3 -c "+manifest.Quote(script))
	if _, failed := errors.AsType[*exitError](err); failed {
		return msg.New("packages.no-tool", "tool", "python3")
	}
	if err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(printed), &p.system); err != nil || p.system.Pip {
		return err
	}
	p.pipFolder, err = p.unpack(ctx, pipTool)
	if err == nil && p.pipFolder == "" {
		return msg.New("packages.no-tool", "tool", "pip")
	}
	return err
}

func (p *pythonInstall) read(ctx context.Context) (reading, error) {
	libraries := p.pipFolder
	if p.declared.Python.usesPoetry() {
		folder, err := p.unpack(ctx, poetryTool)
		if err != nil {
			return reading{}, err
		}
		libraries += " " + folder
	}
	return p.installer.read(ctx, python, labs.File{Path: "read_python.py", Data: pythonReader}, p.declared.Python, libraries)
}

// command returns uv's command line, or pip's if uv cannot be had. Both take only wheels.
func (p *pythonInstall) command(dryRun bool) string {
	const common = " --only-binary :all: -r requirements.txt -c constraints.txt --index-url "
	target := " --target " + manifest.Quote(work+p.system.Site)
	line := ""
	if p.uvFolder != "" {
		uv := path.Join(p.uvFolder, uvProgram)
		line = "chmod +x " + uv + " && UV_HTTP_RETRIES=0 UV_HTTP_TIMEOUT=600 " + uv + " pip install --no-config --quiet --color never" +
			" --python python3 --no-python-downloads --cache-dir " + labs.HomeDir + "/uv" + target
		if dryRun {
			line += " --dry-run"
		}
	} else {
		line = python + " -m pip"
		if p.pipFolder != "" {
			line = python + " " + p.pipFolder + "/pip"
		}
		if dryRun {
			line += " download --dest /tmp/wheels"
		} else {
			line += " install --no-compile --no-warn-conflicts" + target
		}
		line = "PIP_CONFIG_FILE=/dev/null " + line + " --isolated --quiet --disable-pip-version-check --no-input --no-cache-dir --retries 0 --timeout 600"
	}
	return line + common + p.url + p.relay.PythonPath()
}

// install returns an *exitError if the installer refuses the choices.
func (p *pythonInstall) install(ctx context.Context, choices []choice, command string) error {
	var requirements, constraints []byte
	for _, c := range choices {
		if c.Constraint {
			constraints = append(constraints, c.spec+"\n"...)
		} else {
			requirements = append(requirements, c.spec+"\n"...)
		}
	}
	if len(requirements) == 0 {
		return nil
	}
	err := p.sandbox.Put(ctx, work, []labs.File{{Path: "requirements.txt", Data: requirements}, {Path: "constraints.txt", Data: constraints}})
	if err != nil {
		return err
	}
	_, err = p.run(ctx, command)
	return err
}

func (p *pythonInstall) installDeclared(ctx context.Context, all []wanted) error {
	err := p.install(ctx, asAsked(all), p.command(false))
	if !refused(err) {
		return explain("the installer", err)
	}
	if err := p.relay.PythonWorks(ctx); err != nil {
		return err
	}
	all, err = p.withoutMissing(ctx, all)
	if err != nil {
		return err
	}
	// A constraint can be tried only once the packages that it bears on are chosen.
	requirements := slices.DeleteFunc(slices.Clone(all), func(w wanted) bool { return w.Constraint })
	constraints := slices.DeleteFunc(all, func(w wanted) bool { return !w.Constraint })
	fit := fitting{try: func(choices []choice) error { return p.install(ctx, choices, p.command(true)) }}
	if err := fit.add(slices.Concat(requirements, constraints)); err != nil {
		return err
	}
	if err := p.install(ctx, fit.chosen, p.command(false)); err != nil {
		return explain("the installer", err)
	}
	return p.reportMisfits(ctx, fit.misfits)
}

// withoutMissing leaves out, and reports, each package or exact version that an
// index which is seen to work says does not exist. Only that is the student's to fix.
func (p *pythonInstall) withoutMissing(ctx context.Context, all []wanted) (kept []wanted, err error) {
	for _, w := range all {
		if w.Constraint || w.File == "" || strings.Contains(w.Asked[0], ";") {
			kept = append(kept, w) // it may never be asked for
			continue
		}
		project, err := p.relay.Project(ctx, w.Name)
		if err != nil {
			return nil, err
		}
		exists := len(project.Versions) > 0 && (w.Pin == "" || project.Has(w.Pin))
		switch {
		case exists || p.relay.PythonDoubt(ctx, project) != nil:
			kept = append(kept, w)
		case len(project.Versions) == 0:
			p.missing(w, msg.New("packages.no-such-package", "name", w.Name))
		default:
			p.missing(w, msg.New("packages.no-such-version", "asked", excerpt(w.Asked[0])))
		}
	}
	return kept, nil
}

func (p *pythonInstall) reportMisfits(ctx context.Context, misfits []misfit) error {
	pins, err := p.installed(ctx)
	if err != nil {
		return err
	}
	for _, m := range misfits {
		why, err := p.whyNot(ctx, m)
		if err != nil {
			return err
		}
		instead := slices.IndexFunc(pins, func(pin string) bool { return strings.HasPrefix(pin, m.Name+"==") })
		switch {
		case m.File == "":
			return msg.New("packages.not-given", "asked", m.Asked[0], "why", why)
		case instead >= 0:
			p.gap(m.Name, msg.New("packages.replaced", "asked", excerpt(m.Asked[0]), "instead", pins[instead], "why", why))
		default:
			p.gap(m.Name, msg.New("packages.left-out", "asked", excerpt(m.Asked[0]), "why", why))
		}
	}
	return nil
}

func (p *pythonInstall) whyNot(ctx context.Context, m misfit) (msg.Message, error) {
	project, err := p.relay.Project(ctx, m.Name)
	if err != nil {
		return msg.Message{}, err
	}
	if len(project.Versions) == 0 || m.Pin != "" && !project.Has(m.Pin) {
		if doubt := p.relay.PythonDoubt(ctx, project); doubt != nil {
			return msg.From(doubt), nil
		}
		return msg.New("packages.no-such-version", "asked", excerpt(m.Asked[0])), nil
	}
	if !project.HasWheel() {
		return msg.New("packages.no-wheel", "name", m.Name), nil
	}
	return msg.New("packages.does-not-fit", "version", p.system.Version), nil
}

// installSaved installs exactly these versions. Only on another Python, for which
// one that the index still has was not built, does it look for the nearest.
func (p *pythonInstall) installSaved(ctx context.Context, pins []string) error {
	var all []wanted
	for _, pin := range pins {
		name, version, _ := strings.Cut(pin, "==")
		all = append(all, wanted{File: requirementsFile, Name: name, Pin: version, Asked: []string{pin}, Nearest: []string{name}})
	}
	err := p.install(ctx, asAsked(all), p.command(false)+" --no-deps")
	if !refused(err) {
		return explain("the installer", err)
	}
	for _, w := range all {
		project, err := p.relay.Project(ctx, w.Name)
		if err != nil {
			return err
		}
		if !project.Has(w.Pin) {
			return msg.New("packages.no-such-version", "asked", w.Asked[0])
		}
	}
	return p.installDeclared(ctx, all)
}

var distInfo = lazy.Regexp(`(?m)^([\w.]+)-([\w.+!]+)\.dist-info$`)

// installed returns name==version for each package.
func (p *pythonInstall) installed(ctx context.Context) (pins []string, err error) {
	site := manifest.Quote(work + p.system.Site)
	listed, err := p.run(ctx, "mkdir -p "+site+" && ls "+site)
	for _, found := range distInfo().FindAllStringSubmatch(listed, -1) {
		pins = append(pins, index.Normalize(found[1])+"=="+found[2])
	}
	slices.Sort(pins)
	return pins, err
}

// finishPython makes the submission's own packages importable, and compiles the
// rest. A sandbox cannot keep bytecode, and would compile every import for every case.
func (in *installer) finishPython(ctx context.Context) error {
	var folders []byte
	for _, folder := range in.Versions.PythonFolders {
		folders = append(folders, path.Join(labs.AppDir, folder)+"\n"+path.Join(labs.AppDir, folder, "src")+"\n"...)
	}
	if len(folders) > 0 {
		if err := in.sandbox.Put(ctx, work+in.site, []labs.File{{Path: "submission.pth", Data: folders}}); err != nil {
			return err
		}
	}
	target := manifest.Quote(work + in.site)
	// Python compiles what is left out as it imports it, so a failure here changes no verdict.
	_, err := in.run(ctx, python+" -c "+manifest.Quote(pythonCompiler, work+in.site, in.site)+
		"; if [ -d "+target+"/bin ]; then mv "+target+"/bin "+work+PythonDir+"/; fi")
	return err
}
