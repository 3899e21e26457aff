//! What the map shows of the move in hand: where it can go, whom it can hit, and what a way leads to.

use super::ground::is_covered;
use super::terms;
use crate::skirmish::figure::{FigureId, Flag, FollowOn, Gait, Modifier, Side};
use crate::skirmish::scenario::NamedDeed;
use crate::skirmish::state::{Action, Game, Refusal};
use crate::skirmish::terrain::{Inches, Pace, Point, Shape, Survey, Units};
use crate::{text, tr, words};

/// Ground, as outlines that may overlap.
pub type Outlines = Vec<Vec<Point>>;

/// What some figures can do now. No hidden figure bears on any of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prospects {
    pub walk: Outlines,
    pub run: Outlines,
    /// In per cent, for the best placed of them.
    pub chances: Vec<(FigureId, u32)>,
    /// Where there is a deed to do, and its name.
    pub deeds: Vec<(Shape, String)>,
}

impl Prospects {
    pub fn of(game: &Game, actors: &[FigureId]) -> Self {
        let Some((&first, survey)) = actors.first().zip(game.map.as_ref()) else { return Prospects::default() };
        let can_move = |id: FigureId| {
            let figure = game.figure(id);
            figure.is_in_play() && !figure.is(Flag::Down) && game.has_time(id, Some(FollowOn::Move))
        };
        let ground = |gait: Gait, pace: Pace| {
            let movers = actors.iter().copied().filter(|&id| can_move(id) && (gait == Gait::Walk || game.may_run(id)));
            movers
                .filter_map(|id| Some(survey.reach(game.token(id)?, game.reach_of(id, gait), pace)))
                .flatten()
                .collect()
        };
        let chance = |target: FigureId| {
            let chances = actors.iter().filter_map(|&id| game.best_attack(id, target)?.chance());
            Some((target, chances.map(|chance| chance.percent()).max()?))
        };
        Prospects {
            walk: ground(Gait::Walk, Pace::Walk),
            run: ground(Gait::Run, Pace::Run),
            chances: game.opponents(first).filter_map(chance).collect(),
            deeds: deeds_to_go_to(game, first),
        }
    }
}

/// The scenario's deeds that wait at places, for a player's figure to come.
fn deeds_to_go_to(game: &Game, id: FigureId) -> Vec<(Shape, String)> {
    let Some(map) = game.survey().map(Survey::map).filter(|_| game.figure(id).side == Side::Player) else {
        return Vec::new();
    };
    let deeds = (0..).zip(&game.scenario.deeds).filter(|it| game.is_open_to(it.0, game.figure(id))).map(|it| it.1);
    let open = deeds.filter(|deed| !deed.at.is_empty() && game.counters_allow(deed).is_ok());
    let places = |deed: &NamedDeed| -> Vec<_> {
        let places = map.features.iter().enumerate().filter(|(at, it)| {
            (game.has_umpire() || !it.secret) && text::same_name(&it.label, &deed.at) && !is_covered(map, *at)
        });
        places.map(|(_, place)| (place.shape.clone(), deed.name.clone())).collect()
    };
    open.flat_map(places).collect()
}

/// The places on the map that a lesson points at.
pub fn pointed_at(game: &Game) -> Vec<Point> {
    let Some((map, (_, name))) = game.map().zip(game.lesson()).filter(|it| !it.1.1.is_empty()) else {
        return Vec::new();
    };
    let figures =
        game.figures_as_a_place(name).filter(|it| it.is_in_play() && !it.is(Flag::Hidden)).filter_map(|it| it.at);
    map.labelled(name).map(|it| it.shape.middle()).chain(figures).collect()
}

/// What the umpire can do next with those who are chosen, in a few words.
pub fn prompt(game: &Game, actors: &[FigureId]) -> String {
    let is_on_slow_ground =
        |at: Option<Point>| game.survey().zip(at).is_some_and(|(survey, at)| !survey.has_room_at(at, Pace::Run));
    match actors.first().and_then(|&id| game.find(id)) {
        None if game.grenade.is_some() || !game.calls_left().is_empty() => String::new(),
        None if !game.has_umpire() => String::new(),
        None => tr!("Everyone has had their move."),
        Some(it) if game.only_spurs_on(it) => tr!("Out, but can give a friend −2 on a roll."),
        Some(it) if !it.is_in_play() => tr!("Out of the fight."),
        Some(it) if it.extra_turn == game.turn && !it.is(Flag::Acted) => tr!("Quick enough for an extra move."),
        Some(it) if it.is(Flag::Down) => tr!("Knocked down."),
        Some(it) if game.has_time(it.id, None) && is_on_slow_ground(it.at) => tr!("On slow ground, and cannot run."),
        Some(it) if game.has_time(it.id, None) => tr!("Tap the ground or a target."),
        Some(it) if game.has_time(it.id, Some(FollowOn::Move)) => tr!("There is time to walk."),
        Some(it) if game.has_more_to_do(it.id) => tr!("There is time for a snap shot."),
        Some(_) => tr!("Has had this turn's move."),
    }
}

/// Where a move, a throw or a placing would end.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// Each from its start to its end. The first is that of the piece in hand.
    pub ways: Vec<Vec<Point>>,
    /// The opponents who would see it there.
    pub seen_by: Vec<FigureId>,
    /// How far a blast would reach.
    pub blast: Option<Inches>,
    /// "Walk 3.5 in · Low cover +1".
    pub words: String,
}

/// Up to the half inch, since words that change on every frame of a drag cannot be read.
fn length(way: &[Point], units: Units) -> String {
    let inches: f64 = way.array_windows().map(|[from, to]| from.distance(*to).get()).sum();
    units.short(Inches::from((inches * 2.0 - 0.1).ceil().max(0.0) / 2.0))
}

impl Outlook {
    pub fn of(game: &Game, action: &Action, units: Units) -> Result<Self, Refusal> {
        let straight = |ends: Option<(Point, Point)>, words: fn(String) -> String| {
            let way = Vec::from(<[Point; 2]>::from(ends.ok_or(Refusal::NotNow)?));
            Ok(Outlook { words: words(length(&way, units)), ways: vec![way], seen_by: Vec::new(), blast: None })
        };
        match *action.plain() {
            Action::MoveTo { figure, .. } => Outlook::of_a_move(game, action, figure, units),
            Action::ThrowAt { figure, at, .. } => {
                game.choice(action.clone())?;
                let throw = straight(game.token(figure).zip(game.aim(figure, at)), |far| tr!("Throw {far}", far))?;
                let (Some(survey), [from, aim]) = (game.survey(), [0, 1].map(|end| throw.ways[0][end])) else {
                    return Ok(throw);
                };
                let flight = survey.flight(from, aim);
                let bounce = if flight.len() > 1 { tr!("It would bounce off a wall") } else { String::new() };
                let (ways, words) = (vec![[vec![from], flight].concat()], words::facts([throw.words, bounce]));
                Ok(Outlook { ways, words, blast: Some(Game::BLAST), ..throw })
            }
            Action::Place { piece, at } => {
                game.choice(action.clone())?;
                straight(game.position(piece).zip(game.map().map(|map| map.within(at))), |far| {
                    tr!("Place, {far} away", far)
                })
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn of_a_move(game: &Game, action: &Action, id: FigureId, units: Units) -> Result<Self, Refusal> {
        let game = game.with_found(game.ask_the_ground(action)?);
        let moves = game.planned_moves(action)?;
        let is_rolled = !game.move_checks(&moves)?.is_empty();
        let ways: Vec<_> = moves.iter().filter_map(|it| Some(it.stride.way_from(game.token(it.figure)?))).collect();
        let (stride, way) = moves.first().map(|it| &it.stride).zip(ways.first()).ok_or(Refusal::NotNow)?;
        let far = length(way, units);
        let going = match stride.gait {
            Gait::Walk => tr!("Walk {far}", far),
            _ if is_rolled => tr!("Run {far} again, on a Fitness roll", far),
            _ => tr!("Run {far}", far),
        };
        let Some(survey) = game.survey() else {
            return Ok(Outlook { ways, seen_by: Vec::new(), blast: None, words: going });
        };
        let eyes = game.opponents(id).filter_map(|other| Some((other, game.token(other)?)));
        let eyes: Vec<_> = eyes.filter(|&(_, eye)| survey.sees(eye, stride.end)).collect();
        let covers = eyes.iter().map(|&(_, eye)| survey.cover(eye, stride.end));
        let cover = match covers.collect::<Option<Vec<_>>>().map(|covers| covers.into_iter().min()) {
            None => tr!("In the open"),
            Some(None) => tr!("Out of sight"),
            Some(Some(least)) => terms::modifier(Modifier::Cover(least)),
        };
        Ok(Outlook {
            ways,
            seen_by: eyes.iter().map(|it| it.0).collect(),
            blast: None,
            words: words::facts([going, cover]),
        })
    }
}
