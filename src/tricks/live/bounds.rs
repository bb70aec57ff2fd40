//! What is known of a value before a search has finished.

/// A player takes at least `low` tricks and at most `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// He is sure of these.
    pub low: u8,
    /// He cannot take more.
    pub high: u8,
}

impl Bounds {
    /// Whether he takes `target` tricks, if these bounds tell.
    #[inline(always)]
    pub(crate) fn decide(self, target: u8) -> Option<bool> {
        (self.low >= target || self.high < target).then_some(self.low >= target)
    }

    /// With the knowledge of whether he takes `target` tricks.
    #[inline(always)]
    pub(crate) fn learning(self, target: u8, takes: bool) -> Self {
        if takes { Self { low: target, ..self } } else { Self { high: target - 1, ..self } }
    }
}
