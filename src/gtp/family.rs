//! A program and all that it starts, none of which outlives us, however we end.

use std::io;
use std::process::{Child, Command};

pub(super) struct Family {
    pub child: Child,
    /// It leads the process group, and kills all of it once its input closes, as it does if we die.
    #[cfg(unix)]
    warden: Child,
    /// Windows kills all that is in it when its handle closes.
    #[cfg(windows)]
    _job: win32job::Job,
}

impl Family {
    #[cfg(unix)]
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut warden = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        match command.process_group(warden.id().cast_signed()).spawn() {
            Ok(child) => Ok(Self { child, warden }),
            Err(error) => warden.wait().and(Err(error)),
        }
    }

    #[cfg(windows)]
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let family = Self { child: command.spawn()?, _job: job };
        family._job.assign_process(family.child.as_raw_handle() as isize)?;
        Ok(family)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        // Waiting closes its input first.
        #[cfg(unix)]
        let _ = self.warden.wait();
    }
}
