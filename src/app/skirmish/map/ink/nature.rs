//! Crowns of trees, puffs of smoke, and rocks.

use super::pen::{Patch, Place, jitter, pair, path, tenth};
use one_sitting::skirmish::{Point, Shape};
use std::f64::consts::TAU;

/// Between the trees of a wood. A shape no wider than twice this is one tree.
const SPACING: f64 = 17.0;

fn lobes([x, y]: Place, radius: f64, count: u8) -> String {
    let seed = x + 7.0 * y;
    let at = |lobe: u8| {
        let wobble = jitter(seed + f64::from(lobe % count));
        let (sin, cos) = (seed + TAU * (f64::from(lobe) + 0.2 * wobble) / f64::from(count)).sin_cos();
        pair([x + cos * radius * (0.86 + 0.06 * wobble), y + sin * radius * (0.86 + 0.06 * wobble)])
    };
    let bend = tenth(radius * 3.0 / f64::from(count));
    format!("M{}{}Z", at(0), (1..=count).map(|lobe| format!("A{bend} {bend} 0 0 1 {}", at(lobe))).collect::<String>())
}

/// Each with its radius, from north to south. They grow larger, so as never to be many more than `most`.
fn trunks(shape: &Shape, most: usize) -> Vec<(Place, f64)> {
    let frame = shape.frame();
    let ([width, height], centre) = (frame.size().map(|side| f64::from(side.tenths())), frame.centre());
    let (centre, span) = ([centre.x(), centre.y()].map(|at| f64::from(at.tenths())), width.hypot(height));
    let spacing = SPACING.max(span / (2.0 * most as f64).sqrt());
    let reach = (span / spacing / 1.7).ceil() as i32;
    let grid = (-reach..=reach).flat_map(|row| {
        (-reach..=reach).map(move |column| [f64::from(column) + f64::from(row % 2) / 2.0, f64::from(row) * 0.87])
    });
    let tree = |[across, down]: Place| {
        let seed = centre[0] + across * 31.0 + down * 57.0;
        let at = [
            centre[0] + (across + 0.2 * jitter(seed)) * spacing,
            centre[1] + (down + 0.2 * jitter(seed + 1.0)) * spacing,
        ];
        shape
            .is_within(Point::new(at[0] / 10.0, at[1] / 10.0), -0.25)
            .then_some((at, spacing * (0.64 + 0.1 * jitter(seed + 2.0))))
    };
    match width.max(height) <= 2.0 * SPACING {
        true => vec![(centre, (width + height) / 3.7)],
        false => grid.filter_map(tree).collect(),
    }
}

pub fn crowns(shape: &Shape, most: usize) -> String {
    let trunks = trunks(shape, most);
    let shadows: String = trunks.iter().map(|&(at, radius)| lobes(at, radius, 9)).collect();
    let crown = |&(at, radius): &(Place, f64)| {
        let top = lobes(at.map(|along| along - radius * 0.15), radius * 0.5, 6);
        path(if jitter(radius) > 0.2 { "crown dark" } else { "crown" }, &lobes(at, radius, 9)) + &path("top", &top)
    };
    path("cast", &shadows) + &trunks.iter().map(crown).collect::<String>()
}

/// Its faces meet at a peak, and those away from the light are shaded.
pub fn facets(patch: &Patch) -> String {
    let every = patch.corners.len().div_ceil(7).max(1);
    let corners: Vec<Place> = patch.corners.iter().copied().step_by(every).collect();
    let middle = [0, 1].map(|axis| corners.iter().map(|at| at[axis]).sum::<f64>() / corners.len() as f64);
    let face = |(at, &corner): (usize, &Place)| {
        let next = corners[(at + 1) % corners.len()];
        let [inner, inner_next] = [corner, next].map(|at| {
            [0, 1].map(|axis| middle[axis] - 1.0 + (at[axis] - middle[axis]) * (0.45 + 0.15 * jitter(at[0])))
        });
        let is_shaded = corner[0] + next[0] + corner[1] + next[1] > 2.0 * (middle[0] + middle[1]);
        path(
            if is_shaded { "shade fine" } else { "fine" },
            &format!("M{}Z", [corner, next, inner_next, inner].map(pair).join("L")),
        )
    };
    corners.iter().enumerate().map(face).collect()
}
