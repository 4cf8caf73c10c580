//! What the tests of both games' solvers share.
