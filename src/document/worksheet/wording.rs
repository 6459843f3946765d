//! Questions and their answers, put into the words of one language.

use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::class::{Class, SheetEntry, SheetStyle};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::wording::joined;
use crate::input::own_questions::OwnQuestion;
use crate::puzzle::question::parts::{
    AnswerRoom, MarkRule, OWN_KIND, QuestionPart, part_label, part_letter,
};
use crate::puzzle::question::{Purpose, Question, Topic};
use crate::template::{Templates, fields};
use crate::view::question::{GivenView, SolutionView};
use crate::view::worksheet::{
    AnsweredQuestion, FoundFacts, ListedAnswer, PartSolution, PosedFacts, PosedPart, PosedQuestion,
    QuestionFacts, WorkedAnswer,
};

type Arguments = Map<String, Json>;

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    templates: &'a Templates,
    language: Language,
    style: SheetStyle,
    purpose: Purpose,
}

impl<'a> Wording<'a> {
    pub fn new(class: &Class, templates: &'a Templates, language: Language) -> Self {
        Self {
            templates,
            language,
            style: class.style,
            purpose: class.purpose(),
        }
    }

    /// For questions that stand on no sheet.
    pub fn of_examples(templates: &'a Templates, language: Language) -> Self {
        Self {
            templates,
            language,
            style: SheetStyle::Current,
            purpose: Purpose::Practice,
        }
    }

    /// From what is given alone.
    pub fn posed(self, number: usize, entry: SheetEntry) -> Result<PosedQuestion> {
        match entry {
            SheetEntry::Drawn(question) => self.posed_kind(number, question),
            SheetEntry::Own(question) => self.posed_extra(number, question),
        }
    }

    /// For a marking table.
    pub fn short_answer(self, entry: SheetEntry) -> Result<String> {
        match entry {
            SheetEntry::Drawn(question) => self.say(
                &format!("{}-answer", question.kind),
                &self.all_facts(question)?,
            ),
            SheetEntry::Own(question) => Ok(question.short_answer.clone()),
        }
    }

    pub fn answered(self, number: usize, entry: SheetEntry) -> Result<AnsweredQuestion> {
        let posed = self.posed(number, entry)?;
        let question = match entry {
            SheetEntry::Drawn(question) => question,
            SheetEntry::Own(question) => return Ok(answered_extra(posed, question)),
        };
        let facts = self.all_facts(question)?;
        let mut solutions = Vec::new();
        for (part, posed) in question.data.parts().into_iter().zip(&posed.parts) {
            solutions.push(self.solution(part, posed.label.clone(), &facts)?);
        }
        Ok(AnsweredQuestion {
            question: posed,
            answer: WorkedAnswer {
                answer: self.say(&format!("{}-answer", question.kind), &facts)?,
                working: self.say(&format!("{}-working", question.kind), &facts)?,
            },
            found: FoundFacts::Drawn(Box::new((&question.data).into())),
            solutions,
        })
    }

    /// For a key that is rendered whole, where the parts of 60,000 questions would take too much
    /// memory.
    pub fn listed_answer(self, number: usize, entry: SheetEntry) -> Result<ListedAnswer> {
        let AnsweredQuestion {
            question,
            answer,
            found,
            ..
        } = self.answered(number, entry)?;
        Ok(ListedAnswer {
            kind: question.kind,
            prompt: question.prompt,
            given: question.given,
            answer,
            found,
        })
    }

    fn posed_kind(
        self,
        number: usize,
        Question { kind, data }: &Question,
    ) -> Result<PosedQuestion> {
        let given = GivenView::from(data);
        let facts = self.arguments(&given, data.topic())?;
        let say = |end: &str| self.say(&format!("{kind}{end}"), &facts);

        let all_parts = data.parts();
        let mut parts = Vec::new();
        for (index, part) in all_parts.iter().enumerate() {
            parts.push(PosedPart {
                label: part_label(number, index, all_parts.len()),
                marks: part.marks,
                letter: part_letter(index, all_parts.len()),
                prompt: self.say(&format!("part-{}", part.name), &facts)?,
                room: part.room,
                marking: part.marking,
            });
        }
        let (mut title, stem) = (say("")?, say("-stem")?);
        if data.is_extension() {
            title = self.say(
                "sheet-extension",
                &Map::from_iter([("title".into(), title.into())]),
            )?;
        }
        let has_hint = self.purpose == Purpose::Practice;
        Ok(PosedQuestion {
            kind,
            prompt: match self.style {
                SheetStyle::Current => whole_prompt(&stem, &parts),
                SheetStyle::FirstLayout => say("-prompt")?,
            },
            given: PosedFacts::Drawn(given),
            number,
            title,
            stem,
            hint: if has_hint {
                say("-hint")?
            } else {
                String::new()
            },
            marks: data.marks(),
            parts,
        })
    }

    fn posed_extra(self, number: usize, question: &OwnQuestion) -> Result<PosedQuestion> {
        let usual_title = || self.say("sheet-extra", &Map::new());
        Ok(PosedQuestion {
            kind: OWN_KIND,
            prompt: question.text.clone(),
            given: PosedFacts::Own {
                markdown: question.body.clone(),
                has_room: question.has_room,
            },
            number,
            title: question.title.clone().map_or_else(usual_title, Ok)?,
            stem: String::new(),
            hint: String::new(),
            marks: question.marks,
            parts: vec![PosedPart {
                label: number.to_string(),
                marks: question.marks,
                letter: None,
                prompt: String::new(),
                room: AnswerRoom::Lines,
                marking: MarkRule::Whole,
            }],
        })
    }

    fn solution(
        self,
        part: QuestionPart,
        label: String,
        facts: &Arguments,
    ) -> Result<PartSolution> {
        let say = |end: &str| self.say(&format!("part-{}-{end}", part.name), facts);
        let (answer, steps) = if part.marking == MarkRule::Steps {
            let steps = (1..=part.marks).map(|step| say(&step.to_string()));
            (String::new(), steps.collect::<Result<_>>()?)
        } else {
            (say("answer")?, Vec::new())
        };
        Ok(PartSolution {
            label,
            answer,
            steps,
        })
    }

    fn all_facts(self, question: &Question) -> Result<Arguments> {
        self.arguments(
            &QuestionFacts {
                given: &GivenView::from(&question.data),
                found: &SolutionView::from(&question.data),
            },
            question.data.topic(),
        )
    }

    /// Rows of blue and red get the language's own initials.
    fn arguments(self, facts: &impl Serialize, topic: Topic) -> Result<Arguments> {
        let mut arguments = fields(facts);
        if !matches!(topic, Topic::Flipflop | Topic::Nim) {
            return Ok(arguments);
        }
        for value in arguments.values_mut() {
            let entries = match value {
                Json::Array(entries) => &mut entries[..],
                single => std::slice::from_mut(single),
            };
            for entry in entries {
                if let Json::String(text) = entry
                    && text.chars().all(|letter| "BR →".contains(letter))
                {
                    *text = self.templates.words().in_initials(self.language, text)?;
                }
            }
        }
        Ok(arguments)
    }

    fn say(self, message: &str, arguments: &Arguments) -> Result<String> {
        self.templates
            .words()
            .say(self.language, message, arguments)
    }
}

fn whole_prompt(stem: &str, parts: &[PosedPart]) -> String {
    let part = |part: &PosedPart| match part.letter {
        Some(letter) => format!("({letter}) {}", part.prompt),
        None => part.prompt.clone(),
    };
    format!("{stem} {}", joined(parts.iter().map(part), " "))
}

fn answered_extra(posed: PosedQuestion, question: &OwnQuestion) -> AnsweredQuestion {
    AnsweredQuestion {
        solutions: vec![PartSolution {
            label: posed.number.to_string(),
            answer: question.answer_text.clone(),
            steps: Vec::new(),
        }],
        question: posed,
        answer: WorkedAnswer {
            answer: question.short_answer.clone(),
            working: question.answer_text.clone(),
        },
        found: FoundFacts::Own {
            markdown: question.answer.clone().unwrap_or_default(),
        },
    }
}
