"""A seccomp filter that allows what computing needs. No sockets, processes or signals."""

import ctypes
import errno
import os
import struct
from collections.abc import Callable

import pyseccomp as seccomp

_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 getdents64 getcwd
    stat fstat lstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    ftruncate fsync fdatasync unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect futex rseq set_robust_list sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    nanosleep clock_nanosleep select pselect6 poll ppoll pause
    clock_gettime clock_getres gettimeofday time times getrusage getrandom uname sysinfo
    getpid getppid gettid getuid geteuid getgid getegid
""".split()  # noqa: SIM905
_CLONE_THREAD = 0x10000
_FIOCLEX, _FIONCLEX = 0x5451, 0x5450
_F_DUPFD, _F_GETFD, _F_SETFD, _F_GETFL, _F_DUPFD_CLOEXEC = 0, 1, 2, 3, 1030
_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, _PR_SET_NO_NEW_PRIVS = 22, 2, 38


def _build() -> bytes:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *condition: int) -> None:
        rules.add_rule(seccomp.ALLOW, name, *([seccomp.Arg(*condition)] if condition else []))

    for name in _ALLOWED:
        allow(name)
    # Landlock before Linux 6.2 would let O_RDONLY | O_TRUNC empty a file that is only readable.
    for name, flags in (("open", 1), ("openat", 2)):
        allow(name, flags, seccomp.MASKED_EQ, os.O_TRUNC, 0)
        allow(name, flags, seccomp.MASKED_EQ, os.O_ACCMODE, os.O_WRONLY)
        allow(name, flags, seccomp.MASKED_EQ, os.O_ACCMODE, os.O_RDWR)
    # Not F_SETOWN, which is a way to send signals, nor locks.
    for command in (_F_DUPFD, _F_GETFD, _F_SETFD, _F_GETFL, _F_DUPFD_CLOEXEC):
        allow("fcntl", 1, seccomp.EQ, command)
    for request in (_FIOCLEX, _FIONCLEX):
        allow("ioctl", 1, seccomp.EQ, request)
    # The higher kinds of advice let root poison memory pages.
    allow("madvise", 2, seccomp.LT, 32)
    allow("prlimit64", 2, seccomp.EQ, 0)
    allow("clone", 0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD)
    # seccomp cannot see clone3's flags; on ENOSYS the C library falls back to clone.
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")

    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as program:
        with os.fdopen(writing, "wb") as sink:
            rules.export_bpf(sink)
        return program.read()


def prepare() -> Callable[[], None]:
    """Compiles the filter once; loading it through libseccomp would compile it in every worker."""
    instructions = ctypes.create_string_buffer(program := _build())
    prctl = ctypes.CDLL(None, use_errno=True).prctl

    def enter() -> None:
        header = struct.pack("HP", len(program) // 8, ctypes.addressof(instructions))
        if prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) or prctl(
            _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, header, 0, 0
        ):
            raise OSError(ctypes.get_errno(), "seccomp")

    return enter
