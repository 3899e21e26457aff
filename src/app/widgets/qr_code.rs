//! An address as a QR code.

use super::svg;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// A denser code than this is hard to scan from a screen.
const LIMIT: usize = 1600;
/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// `None` for an address that is too long.
pub fn qr_code(address: &str, name: String) -> Option<AnyView> {
    let code = (address.len() <= LIMIT).then(|| QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok())??;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("{0} {0} {1} {1}", -QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
    let drawing = svg(&view_box, &format!(r#"<path d="{path}"/>"#));
    Some(view! { <span class="qr" role="img" aria-label=name inner_html=drawing></span> }.into_any())
}
