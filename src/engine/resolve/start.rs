//! The row from which a game starts.

use crate::base::error::{Error, Result};
use crate::base::limits::Limit;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::puzzle::row::{Letters, Row};

/// How a game's first row is written, and how long it is and may be.
pub struct RowRules {
    pub letters: Letters,
    pub usual_cards: usize,
    pub limit: Limit,
}

/// The row that was written out, or else one of so many cards that all count 1.
pub fn start_row(start: Option<&str>, cards: Option<usize>, rules: &RowRules) -> Result<Row> {
    let Some(start) = start else {
        let cards = cards.unwrap_or(rules.usual_cards);
        rules
            .limit
            .check(cards)
            .map_err(|error| error.about(Setting::Cards))?;
        return Ok(Row::all_set(cards));
    };
    let at_start = |error: Error| error.about(Setting::Start);
    let row = Row::parse(start, rules.letters).map_err(at_start)?;
    rules.limit.check(row.len()).map_err(at_start)?;
    if let Some(cards) = cards
        && cards != row.len()
    {
        let message = format!(
            "{} were asked for, but the start has {}",
            counted(cards, "card"),
            row.len()
        );
        return Err(Error::input(message)
            .with_hint(phrase![
                "give only one of ",
                Setting::Cards,
                " and ",
                Setting::Start
            ])
            .about(Setting::Cards));
    }
    Ok(row)
}
