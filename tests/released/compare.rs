//! What may differ from a snapshot: added fields and columns, and wording. Nothing else.

use serde_json::{Value, json};

/// Stands in a snapshot where the release wrote prose, which any text that is not empty replaces.
const ANY_TEXT: &str = "<any text>";

/// An error names the first place that differs. `path` is that of the two values themselves.
pub fn json(released: &Value, today: &Value, path: &str) -> Result<(), String> {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            for (name, value) in released {
                let path = format!("{path}.{name}");
                let found = today.get(name).ok_or(format!("{path} is gone"))?;
                json(value, found, &path)?;
            }
            Ok(())
        }
        (Value::Array(released), Value::Array(today)) => {
            if released.len() != today.len() {
                let (then, now) = (released.len(), today.len());
                return Err(format!("{path} had {then} entries and has {now}"));
            }
            for (index, (value, found)) in released.iter().zip(today).enumerate() {
                json(value, found, &format!("{path}[{index}]"))?;
            }
            Ok(())
        }
        (Value::String(released), Value::String(today)) if text_fits(released, today) => Ok(()),
        _ if released == today => Ok(()),
        _ => Err(format!("{path} was {released} and is {today}")),
    }
}

/// Each column keeps its place, except `title`, which stays last when columns are added.
pub fn csv(released: &str, today: &str) -> Result<(), String> {
    let (released, today) = (rows(released), rows(today));
    if released.len() != today.len() {
        let (then, now) = (released.len(), today.len());
        return Err(format!("there were {then} rows and there are {now}"));
    }
    for (index, (released_row, row)) in released.iter().zip(&today).enumerate() {
        for (column, heading) in released[0].iter().enumerate() {
            let place = if heading == "title" {
                row.len() - 1
            } else {
                column
            };
            let (cell, found) = (&released_row[column], row.get(place));
            if !found.is_some_and(|found| text_fits(cell, found)) {
                let line = index + 1;
                return Err(format!(
                    "row {line} of column {heading} was {cell:?} and is {found:?}"
                ));
            }
        }
    }
    Ok(())
}

fn text_fits(released: &str, today: &str) -> bool {
    if released == ANY_TEXT {
        !today.trim().is_empty()
    } else {
        released == today
    }
}

fn rows(text: &str) -> Vec<csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).from_reader(text.as_bytes());
    reader.into_records().map(Result::unwrap).collect()
}

#[test]
fn json_may_only_gain_fields_and_change_its_wording() {
    let released = json!({"a": [{"b": 1}], "title": ANY_TEXT, "c": null});
    let grown = json!({"new": 0, "c": null, "title": "x", "a": [{"b": 1, "new": 0}]});
    assert_eq!(json(&released, &grown, "$"), Ok(()));

    for (field, value, place) in [
        ("a", json!([{"b": 2}]), "$.a[0].b was 1 and is 2"),
        ("a", json!([{"b": "1"}]), "$.a[0].b was"),
        ("a", json!([{"b": 1.0}]), "$.a[0].b was"),
        ("a", json!([{}]), "$.a[0].b is gone"),
        ("a", json!([{"b": 1}, {"b": 1}]), "$.a had 1 entries"),
        ("title", json!(""), "$.title was"),
        ("title", json!(null), "$.title was"),
        ("c", json!(0), "$.c was"),
    ] {
        let mut changed = grown.clone();
        changed[field] = value;
        let difference = json(&released, &changed, "$").unwrap_err();
        assert!(difference.starts_with(place), "{difference}");
    }
}

#[test]
fn csv_may_only_gain_columns_and_change_its_wording() {
    let released = "a,b,title\n1,<any text>,T";
    assert_eq!(csv(released, "a,b,new,title\n1,x,0,T"), Ok(()));
    for changed in [
        "a,b,title\n2,x,T",
        "a,b,title\n1,,T",
        "b,a,title\nx,1,T",
        "a,b,title,new\n1,x,T,0",
        "a,b,title",
        "a\n1",
    ] {
        assert!(csv(released, changed).is_err(), "{changed}");
    }
}
