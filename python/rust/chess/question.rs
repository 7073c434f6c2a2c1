//! What `captures` and `attacks` ask of a position. Finding the answer needs no GIL.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyTuple};
use queenside::board::{Position, Square};
use queenside::captures::{self, Attacks, Capture, attacks};

use super::names;

#[pyclass(frozen, from_py_object, module = "queenside._native")]
#[derive(Clone, Copy)]
pub struct Question(Wanted);

#[derive(Clone, Copy)]
enum Wanted {
    Captures { pseudo_legal: bool, uci: bool },
    AttacksOn(Square),
    AllAttacks,
}

pub enum Answer {
    Captures(Vec<Capture>),
    AttacksOn(Attacks),
    AllAttacks(Vec<Attacks>),
}

#[pymethods]
impl Question {
    #[staticmethod]
    fn captures(pseudo_legal: bool, uci: bool) -> Self {
        Self(Wanted::Captures { pseudo_legal, uci })
    }

    #[staticmethod]
    fn attacks(square: Option<&str>) -> PyResult<Self> {
        let square = square.map(names::read_square).transpose()?;
        Ok(Self(square.map_or(Wanted::AllAttacks, Wanted::AttacksOn)))
    }
}

impl Question {
    pub fn answer(self, position: &Position) -> Answer {
        match self.0 {
            Wanted::Captures { pseudo_legal, uci } => {
                let found = match pseudo_legal {
                    true => captures::pseudo_legal_captures(position),
                    false => captures::legal_captures(position),
                };
                Answer::Captures(if uci { found.uci().collect() } else { found.collect() })
            }
            Wanted::AttacksOn(square) => Answer::AttacksOn(attacks(position, square)),
            Wanted::AllAttacks => {
                let occupied = position.board.occupied().iter();
                Answer::AllAttacks(occupied.map(|square| attacks(position, square)).collect())
            }
        }
    }
}

impl Answer {
    /// A list of names, an `Attacks`, or a dictionary of those.
    pub fn into_object(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        match self {
            Self::Captures(all) => {
                let names = all.into_iter().map(|capture| names::capture(py, capture));
                PyList::new(py, names).map(Bound::into_any)
            }
            Self::AttacksOn(found) => attacks_object(py, &found),
            Self::AllAttacks(all) => {
                let by_square = PyDict::new(py);
                for found in &all {
                    by_square
                        .set_item(names::square(py, found.square), attacks_object(py, found)?)?;
                }
                Ok(by_square.into_any())
            }
        }
    }
}

/// Python's `Attacks`, made as `pickle` makes it. A frozen dataclass has a slow `__init__`.
fn attacks_object<'py>(py: Python<'py>, found: &Attacks) -> PyResult<Bound<'py, PyAny>> {
    static BLANK: PyOnceLock<(Py<PyAny>, Py<PyTuple>)> = PyOnceLock::new();
    let (new, arguments) = BLANK.get_or_try_init(py, || {
        let class = py.import("queenside")?.getattr("Attacks")?;
        PyResult::Ok((class.getattr("__new__")?.unbind(), PyTuple::new(py, [class])?.unbind()))
    })?;
    let object = new.bind(py).call1(arguments.bind(py))?;
    let fields = object.getattr(intern!(py, "__dict__"))?.cast_into::<PyDict>()?;
    let pinned_by = found.pinned_by.map(|square| names::square(py, square));
    fields.set_item(intern!(py, "square"), names::square(py, found.square))?;
    fields.set_item(intern!(py, "piece"), found.piece.map(|piece| names::piece(py, piece)))?;
    fields.set_item(intern!(py, "white"), names::squares(py, found.white)?)?;
    fields.set_item(intern!(py, "black"), names::squares(py, found.black)?)?;
    fields.set_item(intern!(py, "xray"), names::squares(py, found.xray)?)?;
    fields.set_item(intern!(py, "pinned_by"), pinned_by)?;
    fields.set_item(intern!(py, "pins"), names::squares(py, found.pins)?)?;
    fields.set_item(intern!(py, "hanging"), found.hanging)?;
    fields.set_item(intern!(py, "en_passant"), names::squares(py, found.en_passant)?)?;
    Ok(object)
}
