//! Things set clockwise round a table.

use crate::app::widgets::each;
use leptos::prelude::*;

/// They go along the top, down the right, back along the bottom, up the left.
pub fn ring(places: Vec<AnyView>) -> AnyView {
    let columns = places.len() / 2 - 1;
    let place = |(at, content): (usize, AnyView)| {
        let (row, column) = match at {
            at if at < columns => (1, at + 1),
            at if at == columns => (2, columns),
            at if at <= 2 * columns => (3, 2 * columns + 1 - at),
            _ => (2, 1),
        };
        view! { <li class=format!("row-{row} column-{column}")>{content}</li> }
    };
    view! { <ol class=format!("ring columns-{columns}")>{each(places.into_iter().enumerate(), place)}</ol> }.into_any()
}
