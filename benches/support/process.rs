/// A number from one of Linux's files on a process, such as its `VmHWM` in kB.
pub fn process_figure(status_file: &str, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(status_file).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1)?.parse().ok())
}
