mod courses;
mod folders;
mod rendering;

use crate::fault::Fault;

/// Each as its line, its severity and its message.
fn told(faults: &[Fault]) -> Vec<String> {
    let told = |Fault { severity, place, flaw }: &Fault| {
        format!("{} {severity}: {}", place.line(), flaw.message)
    };
    faults.iter().map(told).collect()
}
