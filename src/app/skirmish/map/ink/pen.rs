//! Outlines as SVG paths, in tenths of an inch, and the coats that are put on them.

use one_sitting::skirmish::Shape;

pub type Place = [f64; 2];

/// From −1 to 1, and always the same for a seed.
pub fn jitter(seed: f64) -> f64 {
    ((seed * 12.9898).sin() * 43_758.545).fract()
}

pub fn pair(place: Place) -> String {
    let [x, y] = place.map(|along| (along * 10.0).round() as i32);
    format!("{x}e-1 {y}e-1")
}

/// Rounded, and without the standard library's large formatter of fractions.
pub fn tenth(number: f64) -> String {
    format!("{}e-1", (number * 10.0).round() as i32)
}

fn towards(from: Place, to: Place, most: f64) -> Place {
    let share = (most / (to[0] - from[0]).hypot(to[1] - from[1])).min(0.5);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub fn path(class: &str, course: &str) -> String {
    format!(r#"<path class="{class}" d="{course}"/>"#)
}

/// An area inside some corners, or a band along them.
#[derive(Clone)]
pub struct Patch {
    pub corners: Vec<Place>,
    /// A band's.
    pub width: Option<f64>,
    /// How far from each corner its curve begins.
    pub rounding: f64,
}

impl Patch {
    pub fn of(shape: &Shape) -> Self {
        let width = if let Shape::Line { thickness, .. } = shape { Some(thickness.tenths().into()) } else { None };
        let rounding = if matches!(shape, Shape::Oval(_)) { f64::MAX } else { 0.0 };
        Patch {
            corners: shape.corners().into_iter().map(|at| at.map(|inches| inches * 10.0)).collect(),
            width,
            rounding,
        }
    }

    /// A box becomes a band along its longer side.
    pub fn strip(shape: &Shape) -> Self {
        let patch = Patch::of(shape);
        let (Shape::Box(frame), &[a, b, c, d]) = (shape, &patch.corners[..]) else { return patch };
        let ([across, down], middle) = (frame.size(), |one, other| towards(one, other, f64::MAX));
        let corners = if across >= down { vec![middle(a, d), middle(b, c)] } else { vec![middle(a, b), middle(d, c)] };
        Patch { corners, width: Some(across.min(down).tenths().into()), ..patch }
    }

    pub fn rounded(self, rounding: f64) -> Self {
        Patch { rounding: self.rounding.max(rounding), ..self }
    }

    /// The corners before and after one. A band's ends have themselves.
    fn neighbours(&self, at: usize) -> [Place; 2] {
        let count = self.corners.len();
        match self.width {
            Some(_) => [at.saturating_sub(1), (at + 1).min(count - 1)],
            None => [(at + count - 1) % count, (at + 1) % count],
        }
        .map(|at| self.corners[at])
    }

    /// The same course, so far to its right. That is inwards, for one that runs clockwise.
    pub fn beside(&self, far: f64) -> Self {
        let moved = |(at, &[x, y]): (usize, &Place)| {
            let [before, after] = self.neighbours(at).map(|other| towards([x, y], other, 0.1));
            let angle = (after[1] - before[1]).atan2(after[0] - before[0]);
            [x - angle.sin() * far, y + angle.cos() * far]
        };
        Patch { corners: self.corners.iter().enumerate().map(moved).collect(), ..self.clone() }
    }

    /// The same area, so much smaller all round.
    pub fn inset(&self, far: f64) -> Self {
        let turn = |(at, [x, y]): (usize, &Place)| x * self.neighbours(at)[1][1] - y * self.neighbours(at)[1][0];
        self.beside(far.copysign(self.corners.iter().enumerate().map(turn).sum()))
    }

    pub fn course(&self) -> String {
        let corner = |(at, &place): (usize, &Place)| {
            let start = if at == 0 { "M" } else { "L" };
            if self.rounding == 0.0 {
                return format!("{start}{}", pair(place));
            }
            let [from, to] = self.neighbours(at).map(|other| pair(towards(place, other, self.rounding)));
            format!("{start}{from}Q{} {to}", pair(place))
        };
        self.corners.iter().enumerate().map(corner).collect::<String>() + if self.width.is_some() { "" } else { "Z" }
    }

    fn painted(&self, class: &str, paint: &str, spread: f64) -> String {
        let (fill, width) =
            (if self.width.is_some() { "none" } else { paint }, self.width.unwrap_or(0.0) + 2.0 * spread);
        let (course, width) = (self.course(), tenth(width.max(0.0)));
        format!(r#"<path class="{class}" d="{course}" fill="{fill}" stroke="{paint}" stroke-width="{width}"/>"#)
    }

    /// All of it and so much more, in the colour of a class.
    pub fn coat(&self, class: &str, spread: f64) -> String {
        self.painted(class, "currentColor", spread)
    }

    pub fn hatched(&self, pattern: &str) -> String {
        self.painted("", &format!("url(#{pattern})"), 0.0)
    }

    /// A line along its course.
    pub fn line(&self, class: &str, width: f64) -> String {
        format!(r#"<path class="line {class}" d="{}" stroke-width="{}"/>"#, self.course(), tenth(width))
    }
}
