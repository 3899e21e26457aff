//! Taking the survivors of one game into another scenario.

use crate::skirmish::figure::Sheet;
use crate::skirmish::scenario::ScenarioDraft;
use crate::skirmish::scenario::phrases::Names;
use crate::skirmish::state::Game;
use crate::{text, tr};

impl Game {
    /// Another scenario with the survivors in it. Each takes the place, and the secret aim, of one of its characters.
    pub fn carry_survivors_into(&self, mut scenario: ScenarioDraft) -> ScenarioDraft {
        let survivors: Vec<Sheet> = self.survivors().map(|figure| self.developed_sheet(figure)).collect();
        survivors.iter().for_each(|sheet| scenario.take_equipment(&self.scenario, sheet));
        let mut cast = std::mem::take(&mut scenario.characters);
        let parts: Vec<Sheet> = cast.drain(..survivors.len().min(cast.len())).collect();
        cast.retain(|sheet| !survivors.iter().any(|survivor| text::same_name(&survivor.name, &sheet.name)));

        scenario.aims.retain(|aim| parts.iter().chain(&cast).any(|sheet| text::same_name(&sheet.name, &aim.character)));
        let recast = parts.iter().zip(&survivors).map(|(part, survivor)| (part.name.clone(), survivor.name.clone()));
        scenario.rename_in_phrases(&Names::SOMEONE, &recast.collect::<Vec<_>>());

        if let Some(map) = &mut scenario.map {
            map.starts.retain_mut(|start| {
                match parts.iter().position(|part| text::same_name(&part.name, &start.who)) {
                    Some(at) => {
                        start.who.clone_from(&survivors[at].name);
                        true
                    }
                    None => {
                        !survivors.iter().take(parts.len()).any(|survivor| text::same_name(&survivor.name, &start.who))
                    }
                }
            });
        }
        for (at, survivor) in survivors.into_iter().enumerate() {
            scenario.characters.push(match parts.get(at) {
                Some(part) => in_place_of(part, survivor),
                None => Sheet { secret: String::new(), ..survivor },
            });
        }
        scenario.characters.append(&mut cast);
        scenario
    }
}

/// The survivor keeps all that they have, and gains whatever skills and kit the part has and they lack.
fn in_place_of(part: &Sheet, mut survivor: Sheet) -> Sheet {
    for (skill, score) in &part.skills {
        if survivor.score(skill).is_none() && survivor.skills.len() < Sheet::LIST_LIMIT {
            survivor.set_score(skill, *score);
        }
    }
    let mut lacking = part.clone();
    survivor.kit.iter().for_each(|item| lacking.drop_one(item));
    survivor.kit.append(&mut lacking.kit);
    survivor.kit.truncate(Sheet::LIST_LIMIT);
    if part.name != survivor.name {
        survivor.role = tr!("In place of {name}", name = part.name);
    }
    Sheet { secret: part.secret.clone(), ..survivor }
}
