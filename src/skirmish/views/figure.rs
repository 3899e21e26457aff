//! A figure at a glance, for its tile and its token.

use super::terms;
use crate::skirmish::figure::Base;
use crate::skirmish::figure::{Figure, FigureId, Flag, ItemKind, Posture, Sheet, Side, Trait};
use crate::skirmish::state::Game;
use crate::skirmish::terrain::Point;
use crate::translate::term;
use crate::{tr, words};

const FLAGS_SHOWN: [Flag; 9] = [
    Flag::Down,
    Flag::Bleeding,
    Flag::Hidden,
    Flag::Stoppage,
    Flag::Unloaded,
    Flag::UnderFire,
    Flag::Evading,
    Flag::Crossing,
    Flag::Tired,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allegiance {
    Friend,
    Foe,
    Neutral,
}

impl Allegiance {
    pub fn of(sheet: &Sheet, is_player: bool) -> Self {
        match sheet.nature.is(Trait::Neutral) {
            _ if is_player => Allegiance::Friend,
            true => Allegiance::Neutral,
            false => Allegiance::Foe,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Well,
    Hurt,
    Out,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FigureView {
    pub id: FigureId,
    pub allegiance: Allegiance,
    pub base: Option<Base>,
    /// Without the number on its base.
    pub name: String,
    pub player: String,
    pub hits_left: u8,
    pub hits: u8,
    pub health: Health,
    /// `None` while it is knocked down.
    pub posture: Option<Posture>,
    pub at: Option<Point>,
    pub weapon: String,
    /// "bleeding, kneeling".
    pub state: String,
}

impl FigureView {
    /// As anyone may see it: without the umpire's tags, or what an enemy carries.
    pub(crate) fn of(game: &Game, figure: &Figure) -> Self {
        let (health, state) = match figure.is_out() {
            _ if figure.is(Flag::Removed) => (Health::Out, tr!("removed")),
            true => (Health::Out, if figure.is(Flag::Dead) { tr!("dead") } else { tr!("out") }),
            false if figure.is(Flag::Down) || figure.is(Flag::Bleeding) => (Health::Hurt, condition(figure)),
            false => (Health::Well, condition(figure)),
        };
        FigureView {
            id: figure.id,
            allegiance: Allegiance::of(&figure.sheet, figure.side == Side::Player),
            base: figure.base(),
            name: figure.sheet.name.clone(),
            player: figure.sheet.player.clone(),
            hits_left: figure.hits_left(),
            hits: figure.sheet.hits(),
            health,
            posture: Some(figure.posture).filter(|_| !figure.is(Flag::Down)),
            at: figure.at,
            weapon: if figure.side == Side::Player { weapon(game, figure) } else { String::new() },
            state,
        }
    }

    /// "Sentry 3".
    pub fn whole_name(&self) -> String {
        self.base.map_or_else(|| self.name.clone(), |base| format!("{} {base}", self.name))
    }

    pub fn hits_in_words(&self) -> String {
        tr!("{left} of {all} Hits", left = self.hits_left, all = self.hits)
    }

    pub fn in_words(&self) -> String {
        words::facts([self.hits_in_words(), self.weapon.clone(), self.state.clone()])
    }
}

pub(crate) fn weapon(game: &Game, figure: &Figure) -> String {
    let magazines = game.armoury().count(&figure.sheet, &ItemKind::Magazine);
    match game.gun_in_hand(figure).map(|(gun, _)| term(&gun.name)) {
        _ if !figure.is_in_play() && magazines == 0 => {
            game.guns(figure).first().map(|gun| term(&gun.name)).unwrap_or_default()
        }
        Some(gun) if magazines == 0 => tr!("{gun}, no spare", gun),
        Some(gun) => tr!("{gun}, {n} mag" | "{gun}, {n} mags" % magazines, gun),
        None => game.melee_weapons(figure).first().map(|weapon| term(&weapon.name)).unwrap_or_default(),
    }
}

fn condition(figure: &Figure) -> String {
    let flags = FLAGS_SHOWN.into_iter().filter(|&flag| figure.is(flag)).map(terms::flag);
    let posture = Some(figure.posture).filter(|&posture| posture != Posture::Open && !figure.is(Flag::Down));
    let side = figure.is_neutral().then(|| tr!("neutral"));
    words::uncapitalised(
        &side.into_iter().chain(flags).chain(posture.map(terms::posture)).collect::<Vec<_>>().join(", "),
    )
}
