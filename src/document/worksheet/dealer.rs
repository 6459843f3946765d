//! Who gets which sheet.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::class::{Pupil, Worksheet};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::random::Random;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::puzzle::question::first::{self, FirstId};
use crate::puzzle::question::second::{
    KindCount, QuestionBank, Scope, SecondId, Selection, Syllabus,
};
use crate::puzzle::question::{Edition, Level, NumberRange, Purpose, Question, SheetId, Topic};

/// How often a sheet is drawn at most, to make it differ from the others.
const TRIES: usize = 50;
/// Of sheets without names, so many before it should have none of its questions.
const NEIGHBOURS: usize = 2;

/// What a class's sheets are to hold. Edition 1 knows only the topic and the count.
pub struct SheetRequest {
    pub edition: Edition,
    pub topic: Topic,
    /// `None` is the usual number for each level.
    pub count: Option<usize>,
    pub purpose: Purpose,
    pub range: Option<NumberRange>,
    /// If there are any, they go before the topic and the count.
    pub kinds: Vec<KindCount>,
}

/// Where the sheets of one level come from.
enum SheetSource {
    First { topic: Topic, count: usize },
    Second(QuestionBank),
}

impl SheetSource {
    fn new(request: &SheetRequest, level: Level, seed: &str) -> Result<Self> {
        let &SheetRequest {
            topic,
            purpose,
            range,
            ..
        } = request;
        let at_questions = |error: Error| error.about(Setting::Questions);
        if request.edition == Edition::First {
            let count = (request.count).unwrap_or_else(|| first::usual_count(topic, level));
            first::check_count(topic, level, count).map_err(at_questions)?;
            return Ok(Self::First { topic, count });
        }
        let (scope, deal) = (Scope { level, range }, SecondId::deal_of(seed));
        let usual = Syllabus::usual(topic, purpose, scope);
        let bank = match request.count {
            _ if !request.kinds.is_empty() => {
                QuestionBank::new(Syllabus::of_chosen(&request.kinds, purpose, scope), deal)
                    .map_err(|error| error.about(Setting::Kinds))
            }
            Some(count) => {
                let selection = Selection::Counted(count);
                QuestionBank::new(Syllabus { selection, ..usual }, deal).map_err(at_questions)
            }
            None => QuestionBank::as_far_as_possible(usual, deal)
                .map_err(|error| error.about(Setting::Range)),
        };
        bank.map(Self::Second)
    }

    fn count(&self) -> usize {
        match self {
            Self::First { count, .. } => *count,
            Self::Second(bank) => bank.syllabus.count(),
        }
    }

    fn draw(&self, level: Level, seed: &str, random: &mut Random) -> Draw {
        match self {
            &Self::First { topic, count } => {
                let id = FirstId::new(topic, level, count, random);
                Draw {
                    id: SheetId::First(id),
                    questions: first::questions(id).into(),
                    borrowed_kind: None,
                }
            }
            Self::Second(bank) => {
                let id = SecondId::new(bank.syllabus.clone(), seed, random);
                let drawn = bank.draw(&id, seed);
                Draw {
                    id: SheetId::Second(id),
                    questions: drawn.questions.into(),
                    borrowed_kind: drawn.borrowed_kind,
                }
            }
        }
    }
}

/// A sheet that is nobody's yet.
#[derive(Clone)]
struct Draw {
    id: SheetId,
    questions: Arc<[Question]>,
    borrowed_kind: Option<&'static str>,
}

/// What pupils have in common whom only their order tells apart. Versions have no name.
type NameAtLevel = (String, Level);

/// Those whose sheets must differ from each other.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Rivals {
    Namesakes(NameAtLevel),
    Everyone,
}

pub struct Dealer<'a> {
    seed: &'a str,
    sources: BTreeMap<Level, SheetSource>,
    /// The sheets so far of each name at each level.
    namesakes: HashMap<NameAtLevel, Vec<Draw>>,
    /// The questions of every sheet so far, with those who must not have the same again.
    given_out: HashSet<(Rivals, Arc<[Question]>)>,
}

impl<'a> Dealer<'a> {
    /// With `versions`, each level has so many sheets, which go round in the order of the list.
    /// Otherwise a sheet depends on its own pupil, so the rest of the list can change.
    pub fn deal(
        pupils: Vec<Pupil>,
        request: &SheetRequest,
        versions: Option<usize>,
        seed: &'a str,
    ) -> Result<Reported<Vec<Worksheet>>> {
        // The lowest level has the fewest questions, so its refusal holds for the whole class.
        let levels = BTreeSet::from_iter(pupils.iter().map(|pupil| pupil.level));
        let source = |level| Ok((level, SheetSource::new(request, level, seed)?));
        let mut dealer = Self {
            seed,
            sources: levels.into_iter().map(source).collect::<Result<_>>()?,
            namesakes: HashMap::new(),
            given_out: HashSet::new(),
        };
        let counts = pupils
            .iter()
            .map(|pupil| dealer.sources[&pupil.level].count());
        (limits::CLASS_QUESTIONS.check(counts.sum()))
            .map_err(|error| error.about(Setting::Questions))?;

        let mut turns: HashMap<NameAtLevel, usize> = HashMap::new();
        let mut borrowed_kind = None;
        let mut sheets = Vec::new();
        for pupil in pupils {
            // Letter case and a curled apostrophe do not make another pupil.
            let identity = match versions {
                Some(_) => String::new(),
                None => pupil.name.to_lowercase().replace('’', "'"),
            };
            let turn = turns.entry((identity.clone(), pupil.level)).or_default();
            let index = versions.map_or(*turn, |versions| *turn % versions);
            *turn += 1;
            let draw = dealer.sheet(identity, pupil.level, index);
            borrowed_kind = borrowed_kind.or(draw.borrowed_kind);
            sheets.push(Worksheet {
                id: draw.id,
                pupil,
                version: versions.and(('A'..='Z').nth(index)),
                questions: draw.questions,
            });
        }
        let mut report = Report::default();
        report.extend(repeats(&sheets));
        report.extend(borrowed_kind.map(borrowing));
        Ok(report.with(sheets))
    }

    /// The sheet at an index among those of one name, which is at most the next new one.
    fn sheet(&mut self, identity: String, level: Level, index: usize) -> Draw {
        let namesakes = self.namesakes.entry((identity.clone(), level)).or_default();
        if let Some(draw) = namesakes.get(index) {
            return draw.clone();
        }
        let source = &self.sources[&level];
        let mut random = Random::new(&["sheet", self.seed, &identity, &index.to_string()]);
        let (rivals, neighbours) = match source {
            SheetSource::First { .. } => (Rivals::Namesakes((identity, level)), &[][..]),
            SheetSource::Second(_) => (
                Rivals::Everyone,
                &namesakes[index.saturating_sub(NEIGHBOURS)..],
            ),
        };
        let faults = |draw: &Draw| {
            let is_repeat = self
                .given_out
                .contains(&(rivals.clone(), draw.questions.clone()));
            let theirs = neighbours
                .iter()
                .flat_map(|neighbour| &*neighbour.questions);
            let in_common = theirs.filter(|question| draw.questions.contains(question));
            (is_repeat, in_common.count())
        };
        // The first draw without faults, or else the last of those with the fewest.
        let mut best = source.draw(level, self.seed, &mut random);
        let mut fewest = faults(&best);
        for _ in 1..TRIES {
            if fewest == (false, 0) {
                break;
            }
            let draw = source.draw(level, self.seed, &mut random);
            if faults(&draw) <= fewest {
                (fewest, best) = (faults(&draw), draw);
            }
        }
        self.given_out.insert((rivals, best.questions.clone()));
        namesakes.push(best.clone());
        best
    }
}

/// A warning if some sheets are alike by chance.
fn repeats(sheets: &[Worksheet]) -> Option<Diagnostic> {
    let mut latest_with = HashMap::new();
    let mut pairs = Vec::new();
    for sheet in sheets {
        if let Some(earlier) = latest_with.insert(&sheet.questions, sheet)
            && (sheet.version.is_none() || sheet.version != earlier.version)
        {
            pairs.push((earlier, sheet));
        }
    }
    let (first, second) = pairs.first()?;
    let fault = format!(
        "{} and {} have the same questions (repeats in all: {}); ",
        first.name_or_id(),
        second.name_or_id(),
        pairs.len()
    );
    let message = phrase![
        fault,
        "more ",
        Setting::Questions,
        " or another ",
        Setting::Seed,
        " helps"
    ];
    Some(Diagnostic::warning(message).about(Setting::Questions))
}

fn borrowing(kind: &str) -> Diagnostic {
    let message = phrase![
        format!(
            "there are too few questions of {kind} to keep these sheets apart from those for another "
        ),
        Setting::Purpose,
        " or ",
        Setting::Topic,
        ", where some may come again"
    ];
    Diagnostic::warning(message).about(Setting::Questions)
}
