//! The cache, for the commands that run programs.

use crate::failure::Result;
use crate::{cache, languages};

/// Tends the cache when it is dropped, and the user has what they were waiting for.
pub struct OpenCache(());

impl OpenCache {
    pub fn new(is_wanted: bool) -> Result<Self> {
        cache::open(is_wanted).map(Self)
    }

    pub fn tend(&self) {
        cache::trim();
        languages::precompile_in_background();
    }
}

impl Drop for OpenCache {
    fn drop(&mut self) {
        self.tend();
    }
}
