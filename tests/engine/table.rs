//! A skirmish, set up as an umpire would: Hale against two average sentries with pistols.

use crate::support::play_rolling;
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::skirmish::Point;
use one_sitting::skirmish::scenario::Grade;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::*;

pub const SCENARIOS: [&str; 9] = [
    include_str!("../../scripts/skirmish/second-world-war.json"),
    include_str!("../../scripts/skirmish/gothic.json"),
    include_str!("../../scripts/skirmish/modern.json"),
    include_str!("../../scripts/skirmish/science-fiction.json"),
    include_str!("../../scripts/skirmish/teaching.json"),
    include_str!("../../scripts/skirmish/firefight.json"),
    include_str!("../../scripts/skirmish/gothic-vigil.json"),
    include_str!("../../scripts/skirmish/modern-chase.json"),
    include_str!("../../scripts/skirmish/science-fiction-salvage.json"),
];
pub const HALE: FigureId = FigureId(0);
pub const SENTRY: FigureId = FigureId(1);
pub const OTHER: FigureId = FigureId(2);

/// A scenario with every field of version 2. It has Hale and the sentries, and then these three.
pub const FORD: &str = include_str!("../fixtures/version-2/scenario.json");
pub const CAR: FigureId = FigureId(3);
pub const FERRYMAN: FigureId = FigureId(4);
pub const LURKER: FigureId = FigureId(5);

pub fn ford() -> ScenarioDraft {
    scenario::read(FORD).unwrap()
}

/// Average in all but `scores`.
pub fn sheet(name: &str, scores: &[(&str, i32)], kit: &[&str]) -> Sheet {
    let mut sheet = Grade::Average.sheet(name, &ScenarioDraft::blank("Test", Genre::Modern));
    scores.iter().for_each(|&(name, score)| sheet.set_score(name, Score::nearest(score)));
    Sheet { kit: kit.iter().map(|&item| item.into()).collect(), ..sheet }
}

pub fn shot() -> Shot {
    Shot {
        targets: vec![SENTRY],
        range: Some(Range::Close),
        burst: false,
        snap: false,
        unaware: false,
        cover: None,
        umpire: 0,
    }
}

pub struct Table(pub Log<Game>);

impl Table {
    pub fn with(scores: &[(&str, i32)], kit: &[&str]) -> Self {
        Table::of(ScenarioDraft::blank("Test", Genre::Modern), sheet("Hale", scores, kit))
    }

    pub fn of(scenario: ScenarioDraft, hale: Sheet) -> Self {
        let mut table = Table(Log::new(scenario.checked().unwrap()).unwrap());
        table.play(Action::AddPlayer { sheet: Box::new(hale) }, &[]);
        table
            .play(
                Action::AddEnemies { sheet: Box::new(sheet("Sentry", &[], &["Pistol"])), count: 2, hidden: false },
                &[],
            )
            .play(Action::Next, &[]);
        table
    }

    /// The Waiting Mortuary, where nobody has done anything and none of its events has been played.
    pub fn mortuary_at_turn(turn: u16) -> Self {
        let mut table = Table(Log::new(scenario::read(SCENARIOS[1]).unwrap().checked().unwrap()).unwrap());
        table.play(Action::Next, &[]).play(Action::Next, &[]);
        (1..turn).for_each(|_| _ = table.end_turn(&[]));
        table
    }

    /// The Ford, on the screen, in its first turn.
    pub fn ford() -> Self {
        let mut table = Table(Log::new(ford().checked().unwrap()).unwrap());
        table.play(Action::UseScreen { is_on: true }, &[]).play(Action::Next, &[]).play(Action::Next, &[]);
        table
    }

    pub fn game(&self) -> &Game {
        self.0.state()
    }

    pub fn figure(&self, id: FigureId) -> &Figure {
        self.game().figure(id)
    }

    #[track_caller]
    pub fn play(&mut self, action: Action, faces: &[u8]) -> &mut Self {
        self.0.play(action, faces).unwrap();
        self
    }

    #[track_caller]
    pub fn act(&mut self, id: FigureId, deed: Deed, faces: &[u8]) -> &mut Self {
        self.play(Action::Act { figure: id, deed }, faces)
    }

    #[track_caller]
    pub fn overrule(&mut self, purpose: Purpose, figure: FigureId, verdict: Verdict, faces: &[u8]) -> &mut Self {
        self.play(Action::Overrule { subject: Subject::new(purpose, figure), verdict }, faces)
    }

    #[track_caller]
    pub fn shoot(&mut self, shot: Shot, faces: &[u8]) -> &mut Self {
        self.act(HALE, Deed::Shoot(shot), faces)
    }

    #[track_caller]
    pub fn test(&mut self, skill: &str, unsuited: bool, faces: &[u8]) -> &mut Self {
        self.act(HALE, Deed::Test(Task { skill: skill.into(), unsuited, umpire: 0 }), faces)
    }

    #[track_caller]
    pub fn end_turn(&mut self, faces: &[u8]) -> &mut Self {
        self.play(Action::EndTurn, faces)
    }

    pub fn add_player(&mut self, name: &str) -> &mut Self {
        self.play(Action::AddPlayer { sheet: Box::new(sheet(name, &[], &[])) }, &[])
    }

    pub fn set(&mut self, id: FigureId, setting: Setting) -> &mut Self {
        self.play(Action::Set { figure: id, setting }, &[])
    }

    pub fn flag(&mut self, id: FigureId, flag: Flag) -> &mut Self {
        self.set(id, Setting::Flag { flag, is_on: true })
    }

    /// Bleeding, with so many Hits lost.
    pub fn wounded(&mut self, id: FigureId, lost: u8) -> &mut Self {
        self.set(id, Setting::HitsLeft(self.figure(id).sheet.hits() - lost)).flag(id, Flag::Bleeding)
    }

    #[track_caller]
    pub fn refusal(&self, id: FigureId, deed: Deed) -> Refusal {
        self.0.check(&Action::Act { figure: id, deed }).unwrap_err()
    }

    #[track_caller]
    pub fn refuses(&self, action: Action) -> Refusal {
        self.0.check(&action).unwrap_err()
    }

    /// The most that the dice may show, for each roll that an action opens with.
    #[track_caller]
    pub fn needs(&self, action: Action) -> Vec<i32> {
        self.game().preview(&action).unwrap().iter().map(Check::needs).collect()
    }

    pub fn working(&self) -> &[Working] {
        &self.0.events().next_back().unwrap().working
    }

    /// Each roll of the last action: its total with modifiers, and how it came out.
    pub fn results(&self) -> Vec<(i32, Verdict)> {
        let result = |line: &Working| match line {
            Working::Rolled { check, faces, verdict, .. } => {
                Some((i32::from(faces[0] + faces[1]) + check.value - check.needs(), *verdict))
            }
            _ => None,
        };
        self.working().iter().filter_map(result).collect()
    }

    pub fn mishap(&self) -> Option<u8> {
        self.working().iter().find_map(|line| if let Working::Mishap { face, .. } = line { Some(*face) } else { None })
    }
}

/// Any action at all, often one that is refused, and sometimes for a figure that is not there.
pub fn any_action(log: &Log<Game>, rng: &mut Rng) -> Action {
    use Flag::*;
    let game = log.state();
    let [id, other, third] = [(); 3].map(|()| FigureId(rng.u8(..=game.figures().count() as u8)));
    let range = Some(if rng.bool() { Range::Close } else { Range::Long });
    let (burst, umpire) = (rng.u8(..4) == 0, if rng.u8(..9) == 0 { rng.i8(..) } else { 0 });
    let flags = [
        Hidden, Removed, Acted, Bleeding, Down, Dead, UnderFire, Evading, Tired, Ran, Strenuous, Unloaded, Stoppage,
        Crossing,
    ];
    let deed = match rng.u8(..20) {
        0..8 => Deed::Shoot(Shot {
            targets: [other, third][..=burst.into()].into(),
            range,
            burst,
            snap: rng.u8(..5) == 0,
            unaware: rng.bool(),
            cover: rng.choice(Posture::ALL).filter(|_| rng.u8(..4) == 0),
            umpire,
        }),
        8..10 => Deed::Strike { target: other, weapon: rng.bool().then(|| "Knife".into()), umpire },
        10 => Deed::Test(Task { skill: "Searching".into(), unsuited: rng.bool(), umpire }),
        11..14 => Deed::Move(rng.choice(Gait::ALL).unwrap()),
        _ => rng
            .choice([
                Deed::Throw { item: None },
                Deed::Reload,
                Deed::ClearStoppage,
                Deed::Bandage { patient: other },
                Deed::Recover,
                Deed::Dither,
            ])
            .unwrap(),
    };
    let changed = Box::new(sheet(
        &format!("Figure {}", rng.u8(..)),
        &[("Strength", rng.i32(2..=12))],
        &["SMG", "Knife", "Grenade", "Pistol"],
    ));
    let last_roll = log.events().next_back().and_then(|report| match rng.choice(&report.working) {
        Some(Working::Rolled { check, .. }) => {
            Some(Action::Overrule { subject: check.subject, verdict: *rng.choice(check.verdicts())? })
        }
        _ => None,
    });
    match rng.u8(..100) {
        0 if game.phase() != Phase::Play || game.turn() > 12 => Action::Next,
        1 => Action::RollPlayer { sheet: changed },
        2 => Action::AddEnemies { sheet: changed, count: rng.u8(..3), hidden: rng.bool() },
        3..6 => Action::Edit { figure: id, sheet: changed },
        6..12 => Action::Set {
            figure: id,
            setting: Setting::Flag { flag: rng.choice(flags).unwrap(), is_on: rng.u8(..3) == 0 },
        },
        12..17 => Action::Set { figure: id, setting: Setting::HitsLeft(rng.u8(..14)) },
        17 => Action::Set { figure: id, setting: Setting::Gun("Pistol".into()) },
        18..22 => Action::Call { figure: id },
        22..28 => Action::Blast { caught: vec![id, other] },
        28..33 => Action::EndTurn,
        33 => Action::PlayEvent { event: rng.u8(..6) },
        34..44 => last_roll.unwrap_or(Action::Note { text: "Rain".into() }),
        44..48 => Action::Argue {
            figure: id,
            claim: Box::new(Claim {
                words: Default::default(),
                rating: Score::AVERAGE,
                opposes: [other][..rng.usize(..2)].into(),
            }),
        },
        48..52 => Action::Develop { figure: id, skill: "Fighting".into(), levels: rng.i8(-3..=4) },
        52..74 => any_house(game, [id, other, third], deed, rng),
        _ => Action::Act { figure: id, deed },
    }
}

fn any_house(game: &Game, figures: [FigureId; 3], deed: Deed, rng: &mut Rng) -> Action {
    let ([id, other, third], some) = (figures, figures[..rng.usize(..=3)].to_vec());
    let spread = if rng.u8(..9) == 0 { 1e6 } else { 60.0 };
    let [x, y] = [(); 2].map(|()| (rng.f64() - 0.1) * spread);
    let (point, umpire) = (Point::new(x, y), if rng.u8(..9) == 0 { rng.i8(..) } else { 0 });
    let features = game.map().map_or(0, |map| map.features.len() as u16);
    let moving = (0..features).filter(|&at| game.map().unwrap().features[usize::from(at)].moves);
    let carried = game.find(id).and_then(|figure| rng.choice(&figure.sheet.kit)).cloned();
    let shot = Shot { targets: vec![third], burst: rng.bool(), snap: rng.u8(..5) == 0, umpire, ..shot() };
    let volley = Volley::new(if rng.bool() { game.batch(id) } else { vec![id, other] }, &shot).unwrap();
    let prize = rng.choice([Prize::Distraction(other), Prize::Opening(other), Prize::Way(point)]).unwrap();
    match rng.u8(..26) {
        21 => Action::Improvise { figure: id, task: Task { skill: "Agility".into(), unsuited: false, umpire }, prize },
        22 => Action::SpurOn { figure: id, friend: other },
        23 => Action::Vote { figure: id, is_met: rng.bool() },
        24 => Action::Trigger { trigger: rng.u8(..40), figures: vec![some; rng.usize(..3)] },
        0 => Action::UseScreen { is_on: rng.u8(..4) > 0 },
        1 => Action::Place { piece: Piece::Figure(id), at: point },
        2 => Action::Place {
            piece: Piece::Feature(rng.choice(moving.collect::<Vec<_>>()).unwrap_or(features)),
            at: point,
        },
        3..6 => Action::move_to(id, point),
        6 => Action::ThrowAt { figure: id, at: point, item: None },
        7 => Action::CallBatch { figure: id },
        8 => Action::Volley { volley },
        9 => Action::Volley { volley: Volley { range: None, ..volley } },
        10..12 => Action::Together { figures: some, deed },
        12 => Action::React { figures: some, task: Task { skill: "Agility".into(), unsuited: rng.bool(), umpire } },
        13 => Action::Oppose { sides: [(id, "Strength".into()), (other, "Fighting".into())] },
        14..16 => Action::Attempt { figures: some, deed: rng.u8(..13), umpire },
        16 => Action::Harm { figures: some, dice: rng.u8(..3) },
        17..19 => Action::Pass { from: id, to: other, item: carried.unwrap_or_default() },
        19 => Action::Count { counter: rng.u8(..5), value: rng.u8(..6) },
        20 => Action::Tag { figure: id, tag: "aboard".into(), is_on: rng.bool() },
        _ => Action::PutOff { event: rng.u8(..6) },
    }
}

/// So many random tries at one of our scenarios, showing `watch` the game before and after each that is accepted.
pub fn random_skirmish(seed: u64, tries: usize, mut watch: impl FnMut(&Game, &Action, &Game)) -> Log<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut log =
        Log::<Game>::new(scenario::read(SCENARIOS[seed as usize % SCENARIOS.len()]).unwrap().checked().unwrap())
            .unwrap();
    (0..2).for_each(|_| log.play(Action::Next, &[]).unwrap());
    for _ in 0..tries {
        let (before, action) = (log.state().clone(), any_action(&log, &mut rng));
        if play_rolling(&mut log, action.clone(), &mut rng) {
            watch(&before, &action, log.state());
        } else {
            assert!(*log.state() == before, "a refusal changes nothing");
        }
    }
    log
}
