use std::io::{self, BufRead, Read};

/// Reads a line, and drops whatever is past `longest` bytes of it. `None` at the end of input.
pub(crate) fn read_line(input: &mut dyn BufRead, longest: u64) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(longest).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == longest && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}
