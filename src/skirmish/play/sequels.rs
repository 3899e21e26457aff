//! What follows an action after its dice: where a grenade lies, who comes into sight, and who is next.

use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::state::{Game, Phase, Refusal, Sequel, Throw};
use crate::skirmish::terrain::{Inches, Pace, Point, Survey};

impl Game {
    /// How far from where it lies a grenade catches a figure's centre.
    pub(crate) const BLAST: Inches = Inches(20);

    /// Whom the blast ring catches. `None` if that is for the umpire to say.
    pub fn caught(&self) -> Option<Vec<FigureId>> {
        let caught = self.caught.as_ref().filter(|_| self.grenade.is_some())?;
        Some(caught.iter().copied().filter(|&id| self.figure(id).is_in_play()).collect())
    }

    pub(crate) fn find_sequels(&mut self, seed: u32) -> Vec<Sequel> {
        let mut sequels = self.sequels_on_the_ground();
        sequels.extend(self.next_call(seed).filter(|call| self.follow_sequel(call).is_ok()));
        sequels
    }

    /// On the screen, the next figure is called as soon as the last has done all that it can.
    fn next_call(&self, seed: u32) -> Option<Sequel> {
        (self.is_on_screen && self.phase == Phase::Play && self.grenade.is_none()).then_some(())?;
        let mut figures = self.called_now();
        figures.retain(|&id| self.has_more_to_do(id));
        let figures = if figures.is_empty() { self.next_in_order(seed) } else { figures };
        (figures != self.up).then_some(Sequel::Calls { figures })
    }

    fn sequels_on_the_ground(&mut self) -> Vec<Sequel> {
        let Some(survey) = self.survey().filter(|_| self.phase == Phase::Play).and(self.map.clone()) else {
            return Vec::new();
        };
        let mut sequels: Vec<Sequel> = self.landing(&survey).into_iter().collect();
        sequels.retain(|landing| self.follow_sequel(landing).is_ok());
        for figure in self.ids().filter(|&id| self.is_spotted(&survey, id)).collect::<Vec<_>>() {
            let sighting = self.room_near(&survey, figure).map(|at| Sequel::ComesIntoSight { figure, at });
            sequels.extend(sighting.filter(|sighting| self.follow_sequel(sighting).is_ok()));
        }
        sequels.extend(self.spotting(&survey).filter(|spots| self.follow_sequel(spots).is_ok()));
        sequels
    }

    /// The players' figures that an enemy now sees in a new place.
    fn spotting(&self, survey: &Survey) -> Option<Sequel> {
        let eyes = || {
            self.figures()
                .filter(|it| it.base().is_some() && it.is_standing() && !it.is_neutral())
                .filter_map(|it| it.at)
        };
        let is_news =
            |it: &&Figure| it.last_seen != it.at && it.at.is_some_and(|at| eyes().any(|eye| survey.sees(eye, at)));
        let figures: Vec<FigureId> = self.players().filter(is_news).map(|it| it.id).collect();
        (!figures.is_empty()).then_some(Sequel::Spots { figures })
    }

    fn landing(&self, survey: &Survey) -> Option<Sequel> {
        let Throw { from, landing, .. } = self.thrown().filter(|_| self.caught.is_none())?;
        let mut bounces = survey.flight(from, landing);
        let at = bounces.pop()?;
        let is_caught =
            |it: &&Figure| it.is_in_play() && it.at.is_some_and(|its| survey.is_within(at, its, Self::BLAST));
        Some(Sequel::GrenadeLands { bounces, at, caught: self.figures().filter(is_caught).map(|it| it.id).collect() })
    }

    /// Whether a player's figure sees a hidden one that nothing holds back.
    fn is_spotted(&self, survey: &Survey, id: FigureId) -> bool {
        let figure = self.figure(id);
        let Some(at) = figure.at.filter(|_| figure.is(Flag::Hidden) && figure.is_in_play() && !figure.is_held_back)
        else {
            return false;
        };
        let mut to_come = (0..).zip(&self.scenario.events).filter(|(index, _)| !self.events_done.contains(index));
        let mut eyes = self.players().filter(|it| it.is_in_play() && !it.is(Flag::Hidden)).filter_map(|it| it.at);
        !to_come.any(|(_, event)| self.is_revealed_by(event, figure)) && eyes.any(|eye| survey.sees(eye, at))
    }

    /// Its own place, unless a figure has come to stand on it and there is room close by.
    fn room_near(&self, survey: &Survey, id: FigureId) -> Option<Point> {
        let own = self.figure(id).at?;
        let ways = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
        let steps = [0.0, 0.5, 1.0, 1.5, 2.0].into_iter().flat_map(|far| ways.map(|way| way.map(|it| it * far)));
        let has_room = |&at: &Point| survey.has_room_at(at, Pace::Walk) && survey.is_within(own, at, own.distance(at));
        let mut places = steps.map(|step| survey.map().within(own.shifted(step))).filter(|&at| self.is_vacant(id, at));
        Some(places.find(|at| *at == own || has_room(at)).unwrap_or(own))
    }

    pub(crate) fn follow_sequel(&mut self, sequel: &Sequel) -> Result<(), Refusal> {
        match *sequel {
            Sequel::GrenadeLands { ref bounces, at, ref caught } => {
                caught.iter().try_for_each(|&id| self.find(id).map(drop)).ok_or(Refusal::NoSuchFigure)?;
                let throw = self.throw.as_mut().ok_or(Refusal::NoGrenade)?;
                (throw.bounces, throw.landing, throw.ring) = (bounces.clone(), at, Some(Self::BLAST));
                self.caught = Some(caught.clone());
            }
            Sequel::Spots { ref figures } => {
                for &id in figures {
                    let at = self.find(id).ok_or(Refusal::NoSuchFigure)?.at;
                    self.figure_mut(id).last_seen = at;
                }
            }
            Sequel::Calls { ref figures } => {
                figures.iter().try_for_each(|&id| self.find(id).map(drop)).ok_or(Refusal::NoSuchFigure)?;
                self.call_up(figures.clone());
            }
            Sequel::ComesIntoSight { figure, at } => {
                let (before, _) = (self.clone(), self.find(figure).ok_or(Refusal::NoSuchFigure)?);
                self.figure_mut(figure).clear(Flag::Hidden);
                self.figure_mut(figure).at = Some(at);
                self.number_bases();
                self.show_vehicles_of_revealed(&before);
            }
        }
        Ok(())
    }
}
