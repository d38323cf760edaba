use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The search stopped at a limit, with nothing proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unknown;

/// Asked now and then whether to give up, so that the solver itself needs no clock.
pub(crate) type Interrupt = Arc<dyn Fn() -> bool + Send + Sync>;

/// How much work one question may take.
#[derive(Clone)]
pub(crate) struct Limits {
    /// Positions visited. Unlike a time limit, it gives the same result on every machine.
    pub positions: u64,
    pub interrupt: Option<Interrupt>,
}

impl Limits {
    /// The usual limits, and a stop as soon as the flag is raised.
    pub(crate) fn until(flag: &Arc<AtomicBool>) -> Self {
        let flag = Arc::clone(flag);
        Self { interrupt: Some(Arc::new(move || flag.load(Ordering::Relaxed))), ..Self::default() }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(|stop| stop())
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { positions: 2_000_000, interrupt: None }
    }
}

/// What is left of the limits during one question.
pub(super) struct Budget<'a> {
    limits: &'a Limits,
    spent: u64,
}

impl<'a> Budget<'a> {
    pub(super) const fn new(limits: &'a Limits) -> Self {
        Self { limits, spent: 0 }
    }

    pub(super) const fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn spend(&mut self) -> Result<(), Unknown> {
        if self.spent >= self.limits.positions
            || (self.spent.is_multiple_of(256) && self.limits.is_interrupted())
        {
            return Err(Unknown);
        }
        self.spent += 1;
        Ok(())
    }
}
