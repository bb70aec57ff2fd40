//! The seccomp filter that keeps a solution from starting a thread. DMOJ sets `RLIMIT_NPROC`, but that
//! does not hold root, and would stop a wrapper too.

use super::message::Ban;

/// Linux's `sock_filter`: what to do, how many to skip if a test holds and if not, and a number.
#[repr(C)]
pub struct Instruction(u16, u8, u8, u32);

const LOAD: u16 = 0x20;
const IF_EQUAL: u16 = 0x15;
const IF_ANY_BIT: u16 = 0x45;
const RETURN: u16 = 0x06;
const KILL: u32 = 0x8000_0000;
const FAIL_WITH: u32 = 0x5_0000;
const ALLOW: u32 = 0x7fff_0000;
const CLONE_THREAD: u32 = 0x1_0000;
const EAGAIN: u32 = 11;
const ENOSYS: u32 = 38;

/// `None` on a processor whose system calls are not known.
pub fn filter(Ban { on_processes, is_fatal }: Ban) -> Option<[Instruction; 11]> {
    let [clone, fork, vfork, clone3] = match std::env::consts::ARCH {
        "x86_64" => [56, 57, 58, 435],
        "aarch64" => [220, u32::MAX, u32::MAX, 435],
        _ => return None,
    };
    let refuse = if is_fatal { KILL } else { FAIL_WITH | EAGAIN };
    Some([
        Instruction(LOAD, 0, 0, 0),
        // A filter cannot see the flags of `clone3`, so the C library must fall back on `clone`.
        Instruction(IF_EQUAL, 0, 1, clone3),
        Instruction(RETURN, 0, 0, FAIL_WITH | ENOSYS),
        Instruction(IF_EQUAL, 4, 0, fork),
        Instruction(IF_EQUAL, 3, 0, vfork),
        Instruction(IF_EQUAL, 0, 4, clone),
        Instruction(LOAD, 0, 0, 16),
        Instruction(IF_ANY_BIT, 1, 0, CLONE_THREAD),
        Instruction(RETURN, 0, 0, if on_processes { refuse } else { ALLOW }),
        Instruction(RETURN, 0, 0, refuse),
        Instruction(RETURN, 0, 0, ALLOW),
    ])
}
