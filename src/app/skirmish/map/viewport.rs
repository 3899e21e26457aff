//! Which part of a map a window shows, and so where each point of it is.

use super::gesture::Spot;
use one_sitting::skirmish::{Inches, Point};
use serde::{Deserialize, Serialize};

/// How near to a token a finger must be, in pixels.
pub const TOUCH: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zoom {
    /// At 1 the whole map fits.
    pub times: f64,
    /// From the middle of the map to what is in the middle of the window, in inches east and south.
    offset: [f64; 2],
}

impl Default for Zoom {
    fn default() -> Self {
        Zoom { times: 1.0, offset: [0.0; 2] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In pixels.
    pub window: [f64; 2],
    pub map: [Inches; 2],
    /// Whether the map lies with north to the left, if it is much larger that way.
    pub may_turn: bool,
    pub zoom: Zoom,
}

impl Viewport {
    fn fit(self, [across, down]: [usize; 2]) -> f64 {
        (self.window[0] / self.map[across].get()).min(self.window[1] / self.map[down].get())
    }

    pub fn is_turned(self) -> bool {
        self.may_turn && self.fit([1, 0]) > 1.1 * self.fit([0, 1])
    }

    /// Enough to show about a foot of a large map.
    pub fn most_zoom(self) -> f64 {
        (self.map[0].max(self.map[1]).get() / 12.0).max(4.0)
    }

    /// In pixels to an inch.
    pub fn scale(self) -> f64 {
        (self.fit(if self.is_turned() { [1, 0] } else { [0, 1] }) * self.zoom.times).max(0.1)
    }

    /// How much of the map a token covers. It is large enough to tap, and shrinks to its base as the map grows.
    pub fn token(self) -> Inches {
        // A whole base would be huge in a small room.
        let least = (self.map[0].max(self.map[1]).get() / 16.0).min(1.1);
        ((self.window[0].min(self.window[1]) / 21.0).max(29.0) / self.scale()).clamp(least, 2.8).into()
    }

    /// How far east and south a way on the screen goes.
    pub fn inches(self, [right, down]: [f64; 2]) -> [f64; 2] {
        if self.is_turned() { [-down, right] } else { [right, down] }.map(|pixels| pixels / self.scale())
    }

    /// From the middle of the window, in inches east and south.
    fn way_to(self, spot: Spot) -> [f64; 2] {
        self.inches([0, 1].map(|axis| spot[axis] - self.window[axis] / 2.0))
    }

    pub fn point(self, spot: Spot) -> Point {
        let [x, y] = [0, 1].map(|axis| self.map[axis].get() / 2.0 + self.zoom.offset[axis] + self.way_to(spot)[axis]);
        Point::new(x, y)
    }

    /// Where the middle of the map is.
    pub fn middle(self) -> Spot {
        self.spot_at([0.0; 2])
    }

    fn spot_at(self, from_the_middle: [f64; 2]) -> Spot {
        let [east, south] = [0, 1].map(|axis| (from_the_middle[axis] - self.zoom.offset[axis]) * self.scale());
        let [right, down] = if self.is_turned() { [south, -east] } else { [east, south] };
        [self.window[0] / 2.0 + right, self.window[1] / 2.0 + down]
    }

    pub fn spot(self, point: Point) -> Spot {
        self.spot_at([point.x().get() - self.map[0].get() / 2.0, point.y().get() - self.map[1].get() / 2.0])
    }

    /// So many times closer, with what was at one spot now at another. The whole map stays in the middle.
    pub fn carried(self, [from, to]: [Spot; 2], times: f64) -> Zoom {
        let after = Viewport {
            zoom: Zoom { times: (self.zoom.times * times).clamp(1.0, self.most_zoom()), ..self.zoom },
            ..self
        };
        let offset = [0, 1].map(|axis| {
            let slack = self.map[axis].get() / 2.0 * (4.0 * (after.zoom.times - 1.0)).min(1.0);
            (self.zoom.offset[axis] + self.way_to(from)[axis] - after.way_to(to)[axis]).clamp(-slack, slack)
        });
        Zoom { offset, ..after.zoom }
    }

    /// With a point in the middle, if it is out of sight.
    pub fn showing(self, point: Point) -> Zoom {
        let spot = self.spot(point);
        let is_in_sight = [0, 1].iter().all(|&axis| (TOUCH..=self.window[axis] - TOUCH).contains(&spot[axis]));
        if is_in_sight { self.zoom } else { self.carried([spot, self.window.map(|side| side / 2.0)], 1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn viewports() -> [Viewport; 2] {
        [[960.0, 720.0], [720.0, 960.0]].map(|window| Viewport {
            window,
            map: [48.into(), 36.into()],
            may_turn: true,
            zoom: Zoom::default(),
        })
    }

    #[test]
    fn a_map_fills_its_window_either_way_up() {
        let [wide, tall] = viewports();
        assert_eq!([wide.scale(), tall.scale()], [20.0; 2]);
        assert_eq!([wide, tall].map(|it| it.spot(Point::new(0.0, 0.0))), [[0.0, 0.0], [0.0, 960.0]]);
    }

    #[test]
    fn what_is_between_two_fingers_goes_with_them() {
        for before in viewports() {
            let (from, to) = ([200.0, 300.0], [420.0, 260.0]);
            let after = Viewport { zoom: before.carried([from, to], 2.5), ..before };
            assert_eq!((after.point(to), after.scale()), (before.point(from), 50.0));
            assert_eq!(after.carried([to, to], 0.1), Zoom::default());
        }
    }

    #[test]
    fn only_a_point_that_is_out_of_sight_moves_the_map() {
        for whole in viewports() {
            let close = Viewport { zoom: whole.carried([[0.0; 2]; 2], 3.0), ..whole };
            assert_eq!(close.showing(close.point([100.0, 100.0])), close.zoom);
            let far = whole.point([700.0, 700.0]);
            assert_eq!(Viewport { zoom: close.showing(far), ..close }.point(whole.middle()), far);
        }
    }
}
