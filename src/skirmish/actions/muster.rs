//! Putting figures on the table, and changing their sheets. Both can be done at any time.

use crate::dice::Die;
use crate::log::{Edition, Faces};
use crate::skirmish::figure::Base;
use crate::skirmish::figure::{Figure, FigureId, Flag, Score, Sheet, Side};
use crate::skirmish::scenario::{MAX_FIGURES, sheet_problems};
use crate::skirmish::state::{Done, Game, Purpose, Refusal, Roller, Subject};
use crate::text;
use std::cmp::Reverse;
use std::rc::Rc;

impl Game {
    /// The players from the most agile, which is how the book seats them.
    pub fn seating(&self) -> Vec<&Figure> {
        let mut seats: Vec<&Figure> = self.players().collect();
        seats.sort_by_key(|figure| Reverse(figure.sheet.agility));
        seats
    }

    fn is_sound(&self, sheet: &Sheet) -> Result<(), Refusal> {
        sheet_problems(sheet, "", &self.armoury)
            .first()
            .map_or(Ok(()), |problem| Err(Refusal::Unsound(problem.message.clone())))
    }

    fn is_name_free(&self, name: &str, except: Option<FigureId>) -> Result<(), Refusal> {
        let is_twin = |other: &Figure| {
            other.side == Side::Player && Some(other.id) != except && text::same_name(&other.sheet.name, name)
        };
        if self.figures().any(is_twin) { Err(Refusal::RepeatedName) } else { Ok(()) }
    }

    fn next_id(&self, adding: u8) -> Result<FigureId, Refusal> {
        let fits = self.figures.len() + usize::from(adding) <= MAX_FIGURES;
        fits.then_some(FigureId(self.figures.len() as u8)).ok_or(Refusal::TooManyFigures)
    }

    pub(crate) fn add_player(&mut self, sheet: Sheet) -> Result<(), Refusal> {
        self.is_sound(&sheet)?;
        self.is_name_free(&sheet.name, None)?;
        self.figures.push(Rc::new(Figure::new(self.next_id(1)?, Side::Player, Rc::new(sheet))));
        Ok(())
    }

    pub(crate) fn roll_player(&mut self, sheet: Sheet, roller: &mut Roller) -> Done {
        let id = self.next_id(1)?;
        self.add_player(sheet)?;
        roll_scores(Rc::make_mut(&mut self.figure_mut(id).sheet), id, roller.faces)
    }

    pub(crate) fn add_enemies(&mut self, sheet: &Sheet, count: u8, hidden: bool) -> Result<(), Refusal> {
        self.is_sound(sheet)?;
        let first = self.next_id(count)?.0;
        if count == 0 {
            return Err(Refusal::OutOfRange);
        }
        let sheet = Rc::new(sheet.clone());
        for offset in 0..count {
            let mut figure = Figure::new(FigureId(first + offset), Side::Enemy(self.next_base(hidden)), sheet.clone());
            (figure.batch, figure.is_alone) = (FigureId(first), count == 1);
            if hidden {
                figure.set(Flag::Hidden, self.turn);
            }
            self.figures.push(Rc::new(figure));
        }
        Ok(())
    }

    fn next_base(&mut self, is_hidden: bool) -> Base {
        if is_hidden && self.edition >= Edition::Fifth {
            self.letters_given += 1;
            return Base::Letter(self.letters_given - 1);
        }
        let numbered = self.figures().filter(|figure| matches!(figure.base(), Some(Base::Number(_))));
        Base::Number(numbered.count() as u8 + 1)
    }

    /// The enemies who take part, by the numbers on their bases.
    pub fn enemies(&self) -> Vec<&Figure> {
        let mut enemies: Vec<&Figure> =
            self.figures().filter(|figure| figure.side != Side::Player && !figure.is_left_out()).collect();
        enemies.sort_by_key(|figure| figure.base());
        enemies
    }

    /// A figure takes the next number as it first comes into sight, and keeps it.
    pub(crate) fn number_bases(&mut self) {
        if (Edition::Second..Edition::Fifth).contains(&self.edition) {
            self.number_bases_in_order_seen();
        }
        for id in self.ids() {
            if matches!(self.figure(id).base(), Some(Base::Letter(_))) && !self.figure(id).is(Flag::Hidden) {
                let base = self.next_base(false);
                self.figure_mut(id).side = Side::Enemy(base);
            }
        }
    }

    /// Before the fifth edition the hidden had numbers too.
    /// Those that the players have seen keep their numbers, any that have just come into sight take the next, and the
    /// hidden come last. So no gap tells the players how many are hidden.
    pub(crate) fn number_bases_in_order_seen(&mut self) {
        let place = |figure: &Figure| match figure.has_been_seen {
            true => (false, false, figure.base(), 0),
            false => (true, figure.is(Flag::Hidden), None, figure.id.0),
        };
        let mut enemies: Vec<&Figure> = self.figures().filter(|figure| figure.side != Side::Player).collect();
        enemies.sort_by_key(|figure| place(figure));
        for (number, id) in (1..).map(Base::Number).zip(enemies.iter().map(|figure| figure.id).collect::<Vec<_>>()) {
            let figure = self.figure(id);
            let is_seen = figure.has_been_seen || self.turn > 0 && !figure.is(Flag::Hidden);
            if (figure.base(), figure.has_been_seen) != (Some(number), is_seen) {
                let figure = self.figure_mut(id);
                (figure.side, figure.has_been_seen) = (Side::Enemy(number), is_seen);
            }
        }
    }

    pub(crate) fn edit(&mut self, id: FigureId, sheet: &Sheet) -> Result<(), Refusal> {
        self.is_sound(sheet)?;
        if self.figure(id).side == Side::Player {
            self.is_name_free(&sheet.name, Some(id))?;
        }
        let (edition, held) = (self.edition, self.gun_name(id));
        self.figure_mut(id).change_sheet(Rc::new(sheet.clone()), edition);
        self.change_guns(id, held);
        Ok(())
    }
}

/// Rolls each value from 5 to 9: 4 and a d6, with a 6 rolled again.
fn roll_scores(sheet: &mut Sheet, figure: FigureId, faces: &mut Faces) -> Done {
    for name in sheet.scores().map(|(name, _)| name.to_owned()).collect::<Vec<_>>() {
        let mut face = 6;
        while face == 6 {
            face = faces.draw([Die::D6], Subject::new(Purpose::Creation, figure))?[0].face();
        }
        sheet.set_score(&name, Score::nearest(4 + i32::from(face)));
    }
    Ok(())
}
