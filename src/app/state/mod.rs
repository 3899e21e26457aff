//! What the app knows, as signals. There is no markup here.

pub mod address;
pub mod content;
pub mod cover;
pub mod deleted;
pub mod dice_animation;
pub mod draft;
pub mod field_text;
pub mod language;
pub mod maps;
pub mod notices;
pub mod offline;
pub mod older;
pub mod open_game;
pub mod route;
pub mod saved;
pub mod settings;
pub mod sheets;
pub mod undo;
pub mod unsaved;
pub mod watched;
pub mod words;

/// An async function that gives a value. With the `split` feature, all that only it uses is a wasm file of its own.
macro_rules! on_demand {
    ($name:ident, $type:ty, $value:expr) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
    };
}
pub(super) use on_demand;
