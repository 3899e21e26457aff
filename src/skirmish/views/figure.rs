//! A figure at a glance, for its tile and its token.

use super::terms;
use crate::skirmish::figure::Base;
use crate::skirmish::figure::{Armoury, Figure, FigureId, Flag, Item, ItemKind, Posture, Sheet, Side, Trait};
use crate::skirmish::state::Game;
use crate::skirmish::terrain::Point;
use crate::translate::term;
use crate::{tr, words};

const FLAGS_SHOWN: [Flag; 12] = [
    Flag::Down,
    Flag::Bleeding,
    Flag::Hidden,
    Flag::Stoppage,
    Flag::Unloaded,
    Flag::UnderFire,
    Flag::Evading,
    Flag::Crossing,
    Flag::Tired,
    Flag::Distracted,
    Flag::Exposed,
    Flag::Spurred,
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

/// What a token shows that a figure carries, or is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arms {
    #[default]
    Nothing,
    Blade,
    Pistol,
    Rifle,
    Automatic,
    MachineGun,
    Machine,
}

impl Arms {
    /// With the gun that is in its hand.
    pub fn of(sheet: &Sheet, armoury: &Armoury, in_hand: Option<&Item>) -> Self {
        let carried = armoury.carried(sheet);
        let gun = in_hand.into_iter().chain(carried.iter().copied()).find_map(|it| Some((it.gun()?, it.weight)));
        match gun {
            _ if sheet.nature.is(Trait::NoLimbs) => Arms::Machine,
            Some((gun, _)) if gun.automatic && gun.close_runs > 1 => Arms::MachineGun,
            Some((gun, _)) if gun.automatic => Arms::Automatic,
            Some((_, ..=1)) => Arms::Pistol,
            Some(_) => Arms::Rifle,
            None if carried.iter().any(|item| item.blow != 0) => Arms::Blade,
            None => Arms::Nothing,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FigureView {
    pub id: FigureId,
    pub allegiance: Allegiance,
    pub base: Option<Base>,
    /// Without the number on its base.
    pub name: String,
    /// For its token: "Dunnage". One of a batch has none, and goes by its number.
    pub label: String,
    pub arms: Arms,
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
            label: label(game, figure),
            // What fits in a pocket may be a secret.
            arms: Some(arms(game, figure))
                .filter(|arms| figure.side == Side::Player || !matches!(arms, Arms::Blade | Arms::Pistol))
                .unwrap_or_default(),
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

fn label(game: &Game, figure: &Figure) -> String {
    match figure.side {
        Side::Player => short_name(&figure.sheet.name, game.players().map(|it| it.sheet.name.as_str())).into(),
        Side::Enemy(_) if figure.is_alone => figure.sheet.name.clone(),
        Side::Enemy(_) => String::new(),
    }
}

/// Its last word, unless that is a number or ends another of the names too.
pub fn short_name<'a, 'b>(name: &'a str, all: impl Iterator<Item = &'b str>) -> &'a str {
    let last = name.split_whitespace().next_back().filter(|word| word.starts_with(char::is_alphabetic));
    let mut others = all.filter(|other| *other != name);
    last.filter(|last| others.all(|other| other.split_whitespace().next_back() != Some(last))).unwrap_or(name)
}

pub(crate) fn arms(game: &Game, figure: &Figure) -> Arms {
    Arms::of(&figure.sheet, game.armoury(), game.gun_in_hand(figure).map(|(item, _)| item))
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
