// Package workbench is a sandbox in which a student works by hand: a copy of
// their folder, beside the files and the model of a lesson's walk-through or of
// one check.
package workbench

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/ignore"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner"
)

// Shell is the command line of an interactive shell.
const Shell = `export PS1='sandbox:$PWD$ '; command -v bash >/dev/null && exec bash --norc; exec sh`

// ScratchDir holds what lab itself puts into a sandbox for the student.
const ScratchDir = "/tmp/" + ignore.OwnPrefix + "bench"

// Bench is a running sandbox. Its methods are safe for concurrent use.
type Bench struct {
	sandbox *runner.Sandbox
	lab     *labs.Lab
	program *program
	notices chan msg.Message
	// stage reads the scene anew, since the student's folder has a say in it.
	stage func() (scene, error)
	// loads counts the scripts that the model has got, each of which empties its journal.
	loads atomic.Int64
	// declared identifies the packages that the folder declared when the sandbox started.
	declared string

	mu     sync.Mutex // held while files are copied
	mirror *mirror
	scene  scene
	closed bool
	stop   context.CancelFunc
}

// Open starts a sandbox for a lab's walk-through and the student's folder dir,
// which it keeps copying both ways until Close. The context bounds only the start.
func Open(ctx context.Context, launcher runner.Launcher, lab *labs.Lab, dir string) (*Bench, error) {
	b := newBench(lab, dir)
	if lab.Tools == labs.ToolsAdapt {
		b.mirror.readAdapted = b.program.adaptedFiles
	}
	b.stage = func() (scene, error) {
		s, err := walkthrough(b.program)
		if err != nil {
			b.mirror.warn(msg.From(err))
		}
		if !s.start.IsZero() {
			b.mirror.warn(s.start)
		}
		return s, nil
	}
	return b.open(ctx, launcher)
}

// OpenCase starts a sandbox that is as a check's case finds it. What the student
// saves in dir shows in it, and nothing replaces their files. It refuses a hidden check.
func OpenCase(ctx context.Context, launcher runner.Launcher, lab *labs.Lab, dir string, c Case) (*Bench, error) {
	trial, err := c.Trial(lab)
	if err != nil {
		return nil, err
	}
	b := newBench(lab, dir)
	b.mirror.graded = func() ([]labs.File, error) {
		_, world, err := b.program.world(trial)
		if err != nil {
			return nil, err
		}
		return world.Files, nil
	}
	b.stage = func() (scene, error) { return caseScene(b.program, trial) }
	return b.open(ctx, launcher)
}

func newBench(lab *labs.Lab, dir string) *Bench {
	return &Bench{lab: lab, program: &program{lab: lab, dir: dir}, mirror: &mirror{}, notices: make(chan msg.Message, 64)}
}

// CheckFolder says why a folder cannot be copied into a sandbox, if it cannot.
func CheckFolder(lab *labs.Lab, dir string) error {
	f, err := openFolder(lab, dir)
	if err != nil {
		return err
	}
	return f.close()
}

func (b *Bench) open(ctx context.Context, launcher runner.Launcher) (*Bench, error) {
	host, err := openFolder(b.lab, b.program.dir)
	if err != nil {
		return nil, err
	}
	b.mirror.host, b.mirror.notify = host, b.Notify
	if err := b.program.findStart(ctx, launcher); err != nil {
		b.Notify(msg.New("workspace.start-guessed", "why", err))
	}
	b.sandbox, err = runner.Open(ctx, b.stock(ctx, launcher), b.lab.Limits)
	if err != nil {
		return nil, errors.Join(err, host.close())
	}
	b.mirror.sandbox = b.sandbox
	if err := b.plant(ctx); err != nil {
		return nil, errors.Join(err, b.sandbox.Close(), host.close())
	}
	ctx, b.stop = context.WithCancel(context.WithoutCancel(ctx))
	// These are the changes that no command of ours made: an editor's, and those of docker exec.
	go b.poll(ctx, func() { b.Sync(ctx) })
	return b, nil
}

// Replant saves the student's work, and then puts the sandbox as it was at the
// start: no processes, the planted files, the student's folder, an empty journal.
func (b *Bench) Replant(ctx context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := b.mirror.save(ctx, b.lab); err != nil {
		return err
	}
	return b.plant(ctx)
}

func (b *Bench) plant(ctx context.Context) error {
	b.mirror.forget()
	s, err := b.stage()
	if err != nil {
		return blame.Input(err)
	}
	if err := b.sandbox.Reset(ctx); err != nil {
		return err
	}
	b.scene = s
	b.mirror.hide(s.files)
	if err := b.sandbox.Plant(ctx, s.files); err != nil {
		return err
	}
	return errors.Join(b.load(ctx, s.script), b.mirror.sync(ctx))
}

func (b *Bench) load(ctx context.Context, script mockllm.Script) error {
	defer b.loads.Add(1)
	return b.sandbox.LoadScript(ctx, script)
}

// Script returns the model's script.
func (b *Bench) Script() mockllm.Script {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.scene.script
}

// Steps returns what a check's case runs, in order. A walk-through has none.
func (b *Bench) Steps() []Step {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.scene.steps
}

// Commands returns the lines of [Bench.Steps].
func (b *Bench) Commands() (lines []string) {
	for _, step := range b.Steps() {
		lines = append(lines, step.Line)
	}
	return lines
}

// Process is a command that runs on a Bench.
type Process struct {
	*runner.Process
	bench *Bench
}

// Start copies in what the student has saved, and starts a command. The context
// bounds only that.
func (b *Bench) Start(ctx context.Context, c runner.Command) (*Process, error) {
	b.Sync(ctx)
	env, err := b.restage(ctx)
	if err != nil {
		return nil, err
	}
	maps.Copy(env, c.Env)
	c.Env = env
	// An earlier command may have deleted the folder that this one starts in.
	if err := b.sandbox.Plant(ctx, map[string]labs.Planted{labs.ProjectDir: {Folder: true}}); err != nil {
		return nil, err
	}
	p, err := b.sandbox.Start(ctx, c)
	if err != nil {
		return nil, err
	}
	return &Process{p, b}, nil
}

// restage follows a changed submission.yaml, and returns the variables of a new command.
func (b *Bench) restage(ctx context.Context) (map[string]string, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if s, broken := b.stage(); broken == nil { // a folder may be in any state between two saves
		if !reflect.DeepEqual(s.script.Tools, b.scene.script.Tools) {
			if err := b.load(ctx, s.script); err != nil {
				return nil, err
			}
		}
		b.scene = s
	}
	if b.outdated() {
		b.mirror.warn(msg.New("workspace.packages-changed"))
	}
	env := map[string]string{}
	maps.Copy(env, b.scene.env)
	return env, nil
}

// Wait returns the exit code, once the files that the command wrote are in the
// student's folder.
func (p *Process) Wait(ctx context.Context) (int, error) {
	exit, err := p.Process.Wait(ctx)
	if err == nil {
		p.bench.Sync(ctx)
	}
	return exit, err
}

// Sync copies the changes of both sides now. A failure becomes a notice, since
// a command may be what fixes it.
func (b *Bench) Sync(ctx context.Context) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return
	}
	if err := b.mirror.sync(ctx); err != nil && ctx.Err() == nil {
		b.mirror.warn(msg.New("workspace.not-copying", "why", err))
	}
}

// Put writes a file in [ScratchDir].
func (b *Bench) Put(ctx context.Context, name string, data []byte) error {
	return b.sandbox.Put(ctx, ScratchDir, []labs.File{{Path: name, Data: data}})
}

// Relay puts chat requests to ask before the script gets them.
func (b *Bench) Relay(ctx context.Context, ask mockllm.Asker) error { return b.sandbox.Relay(ctx, ask) }

// Journal returns the model's requests since the last planting.
func (b *Bench) Journal(ctx context.Context) (mockllm.Journal, error) { return b.sandbox.Journal(ctx) }

// Follow gives show the journal now, and whenever it has changed, until the
// context or the sandbox ends.
func (b *Bench) Follow(ctx context.Context, show func(mockllm.Journal)) {
	var journal mockllm.Journal
	var loads int64
	look := func() {
		now := b.loads.Load()
		known := journal.Exchanges
		if now != loads {
			known = nil
		}
		more, err := b.sandbox.JournalSince(ctx, len(known))
		if err != nil || b.loads.Load() != now || now == loads && len(more.Exchanges) == 0 {
			return
		}
		journal, loads = more, now
		known = append(known, more.Exchanges...)
		journal.Exchanges = known
		show(journal)
	}
	look()
	b.poll(ctx, look)
}

// poll calls look until the context or the sandbox ends, less often if it takes long.
func (b *Bench) poll(ctx context.Context, look func()) {
	const interval = 200 * time.Millisecond
	for pause := interval; ; {
		select {
		case <-ctx.Done():
			return
		case <-b.Done():
			return
		case <-time.After(pause):
		}
		began := time.Now()
		look()
		pause = min(max(interval, 10*time.Since(began)), 10*interval)
	}
}

// Notices gives what the student should know, such as why a file was not copied.
// They may quote the sandbox. The oldest are dropped while 64 wait unread.
func (b *Bench) Notices() <-chan msg.Message { return b.notices }

// Unread takes the notices that are waiting.
func (b *Bench) Unread() (all []msg.Message) {
	for {
		select {
		case notice := <-b.notices:
			all = append(all, notice)
		default:
			return all
		}
	}
}

// Notify adds to Notices.
func (b *Bench) Notify(notice msg.Message) {
	for {
		select {
		case b.notices <- notice:
			return
		default:
		}
		select {
		case <-b.notices:
		default:
		}
	}
}

// Done is closed when the sandbox has ended.
func (b *Bench) Done() <-chan struct{} { return b.sandbox.Done() }

// Close saves the student's work as far as it can, and removes the sandbox.
// Notices may then say where the work went.
func (b *Bench) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	return b.Down(ctx, true)
}

// Down is Close, but unless it is forced it leaves a sandbox running whose work it
// cannot save. That error is the user's to fix.
func (b *Bench) Down(ctx context.Context, force bool) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return nil
	}
	var unsaved error
	if b.sandbox.Err() == nil {
		unsaved = b.mirror.save(ctx, b.lab)
		if unsaved != nil && !force {
			return unsaved
		}
	}
	b.closed = true
	if unsaved != nil {
		b.Notify(msg.From(unsaved))
	}
	b.stop()
	return errors.Join(b.sandbox.Close(), b.mirror.host.close())
}
