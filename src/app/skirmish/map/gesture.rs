//! What fingers on the map mean. Only a finger that is lifted moves anything, so no interruption can.

/// In the window's pixels.
pub type Spot = [f64; 2];

/// A finger wanders this many pixels in a tap.
const WANDER: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    pub id: i32,
    pub at: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture<Piece> {
    None,
    /// With where the finger came down, and on what.
    Press(Finger, Option<Piece>),
    /// The same, and where it is now.
    Drag(Finger, Spot, Piece),
    Pan(Finger, Spot),
    /// With where the fingers were as the second came down, and where they are.
    Pinch([Spot; 2], [Finger; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step<Piece> {
    Tap(Option<Piece>, Spot),
    /// With where the drag began, and where it is.
    Hover(Piece, [Spot; 2]),
    Drop(Piece, [Spot; 2]),
    /// It has been brought back to where it began.
    Return(Piece),
    /// The ground goes from one spot to another and grows so many times, since the last finger came down.
    Carry([Spot; 2], f64),
    LetGo,
}

fn apart(one: Spot, other: Spot) -> f64 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

fn between([one, other]: [Spot; 2]) -> Spot {
    [0, 1].map(|axis| one[axis].midpoint(other[axis]))
}

impl<Piece: Copy> Gesture<Piece> {
    /// A first finger always starts afresh, in case the end of the last gesture never came.
    pub fn start(&mut self, finger: Finger, is_first: bool, on: Option<Piece>) -> Step<Piece> {
        *self = match *self {
            _ if is_first => Gesture::Press(finger, on),
            Gesture::Press(first, _) => Gesture::Pinch([first.at, finger.at], [first, finger]),
            Gesture::Drag(first, at, _) | Gesture::Pan(first, at) => {
                Gesture::Pinch([at, finger.at], [Finger { at, ..first }, finger])
            }
            Gesture::None | Gesture::Pinch(..) => Gesture::None,
        };
        Step::LetGo
    }

    pub fn moved(&mut self, finger: Finger) -> Option<Step<Piece>> {
        match self {
            &mut Gesture::Press(start, on) if start.id == finger.id && apart(start.at, finger.at) > WANDER => {
                *self = on.map_or(Gesture::Pan(start, start.at), |piece| Gesture::Drag(start, start.at, piece));
                self.moved(finger)
            }
            Gesture::Drag(start, at, piece) if start.id == finger.id => {
                *at = finger.at;
                Some(Step::Hover(*piece, [start.at, finger.at]))
            }
            Gesture::Pan(start, at) if start.id == finger.id => {
                *at = finger.at;
                Some(Step::Carry([start.at, finger.at], 1.0))
            }
            Gesture::Pinch(from, fingers) => {
                *fingers.iter_mut().find(|it| it.id == finger.id)? = finger;
                let to = fingers.map(|it| it.at);
                Some(Step::Carry([*from, to].map(between), apart(to[0], to[1]) / apart(from[0], from[1]).max(1.0)))
            }
            _ => None,
        }
    }

    pub fn end(&mut self, finger: Finger) -> Step<Piece> {
        match std::mem::replace(self, Gesture::None) {
            Gesture::Press(start, on) if start.id == finger.id => Step::Tap(on, start.at),
            Gesture::Drag(start, _, piece) if start.id == finger.id => match apart(start.at, finger.at) > WANDER {
                true => Step::Drop(piece, [start.at, finger.at]),
                false => Step::Return(piece),
            },
            _ => Step::LetGo,
        }
    }

    pub fn cancel(&mut self) -> Step<Piece> {
        *self = Gesture::None;
        Step::LetGo
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PIECE: u8 = 3;

    fn finger(id: i32, x: f64) -> Finger {
        Finger { id, at: [x, 0.0] }
    }

    fn dragged_to(x: f64) -> Gesture<u8> {
        let mut gesture = Gesture::None;
        gesture.start(finger(1, 0.0), true, Some(PIECE));
        gesture.moved(finger(1, x));
        gesture
    }

    #[test]
    fn a_short_move_is_a_tap_and_a_longer_one_a_drag() {
        assert_eq!(dragged_to(5.0).end(finger(1, 5.0)), Step::Tap(Some(PIECE), [0.0, 0.0]));
        assert_eq!(dragged_to(50.0).end(finger(1, 60.0)), Step::Drop(PIECE, [[0.0, 0.0], [60.0, 0.0]]));
        assert_eq!(dragged_to(50.0).end(finger(1, 2.0)), Step::Return(PIECE));
    }

    #[test]
    fn a_second_finger_or_a_cancelled_touch_drops_nothing() {
        let (mut pinched, mut cancelled) = (dragged_to(50.0), dragged_to(50.0));
        pinched.start(finger(2, 100.0), false, Some(PIECE));
        assert_eq!(pinched.moved(finger(2, 200.0)), Some(Step::Carry([[75.0, 0.0], [125.0, 0.0]], 3.0)));
        cancelled.cancel();
        for mut gesture in [pinched, cancelled] {
            assert_eq!([1, 2].map(|id| gesture.end(finger(id, 80.0))), [Step::LetGo; 2]);
        }
    }
}
