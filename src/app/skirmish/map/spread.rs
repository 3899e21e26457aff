//! Tokens are drawn larger than their bases, so those that stand close are eased apart until each can be tapped.

use one_sitting::skirmish::{Inches, Point};

const PASSES: usize = 12;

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
}
