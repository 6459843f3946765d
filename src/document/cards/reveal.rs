//! `flipdeck reveal`.

use serde_json::json;

use super::deck::Deck;
use crate::base::error::Result;
use crate::base::setting::Setting;
use crate::document::studio::Studio;
use crate::document::target::Target;
use crate::input::lists;
use crate::job::request::RevealOptions;
use crate::job::values::Format;
use crate::run::Run;

pub fn reveal(options: &RevealOptions, run: &mut Run) -> Result<()> {
    let target = Target::main(run, "reveal", &[Format::Text, Format::Json])?;
    let deck = Deck::read(&options.set, options.set.name_column.as_deref(), run)?;
    let set = &deck.set;
    // The cards of a `lie` set can be named by their letters too.
    let by_number = |word: &str| {
        let lettered =
            (0..set.len()).find(|&index| deck.set.letters(index).eq_ignore_ascii_case(word));
        lettered.map_or_else(|| word.to_owned(), |index| (index + 1).to_string())
    };
    let cards: Vec<String> = lists::words(&options.on).map(by_number).collect();
    let revealed = lists::answers(&cards, set.len())
        .and_then(|answers| set.reveal(&answers))
        .map_err(|error| error.about(Setting::On))?;
    let number = revealed.number;
    let item = (!deck.items.is_empty()).then(|| deck.name(number));
    let view = json!({ "number": number, "item": item, "terms": set.terms(number), "lie": revealed.lie, "scheme": set.scheme });
    let files = match target.format {
        Format::Json => target.json(&view),
        _ => target.text(Studio::new(run)?.render("cards/reveal.txt", &view)?),
    };
    run.output.files.extend(files);
    Ok(())
}
