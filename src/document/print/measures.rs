//! The boxes of a face, from the card's size and the theme's proportions.

use kurbo::{Rect, Size};
use serde::Deserialize;

use super::plan::PrintPlan;
use crate::base::error::{Error, Result};
use crate::base::length::{MM, millimetres};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::document::composer::{Composer, LOGO};
use crate::spec::brand::LogoPlace;

const FACE: &str = "cards/face.svg";
/// Themes give their measures for a poker card.
const POKER: Size = Size::new(180.0, 252.0);
/// Measures grow with a card's area, but on a narrow card by no more than this times its width.
const MOST_UNIT_BY_WIDTH: f64 = 1.3;
/// On a wide card it is height that runs short, so heights grow by no more than this times that.
const MOST_UNIT_BY_HEIGHT: f64 = 1.2;
/// Text keeps this far from the cut, which satisfies vendors and presses alike.
const SAFE_INSET: f64 = 4.1 * MM;
/// In points: under this, the footer's words could not be read.
const LEAST_FOOTER: f64 = 6.5;
/// The gap above the footer, as a share of that under the header.
const FOOTER_GAP: f64 = 0.6;
/// A window card's header, as a share of the theme's.
const SLIM_HEADER: f64 = 0.6;
/// In heights of the footer: a tag's height, a mark's width for each character, and what parts the
/// tag from the footer.
const TAG_HEIGHT: f64 = 1.15;
const MARK_CHARACTER: f64 = 0.55;
const BESIDE_TAG: f64 = 0.2;
/// A name's width, as a share of the safe area's shorter side, which the box can hold too.
const NAME_WIDTH: f64 = 0.85;
/// The same where it has to share the footer's row.
const CRAMPED_NAME_WIDTH: f64 = 0.5;
/// Under this, a logo is a speck.
const LEAST_LOGO: f64 = 7.0 * MM;
/// In points on a poker card: a logo on a row of its own, and the room around any logo.
const LOGO_ROW: f64 = 22.0;
const BESIDE_LOGO: f64 = 3.0;
/// The shares of the safe area that a logo may take.
const WIDEST_LOGO_BESIDE_TITLE: f64 = 0.24;
const WIDEST_LOGO: f64 = 0.7;
const TALLEST_LOGO: f64 = 0.3;

#[derive(Deserialize)]
struct CardTheme {
    card: Proportions,
}

#[derive(Deserialize)]
struct Proportions {
    inset: f64,
    header: f64,
    footer: f64,
    gap: f64,
    padding: f64,
}

/// How much the body needs of what the rest would take.
#[derive(Clone, Copy, Default)]
pub struct Crowding {
    /// For window cards, whose body holds the windows as well as the numbers.
    pub has_slim_header: bool,
    /// Neither a logo nor a name gets a row of its own, unless it was asked for.
    pub is_cramped: bool,
}

#[derive(Clone, Copy)]
pub struct FaceMeasures {
    /// 1 on a poker card.
    pub unit: f64,
    pub safe: Rect,
    pub header: Rect,
    /// What a logo leaves of the header, around its middle.
    pub title: Rect,
    /// Wherever the fronts have it.
    pub logo: Option<Rect>,
    pub panel: Rect,
    pub body: Rect,
    pub footer: Rect,
    pub tag: Option<Rect>,
}

impl FaceMeasures {
    pub fn new(
        size: Size,
        crowding: Crowding,
        plan: &PrintPlan,
        composer: &Composer,
    ) -> Result<Self> {
        let theme = composer.templates.theme::<CardTheme>()?.card;
        let unit = (size.area() / POKER.area())
            .sqrt()
            .min(MOST_UNIT_BY_WIDTH * size.min_side() / POKER.width);
        let rise = unit.min(MOST_UNIT_BY_HEIGHT * size.height / POKER.height);
        let safe = size.to_rect().inset(-(theme.inset * unit).max(SAFE_INSET));
        let slimming = if crowding.has_slim_header {
            SLIM_HEADER
        } else {
            1.0
        };
        let header_height = theme.header * rise * slimming;
        let footer_height = (theme.footer * rise).max(LEAST_FOOTER);
        let beside_logo = BESIDE_LOGO * unit;

        let logo_room = LogoRoom {
            safe,
            beside_title: header_height,
            on_own_row: (LOGO_ROW * rise).max(LEAST_LOGO),
        };
        let wanted = logo_room.choose(crowding, plan, composer)?;
        let mut rows = Rows(safe);
        let mut logo = None;
        if let Some((LogoPlace::Top, logo_size)) = wanted {
            logo = Some(centred(
                rows.top(logo_size.height, beside_logo / 2.0),
                logo_size,
            ));
        }
        let beside =
            wanted.filter(|(place, _)| matches!(place, LogoPlace::Left | LogoPlace::Right));
        let tallest = beside.map_or(0.0, |(_, logo_size)| logo_size.height);
        let header = rows.top(header_height.max(tallest), theme.gap * rise);
        let mut title = header;
        if let Some((place, logo_size)) = beside {
            let left = match place {
                LogoPlace::Left => header.x0,
                _ => header.x1 - logo_size.width,
            };
            let column = Rect::new(left, header.y0, left + logo_size.width, header.y1);
            logo = Some(centred(column, logo_size));
            title = header.inflate(-logo_size.width - beside_logo, 0.0);
        }

        if let Some((LogoPlace::Bottom, logo_size)) = wanted {
            logo = Some(centred(
                rows.bottom(logo_size.height, beside_logo),
                logo_size,
            ));
        }
        let (footer, tag) = foot(&mut rows, footer_height, safe, crowding, plan);
        let panel = Rect {
            y1: rows.0.y1 - FOOTER_GAP * theme.gap * rise,
            ..rows.0
        };
        Ok(Self {
            unit,
            safe,
            header,
            title,
            logo,
            panel,
            body: panel.inset(-theme.padding * unit),
            footer,
            tag,
        })
    }
}

/// The footer, and the tag that never covers it: a name stands under it, and a mark at its right.
fn foot(
    rows: &mut Rows,
    height: f64,
    safe: Rect,
    crowding: Crowding,
    plan: &PrintPlan,
) -> (Rect, Option<Rect>) {
    if !plan.is_tagged() {
        return (rows.bottom(height, 0.0), None);
    }
    let (tag_height, gap) = (TAG_HEIGHT * height, BESIDE_TAG * height);
    let width = match plan.settings.roster {
        Some(_) if !crowding.is_cramped => {
            let name = Size::new(NAME_WIDTH * safe.size().min_side(), tag_height);
            let tag = centred(rows.bottom(tag_height, gap), name);
            return (rows.bottom(height, 0.0), Some(tag));
        }
        Some(_) => CRAMPED_NAME_WIDTH * safe.size().min_side(),
        // The round ends and the "#" take as much as two digits.
        None => MARK_CHARACTER * height * (plan.settings.copies.to_string().len() + 2) as f64,
    };
    let row = rows.bottom(height, 0.0);
    let tag = Rect {
        x0: row.x1 - width,
        ..row
    };
    let footer = Rect {
        x1: tag.x0 - gap,
        ..row
    };
    (footer, Some(tag))
}

/// The room that is left, from which rows are cut off, each with a gap.
struct Rows(Rect);

impl Rows {
    fn top(&mut self, height: f64, gap: f64) -> Rect {
        let row = self.0.with_size((self.0.width(), height));
        self.0.y0 = row.y1 + gap;
        row
    }

    fn bottom(&mut self, height: f64, gap: f64) -> Rect {
        let row = Rect {
            y0: self.0.y1 - height,
            ..self.0
        };
        self.0.y1 = row.y0 - gap;
        row
    }
}

fn centred(room: Rect, size: Size) -> Rect {
    Rect::from_center_size(room.center(), size)
}

/// With a logo's usual heights.
struct LogoRoom {
    safe: Rect,
    beside_title: f64,
    on_own_row: f64,
}

impl LogoRoom {
    fn choose(
        &self,
        crowding: Crowding,
        plan: &PrintPlan,
        composer: &Composer,
    ) -> Result<Option<(LogoPlace, Size)>> {
        let (Some(logo), asked) = (composer.pictures.get(LOGO), &plan.settings.logo) else {
            return Ok(None);
        };
        let shape = logo.drawing.size;
        let room_at = |place| match place {
            LogoPlace::Left | LogoPlace::Right => (self.beside_title, WIDEST_LOGO_BESIDE_TITLE),
            _ => (self.on_own_row, WIDEST_LOGO),
        };
        let tallest_at = |place| {
            let widest = room_at(place).1 * self.safe.width();
            (widest * shape.height / shape.width).min(TALLEST_LOGO * self.safe.height())
        };
        let usual_at = |place| room_at(place).0.min(tallest_at(place));

        let shows_beside_title = match asked.height {
            Some(height) => height <= tallest_at(LogoPlace::Left),
            // A user's own header may expect it there.
            None => {
                usual_at(LogoPlace::Left) >= LEAST_LOGO
                    || crowding.is_cramped
                    || crowding.has_slim_header
                    || composer.templates.is_changed_below(FACE, FACE)
            }
        };
        let place = asked.place.unwrap_or(if shows_beside_title {
            LogoPlace::Left
        } else {
            LogoPlace::Top
        });
        if place == LogoPlace::Back {
            return Ok(None);
        }
        let height = asked.height.unwrap_or(usual_at(place));
        if height > tallest_at(place) {
            let most = (millimetres(tallest_at(place)) - 0.05).floor();
            return Err(
                Error::input("a logo of this size does not fit in its place")
                    .with_hint(phrase![
                        "here it can have up to ",
                        Setting::LogoSize.set_to(format!("{most}mm"))
                    ])
                    .about(Setting::LogoSize),
            );
        }
        Ok(Some((place, shape * (height / shape.height))))
    }
}
