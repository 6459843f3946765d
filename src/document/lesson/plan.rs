//! The hour: its stages, and the slides of each. The notes and the slides are both made from it.

use std::sync::Arc;

use super::course::Course;
use crate::base::error::Result;
use crate::document::composer::Composer;
use crate::document::worksheet::{Class, SheetEntry, Wording};
use crate::puzzle::question::second::ExamplePicker;
use crate::puzzle::question::{Edition, Level, Topic};
use crate::view::lesson::{
    LessonView, PuzzleView, Slide, SlideAnswer, SlideQuestion, SlideRole, Stage, Walk,
};
use crate::view::question::{WorkedExample, rule_steps};

/// More steps of the rules, or parts of a question, are shared between two slides.
const ITEMS_A_SLIDE: usize = 3;

pub struct LessonPlan {
    pub view: LessonView,
    /// Those of one run are drawn alike: an example's steps, or a question and its answer.
    pub slides: Vec<Vec<Slide>>,
    pub stages: Vec<Stage>,
    pub answers: Vec<SlideAnswer>,
}

struct Planner<'a> {
    plan: LessonPlan,
    courses: Vec<Course>,
    picker: ExamplePicker,
    wording: Wording<'a>,
    /// The index of the puzzle that the next slides are about.
    part: usize,
}

impl LessonPlan {
    /// Its examples keep clear of the questions on the `sheets`.
    pub fn new(
        topic: Topic,
        level: Level,
        sheets: &[Arc<Class>],
        seed: &str,
        composer: &Composer,
    ) -> Result<Self> {
        let mut picker = ExamplePicker::new(seed);
        // The test comes first, since a question that is on two sheets counts once.
        for sheet in sheets.iter().rev().flat_map(|class| &class.sheets) {
            for question in &*sheet.questions {
                picker.avoid(question, sheet.id.scope(), sheet.id.purpose());
            }
        }
        let courses = Course::all_of(topic, level);
        let mut puzzles = Vec::new();
        for course in &courses {
            puzzles.push(PuzzleView {
                topic: course.puzzle,
                steps: rule_steps(course.puzzle, level),
                example: WorkedExample::new(course.puzzle, Edition::Second, level, None),
                facts: course.facts(&mut picker)?,
            });
        }
        let view = LessonView {
            title: composer.title_or(&format!("{topic}-title"))?,
            topic,
            level: level.number(),
            puzzles,
        };
        let planner = Planner {
            plan: Self {
                view,
                slides: Vec::new(),
                stages: Vec::new(),
                answers: Vec::new(),
            },
            courses,
            picker,
            wording: Wording::of_examples(&composer.templates, composer.language),
            part: 0,
        };
        planner.hour()
    }

    pub fn slide_count(&self) -> usize {
        self.slides.iter().map(Vec::len).sum()
    }
}

impl Planner<'_> {
    fn hour(mut self) -> Result<LessonPlan> {
        use SlideRole::{Aims, Computing, Hook, Reveal, Title};
        self.begin("opening", 8);
        self.show(&[Title]);
        self.show(&[Hook, Reveal]);
        self.show(&[Aims]);
        if let [course] = self.courses[..] {
            self.one_puzzle(course)?;
            self.begin("practice", 15);
            self.begin("close", 5);
        } else {
            self.three_puzzles()?;
            self.begin("practice", 15);
            self.begin("close", 4);
        }
        self.show(&[Computing]);
        Ok(self.plan)
    }

    fn one_puzzle(&mut self, course: Course) -> Result<()> {
        self.begin("examples", 12);
        self.rules();
        for walk in course.walks() {
            self.worked_example(course, walk)?;
        }
        self.begin("pairs", 12);
        self.show(&[SlideRole::Pairs]);
        self.show(&[SlideRole::Reason]);
        self.begin("questions", 8);
        for kind in course.question_kinds() {
            self.question(course, kind)?;
        }
        Ok(())
    }

    /// The trick has been seen in the opening, so pairs only play the two games.
    fn three_puzzles(&mut self) -> Result<()> {
        for (part, course) in self.courses.clone().into_iter().enumerate() {
            self.part = part;
            self.begin("puzzle", if part == 0 { 7 } else { 13 });
            self.rules();
            self.worked_example(course, course.walks()[0])?;
            if part > 0 {
                self.show(&[SlideRole::Pairs]);
            }
            self.question(course, course.question_kinds()[0])?;
            self.show(&[SlideRole::Reason]);
        }
        Ok(())
    }

    fn begin(&mut self, name: &'static str, minutes: usize) {
        let from = self.plan.stages.last().map_or(0, |stage| stage.to);
        self.plan.stages.push(Stage {
            name,
            topic: self.courses[self.part].puzzle,
            from,
            to: from + minutes,
            slides: Vec::new(),
        });
    }

    fn slide(&self, role: SlideRole) -> Slide {
        Slide {
            role,
            part: self.part,
            items: Vec::new(),
            step: None,
            question: None,
        }
    }

    fn show(&mut self, roles: &[SlideRole]) {
        self.add(roles.iter().map(|&role| self.slide(role)).collect());
    }

    fn add(&mut self, run: Vec<Slide>) {
        let first = self.plan.slide_count() + 1;
        if let Some(stage) = self.plan.stages.last_mut() {
            stage.slides.extend(first..first + run.len());
        }
        self.plan.slides.push(run);
    }

    fn rules(&mut self) {
        let count = self.plan.view.puzzles[self.part].steps.len();
        let slide = |items| Slide {
            items,
            ..self.slide(SlideRole::Rules)
        };
        self.add(shared_out(count).into_iter().map(slide).collect());
    }

    fn worked_example(&mut self, course: Course, walk: Walk) -> Result<()> {
        let steps = course.worked_example(walk, &mut self.picker)?;
        let slide = |step| Slide {
            step: Some(step),
            ..self.slide(SlideRole::Step)
        };
        self.add(steps.into_iter().map(slide).collect());
        Ok(())
    }

    fn question(&mut self, course: Course, kind: &str) -> Result<()> {
        let question = course.question(kind, &mut self.picker)?;
        let (number, entry) = (self.plan.answers.len() + 1, SheetEntry::Drawn(&question));
        self.plan.answers.push(SlideAnswer {
            slide: self.plan.slide_count() + 1,
            answer: self.wording.short_answer(entry)?,
        });
        for items in shared_out(question.data.parts().len()) {
            let posed = SlideQuestion::Posed(Box::new(self.wording.posed(number, entry)?));
            let answered = SlideQuestion::Answered(Box::new(self.wording.answered(number, entry)?));
            let slide = |role, question| Slide {
                items: items.clone(),
                question: Some(question),
                ..self.slide(role)
            };
            self.add(vec![
                slide(SlideRole::Question, posed),
                slide(SlideRole::Answer, answered),
            ]);
        }
        Ok(())
    }
}

/// The numbers from 1 to `count`, evenly over as few slides as hold them.
fn shared_out(count: usize) -> Vec<Vec<usize>> {
    let numbers = Vec::from_iter(1..=count);
    let most = count.div_ceil(count.div_ceil(ITEMS_A_SLIDE));
    numbers.chunks(most).map(<[usize]>::to_vec).collect()
}
