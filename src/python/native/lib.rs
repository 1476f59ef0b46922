//! The native half of the Python module. `puyo/_native.pyi` has its types, and `puyo/` the names that users see.

mod batch;
mod deal;
mod errors;
mod games;
mod options;
mod position;
mod scene;
mod searches;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::batch::{afterstates, simulate_batch};
    #[pymodule_export]
    use crate::deal::Deal;
    #[pymodule_export]
    use crate::games::Games;
    #[pymodule_export]
    use crate::position::{Chain, Position};
    #[pymodule_export]
    use crate::scene::Scene;
    #[pymodule_export]
    use crate::searches::Solutions;

    #[pymodule_init]
    fn add_placements(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let names = crate::position::PLACEMENTS.map(|placement| placement.to_string());
        module.add("PLACEMENTS", pyo3::types::PyTuple::new(module.py(), names)?)
    }
}
