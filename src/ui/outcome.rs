//! What every page and dialog gives in each pass.

/// `T` names the answers. Whoever opened the page or the dialog decides where each leads, and where cancelling does.
#[must_use]
#[derive(Clone, Copy)]
pub enum Outcome<T = ()> {
    Open,
    /// By the back button, the cross, Cancel, Escape or a click outside.
    Cancelled,
    Done(T),
}

impl<T> Outcome<T> {
    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done(_))
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Open => Outcome::Open,
            Self::Cancelled => Outcome::Cancelled,
            Self::Done(answer) => Outcome::Done(convert(answer)),
        }
    }

    /// Cancels what is still open, if `is_cancelled`.
    pub fn or_cancelled(self, is_cancelled: bool) -> Self {
        match self {
            Self::Open if is_cancelled => Self::Cancelled,
            outcome => outcome,
        }
    }

    /// The answer, where cancelling counts as the answer `cancelled`. `None` while it is open.
    pub fn answer_or(self, cancelled: T) -> Option<T> {
        match self {
            Self::Open => None,
            Self::Cancelled => Some(cancelled),
            Self::Done(answer) => Some(answer),
        }
    }

    /// Empties the `Option` that holds the dialog, unless that is still open. Gives the answer.
    pub fn close<D>(self, dialog: &mut Option<D>) -> Option<T> {
        if !matches!(self, Self::Open) {
            *dialog = None;
        }
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }
}

/// With no answer it stays open.
impl<T> From<Option<T>> for Outcome<T> {
    fn from(answer: Option<T>) -> Self {
        answer.map_or(Self::Open, Self::Done)
    }
}
