//! The system calls that a supervisor needs and std lacks, and so `unsafe`.
//!
//! Each call takes plain numbers, or a pointer to a local value of the size that the system expects.
//! Those sizes are known for 64-bit Linux and macOS, so only there are limits set and figures taken.

#![allow(unsafe_code)]

#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::ffi::{CString, c_char, c_int};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::time::Duration;
    use std::{io, ptr};

    use crate::contest::process::message::{Limits, Usage};

    const IS_LINUX: bool = cfg!(target_os = "linux");
    const HAS_KNOWN_LAYOUT: bool =
        cfg!(target_pointer_width = "64") && (IS_LINUX || cfg!(target_os = "macos"));
    /// The judges set no limit, but endless recursion must end before the memory does.
    const STACK_BYTES: [u64; 2] = [300 << 20, 1 << 30];

    const RLIMIT_DATA: c_int = 2;
    const RLIMIT_STACK: c_int = 3;
    const RLIMIT_CORE: c_int = 4;
    const RLIMIT_AS: c_int = if IS_LINUX { 9 } else { 5 };
    const RUSAGE_CHILDREN: c_int = -1;
    const WNOHANG: c_int = 1;
    const SIGKILL: c_int = 9;
    const SIGCHLD: c_int = if IS_LINUX { 17 } else { 20 };
    const SIGHUP_INT_QUIT_TERM: [c_int; 4] = [1, 2, 3, 15];
    const SIG_DFL: usize = 0;
    const SIG_IGN: usize = 1;

    unsafe extern "C" {
        fn getrlimit(resource: c_int, soft_and_hard: &mut [u64; 2]) -> c_int;
        fn setrlimit(resource: c_int, soft_and_hard: &[u64; 2]) -> c_int;
        fn getrusage(who: c_int, usage: &mut [i64; 18]) -> c_int;
        fn signal(signal: c_int, action: usize) -> usize;
        fn waitpid(process: c_int, status: &mut c_int, options: c_int) -> c_int;
        fn execv(path: *const c_char, arguments: *const *const c_char) -> c_int;
        #[link_name = "kill"]
        safe fn send(process: c_int, signal: c_int) -> c_int;
        #[cfg(target_os = "linux")]
        fn prctl(option: c_int, ...) -> c_int;
    }

    /// Ctrl-C and a kill of our own group then do not reach it.
    pub fn give_own_group(command: &mut Command) {
        command.process_group(0);
    }

    /// Starts a solution with a large stack and no core dump. From then on this process ignores
    /// requests to end, since it has to end the solution first.
    pub fn start(mut command: Command, limits: Limits) -> io::Result<Child> {
        set_soft_limit(RLIMIT_STACK, STACK_BYTES);
        set_soft_limit(RLIMIT_CORE, [0, 0]);
        give_own_group(&mut command);
        let words = [command.get_program()].into_iter().chain(command.get_args());
        let words = words.map(|word| CString::new(word.as_encoded_bytes()));
        let words: Vec<CString> = words.collect::<Result<_, _>>()?;
        let list: Vec<usize> = words.iter().map(|word| word.as_ptr() as usize).chain([0]).collect();
        let is_path = words[0].as_bytes().contains(&b'/');
        // SAFETY: no handler is installed. The closure runs between fork and exec, and makes only
        // system calls. `list` ends in a null pointer, and the `words` outlive the fork.
        unsafe {
            signal(SIGCHLD, SIG_DFL);
            #[cfg(target_os = "linux")]
            prctl(36 /* PR_SET_CHILD_SUBREAPER: orphans become our children */, 1usize);
            // With a closure std forks, and the child is charged only the pages that were copied.
            command.pre_exec(move || {
                #[cfg(target_os = "linux")]
                prctl(1 /* PR_SET_PDEATHSIG */, SIGKILL as usize);
                if let Some([data, addresses]) = limits.memory {
                    // The address space now bounds the stack. Any other limit on that would also
                    // be the size of each thread's stack, which counts as data.
                    set_soft_limit(RLIMIT_STACK, [u64::MAX; 2]);
                    set_soft_limit(RLIMIT_DATA, [0, data]);
                    set_soft_limit(RLIMIT_AS, [0, addresses]);
                }
                #[cfg(target_os = "linux")]
                if let Some(filter) = limits.ban.and_then(crate::contest::process::ban::filter) {
                    prctl(38 /* PR_SET_NO_NEW_PRIVS */, 1usize, 0usize, 0usize, 0usize);
                    // `sock_fprog` is a length and a pointer, and both processors are little-endian.
                    prctl(
                        22, /* PR_SET_SECCOMP */
                        2usize,
                        &[filter.len(), filter.as_ptr() as usize],
                    );
                }
                if !is_path {
                    return Ok(());
                }
                // std would hand a file that is no program to the shell.
                execv(ptr::with_exposed_provenance(list[0]), list.as_ptr().cast());
                Err(io::Error::last_os_error())
            });
            let child = command.spawn();
            SIGHUP_INT_QUIT_TERM.into_iter().for_each(|number| _ = signal(number, SIG_IGN));
            child
        }
    }

    /// Brings it within a range, as far as the hard limit allows.
    fn set_soft_limit(resource: c_int, [least, most]: [u64; 2]) {
        let mut limits = [0; 2];
        // SAFETY: `struct rlimit` is two 64-bit numbers.
        unsafe {
            if HAS_KNOWN_LAYOUT && getrlimit(resource, &mut limits) == 0 {
                setrlimit(resource, &[limits[0].clamp(least, most).min(limits[1]), limits[1]]);
            }
        }
    }

    pub fn kill(process: u32) {
        send(process as c_int, SIGKILL);
    }

    pub fn kill_group(leader: u32) {
        send(-(leader as c_int), SIGKILL);
    }

    /// Collects the children that have ended, and says whether any is left.
    pub fn reap_children() -> bool {
        // SAFETY: the status goes to a local number.
        let mut results = std::iter::repeat_with(|| unsafe { waitpid(-1, &mut 0, WNOHANG) });
        results.find(|&process| process <= 0) == Some(0)
    }

    /// Of all children that have been collected.
    pub fn usage_of_children() -> Option<Usage> {
        let mut usage = [0; 18];
        // SAFETY: `struct rusage` is two times of 16 bytes and fourteen 64-bit numbers.
        let is_measured =
            HAS_KNOWN_LAYOUT && unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } == 0;
        // On macOS the microseconds have 32 bits, and the peak is in bytes.
        let time = |at: usize| Duration::new(usage[at] as u64, 1000 * usage[at + 1] as u32);
        let peak_bytes = usage[4] as u64 * if IS_LINUX { 1024 } else { 1 };
        is_measured.then(|| Usage { cpu: time(0) + time(2), peak_bytes })
    }
}

/// Here only the solution's own process is killed, and nothing is measured.
#[cfg(not(unix))]
mod other {
    use std::process::{Child, Command};

    use crate::contest::process::message::{Limits, Usage};

    pub fn give_own_group(_: &mut Command) {}

    pub fn start(mut command: Command, _: Limits) -> std::io::Result<Child> {
        command.spawn()
    }

    pub fn kill(_: u32) {}

    pub fn kill_group(_: u32) {}

    pub fn reap_children() -> bool {
        false
    }

    pub fn usage_of_children() -> Option<Usage> {
        None
    }
}
