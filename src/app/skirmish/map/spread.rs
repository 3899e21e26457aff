//! Tokens are drawn larger than their bases. Those that stand close are eased apart, and their names make way.

use one_sitting::skirmish::{Inches, Point};

const PASSES: usize = 12;
/// In tokens' widths, as `tokens::disc` draws them: how far from its token a name is, and half a line and a letter.
const NAME_DROP: f64 = 0.875;
const HALF_A_LINE: f64 = 0.22;
const HALF_A_LETTER: f64 = 0.15;
const HALF_A_TOKEN: f64 = 0.4;

/// Where tokens of a width are drawn.
pub fn spread(places: &[Point], width: Inches) -> Vec<Point> {
    let gap = width.get() * 0.95;
    let mut places: Vec<[f64; 2]> = places.iter().map(|at| [at.x().get(), at.y().get()]).collect();
    for _ in 0..PASSES {
        let before = places.clone();
        for (one, other) in (0..places.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let way = [0, 1].map(|axis| places[other][axis] - places[one][axis]);
            let squared = way[0] * way[0] + way[1] * way[1];
            if squared < gap * gap * 0.98 {
                let apart = squared.sqrt();
                let heading = if apart > 0.0 { way.map(|way| way / apart) } else { (one as f64).sin_cos().into() };
                let push = heading.map(|way| way * (gap - apart) / 2.0);
                places[one] = [0, 1].map(|axis| places[one][axis] - push[axis]);
                places[other] = [0, 1].map(|axis| places[other][axis] + push[axis]);
            }
        }
        if places == before {
            break;
        }
    }
    places.into_iter().map(|[x, y]| Point::new(x, y)).collect()
}

/// Where a token has its name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Named {
    #[default]
    Under,
    Over,
    Nowhere,
}

/// For each one, the first place where its name lies over no token and no earlier name.
pub fn name_places(named: &[(Point, String)], width: Inches, is_turned: bool) -> Vec<Named> {
    let on_screen = |at: Point| {
        let [x, y] = [at.x(), at.y()].map(|inches| inches.get() / width.get());
        if is_turned { [y, -x] } else { [x, y] }
    };
    // Each is a middle and half a size.
    let mut taken: Vec<_> = named.iter().map(|it| (on_screen(it.0), [HALF_A_TOKEN; 2])).collect();
    let place = |(at, name): &(Point, String)| {
        if name.is_empty() {
            return Named::Under;
        }
        let ([x, y], half) = (on_screen(*at), [HALF_A_LETTER * name.chars().count() as f64, HALF_A_LINE]);
        let is_free = |middle: [f64; 2]| {
            taken
                .iter()
                .all(|it| [0, 1].iter().any(|&axis| (it.0[axis] - middle[axis]).abs() >= it.1[axis] + half[axis]))
        };
        let places = [(Named::Under, [x, y + NAME_DROP]), (Named::Over, [x, y - NAME_DROP])];
        let Some((named, middle)) = places.into_iter().find(|it| is_free(it.1)) else { return Named::Nowhere };
        taken.push((middle, half));
        named
    };
    named.iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_on_one_spot_are_parted_and_one_alone_stays() {
        let (heap, alone) = (Point::new(10.0, 10.0), Point::new(20.0, 10.0));
        let drawn = spread(&[heap, heap, heap, heap.shifted([1.0, 0.0]), alone], 2.into());
        for (at, one) in drawn.iter().enumerate() {
            assert!(drawn[..at].iter().all(|other| one.distance(*other).get() >= 1.7), "{drawn:?}");
        }
        assert_eq!(drawn[4], alone);
    }

    #[test]
    fn a_name_gives_way_to_a_token_under_it_and_to_an_earlier_name() {
        let at = |x, y, name: &str| (Point::new(x, y), name.to_owned());
        let in_a_row = [at(10.0, 10.0, "Quill"), at(12.5, 10.0, "Winterberg"), at(15.0, 10.0, "Ferreira")];
        assert_eq!(name_places(&in_a_row, 2.into(), false), [Named::Under, Named::Over, Named::Under]);
        let hemmed_in = [at(10.0, 10.0, "Quill"), at(10.0, 12.0, ""), at(10.0, 8.0, "")];
        assert_eq!(name_places(&hemmed_in, 2.into(), false)[0], Named::Nowhere);
        assert_eq!(name_places(&hemmed_in, 2.into(), true)[0], Named::Under);
    }
}
