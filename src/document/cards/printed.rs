//! A set as cards to cut out.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::extras::ExtraCard;
use super::faces::FacePainter;
use super::size::{self, SetLayout};
use super::trick::Trick;
use super::{legibility, marks, proof};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::report::{Report, Reported};
use crate::document::composer::Composer;
use crate::document::part::Part;
use crate::document::print::{CardPack, DrawnPack, PrintPlan};
use crate::layout::impose::TwoSided;
use crate::puzzle::mystery::Scheme;
use crate::view::printing::BoxContents;

/// The templates that are drawn over the faces.
const OVERLAYS: [&str; 2] = ["cards/tag.svg", "cards/sheet.svg"];

pub struct PrintedSet(pub Arc<Trick>);

impl CardPack for PrintedSet {
    fn draw(&self, plan: &PrintPlan, composer: &Composer) -> Result<Reported<DrawnPack>> {
        let trick = &*self.0;
        let mut report = Report::default();
        let layout = report.keep(size::choose(trick, plan, composer)?);
        let frame = &layout.frame;
        let painter = |(deck, layout)| FacePainter {
            deck,
            layout,
            frame,
            covert_order: trick.covert_order.as_deref(),
            composer,
        };
        let painters = Vec::from_iter(trick.decks().zip(&layout.faces).map(painter));
        let (shown, extras) = rayon::join(
            || map_in_parallel(&painters, FacePainter::spectators_faces),
            || map_in_parallel(&layout.extras, |extra| extra.draw(trick, &painters[0])),
        );

        let usual_back = frame.back(composer, None)?;
        let (mut cards, mut cases) = (Vec::new(), Vec::new());
        for (deck, fronts) in trick.decks().zip(shown?) {
            cases.push(report.keep(proof::prove_faces(deck, &fronts, frame.measures.tag)?));
            cards
                .extend((fronts.into_iter()).map(|front| TwoSided::new(front, usual_back.clone())));
        }
        if let Some(order) = &trick.covert_order {
            let marked =
                |&index: &usize| marks::marked(cards[index].clone(), index, trick, frame, composer);
            cards = map_in_parallel(order, marked)?;
        }

        let mut backs = BTreeMap::from([(None, usual_back)]);
        for (extra, front) in layout.extras.iter().zip(extras?) {
            let label = extra.performers_label();
            if let Some(message) = label.filter(|_| !backs.contains_key(&label)) {
                backs.insert(label, frame.back(composer, Some(&composer.say(message)?))?);
            }
            cards.push(TwoSided::new(front, backs[&label].clone()));
        }
        report.push(proof::note(trick, &cases));
        Ok(report.with(DrawnPack {
            frame: frame.clone(),
            cards,
            contents: contents(trick, &layout, plan, composer)?,
        }))
    }

    fn check_pages(&self, drawn: &DrawnPack, part: &Part, composer: &Composer) -> Result<()> {
        let has_own_overlays = (OVERLAYS.iter()).any(|name| composer.templates.is_changed(name));
        if has_own_overlays && let Part::Pages { pages, .. } = part {
            let fronts = Vec::from_iter(drawn.cards.iter().map(|card| card.front.clone()));
            // Every later copy lies as the first does, which takes two pages a card at most.
            for page in pages.first(2 * fronts.len())? {
                legibility::check_overlays(&page.drawing, &fronts)?;
            }
        }
        Ok(())
    }
}

fn contents(
    trick: &Trick,
    layout: &SetLayout,
    plan: &PrintPlan,
    composer: &Composer,
) -> Result<BoxContents> {
    let deck = &trick.deck;
    let (cards, blurb) = match (&trick.months, deck.set.scheme) {
        (Some(_), _) => ("box-day-cards", "box-blurb-birthday"),
        (None, Scheme::Window) => ("box-window-cards", "box-blurb-window"),
        _ if deck.has_pictures() => ("box-picture-cards", "box-blurb-items"),
        _ if !deck.items.is_empty() => ("box-word-cards", "box-blurb-items"),
        _ => ("box-number-cards", "box-blurb-numbers"),
    };
    let count_of = |is_kind: fn(&&ExtraCard) -> bool| layout.extras.iter().filter(is_kind).count();
    let overviews = count_of(|card| matches!(card, ExtraCard::Overview(..)));
    let instructions = count_of(|card| matches!(card, ExtraCard::Instructions));
    let cribs = layout.extras.len() - overviews - instructions;
    let has_leaflet = trick.is_covert() && plan.settings.has_instructions;
    let counts = [
        (cards, deck.cards.len()),
        (
            "box-month-cards",
            trick.months.as_ref().map_or(0, |months| months.cards.len()),
        ),
        ("box-overviews", overviews),
        ("box-instructions", instructions),
        ("box-cribs", cribs),
        ("box-leaflet", usize::from(has_leaflet)),
    ];
    let lines = counts.into_iter().filter(|&(_, count)| count > 0);
    Ok(BoxContents {
        blurb: composer.say_with(blurb, "max", deck.set.max)?,
        inside: lines
            .map(|(message, count)| composer.say_with(message, "count", count))
            .collect::<Result<_>>()?,
    })
}
