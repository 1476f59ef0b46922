//! How the app says no. A refusal is an error whose message the person is shown.

use crate::Error;
use crate::words::Message;

pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! bail {
    ($message:expr) => {
        return Err($crate::Error::unsupported($message))
    };
}

macro_rules! ensure {
    ($condition:expr, $message:expr $(,)?) => {
        if !$condition {
            $crate::app::refusal::bail!($message);
        }
    };
}

pub(super) use {bail, ensure};

pub(super) trait OrRefuse<T> {
    fn or_refuse(self, message: Message) -> Result<T>;
}

impl<T> OrRefuse<T> for Option<T> {
    fn or_refuse(self, message: Message) -> Result<T> {
        self.ok_or_else(|| Error::unsupported(message))
    }
}
