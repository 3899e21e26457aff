//! Where on the map a card covers least.

use super::gesture::Spot;

/// In pixels: from a token's centre to a card, and the height of a short card.
const MARGIN: f64 = 34.0;
const SHORT: f64 = 210.0;

/// A corner of the window, and the room that a card has there, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clearing {
    pub is_right: bool,
    pub is_low: bool,
    pub size: [f64; 2],
}

impl Clearing {
    /// It covers none of those that must be seen, and as few of the others as it can. Then it is near the last of them.
    pub fn find(window: [f64; 2], must_be_seen: &[Spot], others: &[Spot], wanted_height: Option<f64>) -> Self {
        let width = if window[0] < 600.0 { window[0] } else { (window[0] * 0.36).max(410.0) };
        let corner = |(is_right, is_low): (bool, bool)| {
            let depths = |spots: &[Spot]| -> Vec<f64> {
                let in_line =
                    spots.iter().filter(|[x, _]| (if is_right { window[0] - x } else { *x }) < width + MARGIN);
                in_line
                    .map(|[_, y]| if is_low { window[1] - y } else { *y } - MARGIN)
                    .filter(|depth| *depth > -2.0 * MARGIN)
                    .collect()
            };
            let room = depths(must_be_seen).into_iter().fold(window[1], f64::min);
            let height = room.min(wanted_height.unwrap_or(SHORT));
            let covered = depths(others).into_iter().filter(|depth| *depth < height).count();
            let corner = [if is_right { window[0] } else { 0.0 }, if is_low { window[1] } else { 0.0 }];
            let far = must_be_seen.last().map_or(0.0, |[x, y]| (x - corner[0]).hypot(y - corner[1]));
            (
                (height as i32, -(covered as i32), -far as i32),
                Clearing { is_right, is_low, size: [width, room.max(SHORT * 0.7)] },
            )
        };
        let corners = [(false, true), (false, false), (true, true), (true, false)].map(corner);
        corners.into_iter().max_by_key(|corner| corner.0).expect("there are four").1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_on_a_tablet_keeps_clear_of_any_two_figures() {
        let window = [1000.0, 640.0];
        let spots: Vec<Spot> =
            (0..=10).flat_map(|x| (0..=8).map(move |y| [f64::from(x) * 100.0, f64::from(y) * 80.0])).collect();
        for pair in spots.iter().flat_map(|&one| spots.iter().map(move |&other| [one, other])) {
            let Clearing { is_right, is_low, size } = Clearing::find(window, &pair, &[], None);
            let is_covered = |[x, y]: Spot| {
                (if is_right { window[0] - x } else { x }) < size[0] + 15.0
                    && (if is_low { window[1] - y } else { y }) < size[1] + 15.0
            };
            assert!(size[1] >= SHORT && !pair.into_iter().any(is_covered), "{pair:?}");
        }
    }

    #[test]
    fn of_the_clear_corners_it_takes_the_emptiest() {
        let found = Clearing::find([1000.0, 640.0], &[[900.0, 50.0]], &[[50.0, 50.0], [900.0, 600.0]], None);
        assert_eq!((found.is_right, found.is_low), (false, true));
    }
}
