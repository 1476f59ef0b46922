//! The library's `Deal`.

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use puyo::numbers;
use pyo3::prelude::*;

use crate::errors::{convert, parse};

const PAIRS: usize = 128;

/// One of the 65,536 sequences of pairs in Puyo Puyo eSports, by the number that players know it by.
#[pyclass(frozen, eq, hash, module = "puyo")]
#[derive(PartialEq, Hash)]
pub struct Deal(puyo::Deal);

#[pymethods]
impl Deal {
    #[new]
    fn new(number: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(puyo::Deal::new(convert(number, "a deal", "a whole number from 0 to 65535")?)))
    }

    /// From 0 to 65535.
    #[getter]
    fn number(&self) -> u16 {
        self.0.number()
    }

    /// The pair in this place, from 0, such as "RB". After 128 pairs the deal starts again.
    fn pair(&self, index: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.0.pair(convert(index, "index", "a whole number from 0")?).to_string())
    }

    /// Whether its first pairs have a pattern such as "AB AB".
    fn has_opening(&self, opening: &str) -> PyResult<bool> {
        Ok(self.0.has_opening(&parse(opening)?))
    }

    /// The pairs as a uint8 array of 128×2: the axis, then the child.
    fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        PyArray1::from_iter(py, (0..PAIRS).flat_map(|index| numbers::of_pair(self.0.pair(index)))).reshape([PAIRS, 2])
    }

    fn __getnewargs__(&self) -> (u16,) {
        (self.0.number(),)
    }

    fn __repr__(&self) -> String {
        format!("{:?}", self.0)
    }
}
