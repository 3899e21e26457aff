//! What is built or driven. Each is drawn lying west to east about its centre, with its front to the east.

use super::pen::{pair, path, tenth};
use one_sitting::skirmish::Frame;

/// Half of its length, and half of its width.
type Half = [f64; 2];

/// Along the frame's longer side.
pub fn laid_in(frame: Frame, draw: impl Fn(Half) -> String) -> String {
    let ([across, down], centre) = (frame.size().map(|side| f64::from(side.tenths()) / 2.0), frame.centre());
    let (x, y, turn) = (centre.x().tenths(), centre.y().tenths(), frame.turn + if down > across { 90 } else { 0 });
    format!(r#"<g transform="translate({x} {y}) rotate({turn})">{}</g>"#, draw([across.max(down), across.min(down)]))
}

/// From west to east, and so far to each side.
fn block(class: &str, [west, east]: [f64; 2], side: f64, rounding: f64) -> String {
    let [x, y, width, height, rounding] =
        [west, -side, (east - west).max(0.0), (2.0 * side).max(0.0), rounding].map(tenth);
    format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{rounding}"/>"#)
}

fn through(corners: &[[f64; 2]]) -> String {
    format!("M{}", corners.iter().copied().map(pair).collect::<Vec<_>>().join("L"))
}

/// Lines across, about so far apart.
fn ribs([west, east]: [f64; 2], side: f64, apart: f64) -> String {
    let count = ((east - west) / apart).round().clamp(1.0, 60.0);
    let rib = |at: u8| west + (east - west) * f64::from(at) / count;
    path("fine", &(1..count as u8).map(rib).map(|x| through(&[[x, -side], [x, side]])).collect::<String>())
}

pub fn roof([long, wide]: Half, slates: &str) -> String {
    let ridge = long - wide * 0.8;
    let hips = [-1.0, 1.0].map(|end| through(&[[end * long, -wide], [end * ridge, 0.0], [end * long, wide]])).concat();
    let shaded = through(&[[-long, wide], [-ridge, 0.0], [ridge, 0.0], [long, -wide], [long, wide]]);
    let whole = through(&[[-long, -wide], [long, -wide], [long, wide], [-long, wide]]);
    let chimney = block("solid", [ridge * 0.5 - 2.0, ridge * 0.5 + 2.0], 2.0, 0.0);
    let lines = path("bold", &(hips + &through(&[[-ridge, 0.0], [ridge, 0.0]])));
    format!(
        r#"<path d="{whole}" fill="url(#{slates})"/>{}{lines}{}"#,
        path("shade", &shaded),
        if wide > 12.0 { &chimney } else { "" }
    )
}

pub fn lorry([long, wide]: Half) -> String {
    let cab = long - (wide * 1.5).min(long);
    let wheels = [-0.62, 0.66]
        .map(|along| block("solid", [long * along - wide * 0.35, long * along + wide * 0.35], wide + 0.8, 1.0));
    let bonnet = (cab + long * 1.2) / 2.2;
    [
        wheels.concat(),
        block("panelled", [cab, long], wide * 0.68, wide * 0.3),
        block("panelled", [cab, bonnet], wide * 0.88, wide * 0.2),
        block("glass", [bonnet - wide * 0.22, bonnet], wide * 0.72, 0.5),
        block("panelled", [-long, cab - 1.0], wide, 1.2),
        ribs([-long, cab - 1.0], wide, 8.0),
    ]
    .concat()
}

/// A short one is a wagon by itself.
pub fn train([long, wide]: Half) -> String {
    let count = (long / wide / 2.6).round().clamp(1.0, 30.0);
    let ends = |at: u8| [at, at + 1].map(|at| long * (1.0 - 2.0 * f64::from(at) / count));
    let wagon = |[east, west]: [f64; 2]| {
        block("panelled", [west, east - 3.0], wide, 1.0) + &ribs([west, east - 3.0], wide, 7.0)
    };
    if count == 1.0 {
        return block("solid", [-long - 1.5, long + 1.5], wide * 0.6, 0.0) + &wagon([long + 3.0, -long]);
    }
    let [front, back] = ends(0);
    let (cab, funnel) = (back + wide * 1.5, front - wide * 1.1);
    [
        block("solid", [-long, long], 1.2, 0.0),
        (1..count as u8).map(ends).map(wagon).collect(),
        block("solid", [back, front], wide * 0.92, 1.0),
        block("steel", [cab, front - 2.0], wide * 0.62, wide * 0.4),
        ribs([cab, front], wide * 0.62, 8.0),
        block("steel", [back, cab], wide, 1.5),
        block("solid", [funnel - wide * 0.35, funnel + wide * 0.35], wide * 0.35, wide),
    ]
    .concat()
}

pub fn hull([long, wide]: Half) -> String {
    let side = |wide: f64| format!("{} {} ", pair([long * 0.45, wide * 1.25]), pair([-long * 0.55, wide * 1.2]));
    let [bow, port, starboard] = [[long, 0.0], [-long, -wide * 0.55], [-long, wide * 0.55]].map(pair);
    let outline = format!("M{bow}C{}{starboard}V0M{bow}C{}{port}V0", side(wide), side(-wide));
    path("panelled", &outline) + &ribs([-long, long * 0.9], wide * 0.8, long * 0.6)
}

/// Planks, with a rail along each side.
pub fn deck([long, wide]: Half) -> String {
    let rail = |side: f64| {
        through(&[[-long - 2.0, side * 1.15], [-long + 2.0, side], [long - 2.0, side], [long + 2.0, side * 1.15]])
    };
    block("panelled", [-long, long], wide, 1.0)
        + &ribs([-long, long], wide, 4.0)
        + &path("heavy", &(rail(wide) + &rail(-wide)))
}

pub fn door([long, wide]: Half, is_open: bool) -> String {
    let leaf = (2.0 * long).min(16.0);
    let swing = format!("M{}A{} 0 0 1 {}", pair([-long, -leaf]), pair([leaf, leaf]), pair([leaf - long, 0.0]));
    block("sill", [-long, long], wide, 0.0)
        + &match is_open {
            true => path("fine", &swing) + &path("heavy", &through(&[[-long, 0.0], [-long, -leaf]])),
            false => block("panelled", [-long, long], wide.min(1.8), 0.0),
        }
}

pub fn window([long, wide]: Half) -> String {
    block("glass", [-long, long], wide.min(2.2), 0.0) + &path("fine", &through(&[[-long, 0.0], [long, 0.0]]))
}
