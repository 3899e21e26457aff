//! The only code that touches the browser: storage, entropy, files, sharing and the wake lock.

pub mod device;
pub mod entropy;
pub mod storage;
