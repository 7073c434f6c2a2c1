//! The Python exception for each error of the library.

use std::fmt::Display;
use std::io;

use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError, PyValueError};
use queenside::formats::queens::WriteError;
use queenside::{Stopped, journal, pieces, queens, regions};

/// An error that is not always the fault of the input.
pub trait Raise {
    fn raise(self) -> PyErr;
}

pub fn bad_input(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

impl Raise for queens::Error {
    fn raise(self) -> PyErr {
        let message = self.to_string();
        match self {
            Self::Stopped(Stopped::TimedOut) => PyTimeoutError::new_err(message),
            Self::OutOfMemory { .. } | Self::Stopped(Stopped::OutOfMemory) => {
                PyMemoryError::new_err(message)
            }
            Self::Stopped(_) | Self::GaveUp | Self::Unverified | Self::FailedCheck { .. } => {
                PyRuntimeError::new_err(message)
            }
            _ => bad_input(message),
        }
    }
}

impl Raise for journal::Error {
    fn raise(self) -> PyErr {
        match self {
            Self::Queens(error) => error.raise(),
            // PyO3 picks the subclass of OSError by the kind.
            Self::Io { ref cause, .. } => io::Error::new(cause.kind(), self.to_string()).into(),
            _ => bad_input(self),
        }
    }
}

impl Raise for regions::Error {
    fn raise(self) -> PyErr {
        match self {
            Self::Queens(error) => error.raise(),
            _ => bad_input(self),
        }
    }
}

impl Raise for pieces::Error {
    fn raise(self) -> PyErr {
        match self {
            Self::Queens(error) => error.raise(),
            Self::OutOfReach { .. } => PyMemoryError::new_err(self.to_string()),
            _ => bad_input(self),
        }
    }
}

impl Raise for WriteError {
    fn raise(self) -> PyErr {
        match self {
            Self::Queens(error) => error.raise(),
            Self::Pieces(error) => error.raise(),
            _ => bad_input(self),
        }
    }
}
