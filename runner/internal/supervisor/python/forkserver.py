"""Imports packages once, and forks a process for each start of a program.

It runs as sitecustomize of `python3 PROGRAM`. A fork returns from here, and Python goes
on to run the program as it always does. The server itself never returns, and so never
reads the program. On any doubt it exits or refuses, and the program starts cold.

File 3 is a socket to the supervisor; forkserver.go has the other end.
"""

import _signal
import io
import os
import site
import sys

TYPE_CHECKING = False  # to import types would show in sys.modules
if TYPE_CHECKING:
    from types import ModuleType


def import_unseen(name: str) -> "ModuleType":
    """Imports a module, and leaves sys.modules as a cold start has it."""
    loaded = set(sys.modules)
    module = __import__(name)
    for new in set(sys.modules) - loaded:
        del sys.modules[new]
    return module


atexit, gc = import_unseen("atexit"), import_unseen("gc")

# Packages that an SDK imports only when it is first used.
DEFERRED = {
    "langchain": ["langchain_openai", "langchain_anthropic"],
    "pydantic_ai": ["openai"],
    "openai": ["openai.resources.chat.chat", "openai.resources.responses.responses", "openai.resources.embeddings"],
    "anthropic": ["anthropic.resources.messages", "anthropic.resources.beta"],
    "httpx": ["httpcore", "certifi"],
    "httpx2": ["httpcore2", "certifi"],
    "anyio": ["anyio._backends._asyncio"],
}
# The interpreter and C libraries read these where we cannot see it.
STARTUP_VARIABLES = ("PYTHON", "LD_", "LC_", "LANG=", "LANGUAGE", "TZ", "HOME=", "PATH=", "MALLOC", "GLIBC", "OPENSSL", "SSL_", "OMP_", "RUST", "RAYON")
SIDE_EFFECTS = ("subprocess.", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.mkdir", "os.chdir", "socket.connect", "socket.get", "sqlite3.connect")
# The finalizers in and below these modules only close sockets or drop references, as the end of the process does.
IDLE_FINALIZERS = (
    *("socket.", "ssl.", "asyncio.", "_asyncio.", "httpx.", "httpx2."),
    *("openai.", "anthropic.", "langchain_openai.", "langchain_anthropic.", "agents.result."),
)
WRITABLE = ("/home/", "/tmp/", "/dev/shm/")
CONTROL = 3
PR_SET_DUMPABLE = 4


class Dependencies:
    """What the imports have looked at, outside the read-only folders."""

    recording = True
    modules: set[str] = set()  # noqa: RUF012
    absent_files = {"/home/node/.env"}  # noqa: RUF012
    variables: set[object] = set()  # noqa: RUF012
    # The program runs before the deferred imports and builds would, and could set these for them.
    deferred_variables: set[object] = set()  # noqa: RUF012

    @classmethod
    def find_spec(cls, name: str, *_: object) -> None:
        cls.modules.add(name.partition(".")[0])

    @classmethod
    def use_file(cls, path: object) -> None:
        if cls.recording and isinstance(path, (str, bytes, os.PathLike)):
            name = os.path.abspath(os.fsdecode(path))
            if (name + "/").startswith(WRITABLE):
                if os.access(name, os.F_OK):
                    os._exit(1)
                cls.absent_files.add(name)

    @classmethod
    def audit(cls, event: str, arguments: tuple[object, ...]) -> None:
        if not cls.recording:
            if event in ("os.putenv", "os.unsetenv") and not cls.deferred_variables.isdisjoint((arguments[0], None)):
                os.killpg(0, _signal.SIGKILL)  # the host runs the case again, cold
        elif event in ("open", "os.listdir", "os.scandir"):
            cls.use_file(arguments[0] or ".")
        elif event.startswith(SIDE_EFFECTS) and arguments[:1] != ("/sbin/ldconfig",):  # which only finds a library
            os._exit(1)


class RecordedEnviron(os._Environ):  # type: ignore[type-arg]
    def __getitem__(self, name: str) -> object:
        Dependencies.variables.add(os.fsencode(name))
        return super().__getitem__(name)

    def __setitem__(self, name: str, value: str) -> None:
        Dependencies.variables.add(os.fsencode(name))
        super().__setitem__(name, value)

    def __iter__(self) -> object:  # type: ignore[override]
        Dependencies.variables.add(None)  # stands for all
        return super().__iter__()


class RecordedStat:
    def __init__(self, name: str) -> None:
        self.name, self.real = name, getattr(os, name)
        setattr(os, name, self)
        for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            if self.real in supported:
                supported.add(self)

    def __call__(self, path: object, **options: object) -> object:
        Dependencies.use_file(path)
        return self.real(path, **options)


class UnknownArguments(list):  # type: ignore[type-arg]
    def __getitem__(self, index: object = None) -> object:  # type: ignore[override]
        return super().__getitem__(0) if index == 0 else os._exit(1)

    __iter__ = __len__ = __contains__ = lambda *_: os._exit(1)  # type: ignore[assignment]


def build_model(path: str) -> None:
    """Builds a pydantic model, if this version of a loaded package has it."""
    module, _, name = path.rpartition(".")
    model = getattr(sys.modules.get(module), name, None)
    if model is not None and hasattr(model, "model_rebuild"):
        model.model_rebuild(raise_errors=False)


def preload(statements: list[str], deferred: bool, models: list[str]) -> None:
    """Runs the imports, builds the models, and records what they depend on."""
    argv, stats = sys.argv, [RecordedStat("stat"), RecordedStat("lstat")]
    sys.argv = UnknownArguments(argv)
    os.environ.__class__ = os.environb.__class__ = RecordedEnviron
    sys.addaudithook(Dependencies.audit)
    for statement in statements:
        exec(statement, {"__name__": "__main__"})  # noqa: S102
    early, Dependencies.variables = Dependencies.variables, Dependencies.deferred_variables
    for package, modules in DEFERRED.items():
        for name in modules if deferred and package in sys.modules else []:
            try:
                __import__(name)
            except ModuleNotFoundError as error:
                if not (name + ".").startswith(f"{error.name}."):
                    raise
    for path in models:
        build_model(path)
    Dependencies.variables = early | Dependencies.deferred_variables
    Dependencies.recording = False
    os.environ.__class__ = os.environb.__class__ = os._Environ
    sys.argv = argv
    for stat in stats:
        setattr(os, stat.name, stat.real)


def is_shadowed(folders: list[str]) -> bool:
    """Reports whether the program's own files would have taken part in the imports."""
    names = [name for folder in folders if os.path.exists(folder) for name in os.listdir(folder)]
    return any(name.partition(".")[0] in Dependencies.modules or name.endswith("-info") for name in names)


def needs_finalizing(value: object) -> bool:
    if isinstance(value, io.IOBase):
        streams = [stream for stream in (sys.__stdin__, sys.__stdout__, sys.__stderr__) if stream]
        standard = [layer for s in streams for layer in (s, s.buffer, getattr(s.buffer, "raw", None))]
        return not value.closed and not any(value is layer for layer in standard)
    code = getattr(value, "gi_code", None) or getattr(value, "ag_code", None) or getattr(value, "cr_code", None)
    if code:
        return str(code.co_filename).startswith(WRITABLE)
    code = getattr(getattr(value, "__del__", None), "__code__", None)
    if code and code.co_filename.startswith(WRITABLE):  # the program's own, whatever its module is called
        return True
    return not f"{type(value).__module__}.".startswith(IDLE_FINALIZERS)


class Server:
    def __init__(self, statements: list[str], deferred: bool, models: list[str]) -> None:
        self.environ = dict(os.environb)
        self.modules: list[str] = []
        atexit.register(self.shorten_exit)  # the first to be registered runs last
        before = set(sys.modules)
        sys.meta_path.insert(0, Dependencies)
        preload(statements, deferred, models)
        self.modules = list(set(sys.modules) - before)
        self.ctypes, self.socket = import_unseen("ctypes"), import_unseen("_socket")
        sys.meta_path.remove(Dependencies)
        Dependencies.modules |= {"sitecustomize", "usercustomize", *(name.partition(".")[0] for name in before)} - {"__main__"}

        self.libc = self.ctypes.CDLL(None)
        with open("/proc/self/stat", "rb") as file:
            bounds = [int(field) for field in file.read().rpartition(b")")[2].split()[45:49]]
        # Where the kernel keeps the arguments and the environment, and how much room they have.
        self.regions = [(bounds[0], bounds[1] - bounds[0]), (bounds[2], bounds[3] - bounds[2])]
        # A fork has only one thread, and would share an open file with the others.
        if len(os.listdir("/proc/self/task")) > 1 or len(os.listdir("/proc/self/fd")) > CONTROL + 2:
            os._exit(1)

    def serve(self) -> None:
        """Returns only in a fork that is to run the program."""
        control = self.socket.socket(fileno=CONTROL)
        folder = os.getcwd()
        os.chdir("/")
        # No program may read or change this process, although it has the same user.
        if self.libc.prctl(PR_SET_DUMPABLE, 0, 0, 0, 0) != 0:
            os._exit(1)
        mask = _signal.pthread_sigmask(_signal.SIG_BLOCK, _signal.valid_signals())
        gc.freeze()
        control.send(b"ready")
        while True:
            request, [(_, _, rights)], _, _ = control.recvmsg(1 << 16, self.socket.CMSG_SPACE(12))
            streams = list(memoryview(rights).cast("i"))
            count, *words = request.split(b"\0")
            argv, variables = words[: int(count)], words[int(count) :]
            if not self.suits(argv, variables):
                control.send(b"cold")
            elif os.fork() == 0:
                break
            else:
                os.wait()
            for stream in streams:
                os.close(stream)

        # The second fork is the supervisor's child, and stands in for the shell of a cold start.
        if os.fork() != 0:
            os._exit(0)
        os.setsid()
        os.chdir(folder)
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        self.libc.prctl(PR_SET_DUMPABLE, 1, 0, 0, 0)
        self.adopt(argv, variables)
        control.send(b"%d" % os.getpid())
        control.close()
        program = os.fork()
        if program != 0:
            _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
        _signal.pthread_sigmask(_signal.SIG_SETMASK, mask)
        if program != 0:
            code = os.waitstatus_to_exitcode(os.waitpid(program, 0)[1])
            os._exit(code if code >= 0 else 128 - code)

    def suits(self, argv: list[bytes], variables: list[bytes]) -> bool:
        """Reports whether the imports would do for this start what they have done here."""
        environ = dict(variable.split(b"=", 1) for variable in variables)
        changed = {name for name in environ.keys() | self.environ.keys() if environ.get(name) != self.environ.get(name)}
        folders = os.fsdecode(environ[b"PYTHONPATH"]).split(":") if b"PYTHONPATH" in environ else []
        return not (
            any((os.fsdecode(name) + "=").startswith(STARTUP_VARIABLES) for name in changed - {b"PYTHONPATH"})
            or (changed and not Dependencies.variables.isdisjoint({None, *changed}))
            or any(os.path.lexists(name) for name in Dependencies.absent_files)
            or not all(os.path.isabs(folder) and not os.path.isfile(folder) for folder in folders)
            or is_shadowed([os.path.dirname(os.path.realpath(sys.argv[0])), *folders])
            or any(len(b"\0".join(words)) >= size for (_, size), words in zip(self.regions, (argv, variables), strict=True))
        )

    def adopt(self, argv: list[bytes], variables: list[bytes]) -> None:
        """Takes on the arguments and the environment of a start, also as /proc shows them."""
        watched, Dependencies.deferred_variables = Dependencies.deferred_variables, set()
        environ = dict(variable.split(b"=", 1) for variable in variables)
        for name in self.environ.keys() - environ.keys():
            del os.environb[name]
        os.environb.update({name: value for name, value in environ.items() if self.environ.get(name) != value})
        Dependencies.deferred_variables = watched
        sys.orig_argv = [os.fsdecode(word) for word in argv]
        sys.argv[:] = sys.orig_argv[1:]
        sys.path[:0] = dict.fromkeys(os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(":") if folder)
        for (start, size), words in zip(self.regions, (argv, variables), strict=True):
            self.ctypes.memmove(start, b"\0".join(words).ljust(size, b"\0"), size)
        try:
            with open("/proc/self/oom_score_adj", "w") as file:
                file.write("1000")
        except OSError:
            pass

    def shorten_exit(self) -> None:
        """Spares Python from taking the packages apart, unless some object has work left to do."""
        gc.disable()
        try:
            pending = any(needs_finalizing(value) for value in gc.get_objects() if hasattr(type(value), "__del__"))
        except Exception:
            pending = True
        if pending:
            gc.unfreeze()
        else:
            kept = [sys.modules.pop(name, None) for name in self.modules]
            self.ctypes.pythonapi.Py_IncRef(self.ctypes.py_object(kept))
        gc.enable()


def main() -> None:
    del sys.path_importer_cache[sys.path.pop(0)]
    del sys.modules["sitecustomize"]
    del os.environ["PYTHONPATH"]
    deferred, models, *statements = os.environ.pop("LAB_PRELOAD").strip().split("\n")
    os.environb.update(dict(os.environb))  # moves them out of the memory that adopt overwrites
    site.execsitecustomize()
    if site.ENABLE_USER_SITE:
        site.execusercustomize()
    Server(statements, deferred == "true", models.split()).serve()


try:
    main()
except BaseException:
    os._exit(128 + _signal.SIGKILL)
if "sitecustomize" not in sys.modules:
    raise ImportError(name="sitecustomize")  # site takes this for "there is none"
