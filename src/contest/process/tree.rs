//! The processes that this one has started, as Linux lists them. Elsewhere there are none.

use std::time::Duration;
use std::{fs, process};

/// The unit of time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// Each child, grandchild and so on, with its processor time and that of its ended children.
pub fn descendants() -> Vec<(u32, Duration)> {
    let folders = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut others: Vec<_> =
        folders.filter_map(|folder| describe(folder.file_name().to_str()?.parse().ok()?)).collect();
    let mut found = vec![(process::id(), Duration::ZERO)];
    let mut next = 0;
    while let Some(&(ancestor, _)) = found.get(next) {
        let children = others.extract_if(.., |&mut (parent, _)| parent == ancestor);
        found.extend(children.map(|(_, child)| child));
        next += 1;
    }
    found.split_off(1)
}

/// Its parent, and its item for [`descendants`].
fn describe(process: u32) -> Option<(u32, (u32, Duration))> {
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    // The fields follow the program's name, which may hold any bytes.
    let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let field = |at| fields.split_whitespace().nth(at)?.parse::<u32>().ok();
    let times = (11..15).map(|at| Some(TICK * field(at)?));
    Some((field(1)?, (process, times.sum::<Option<_>>()?)))
}
