//! A sheet's cells, hidden rows and merges, in whatever order they come, made into records.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use crate::base::error::Result;
use crate::base::limits::{self, Budget};
use crate::input::list::record::{Record, UnshownCell};
use crate::input::text::tidy;

/// Cells are cut to this many characters. More than the longest name is never needed, and one long
/// string can stand in every cell.
pub const LONGEST_CELL: usize = 4 * limits::TEXT.most;

pub struct WorkbookSheet {
    pub name: String,
    pub records: Vec<Record>,
}

#[derive(Clone, Default)]
pub struct ShownCell {
    text: String,
    /// Why the text is not what a spreadsheet shows. It follows the words "cell B2".
    fault: Option<String>,
    number: Option<f64>,
}

impl ShownCell {
    pub fn new(text: &str) -> Self {
        Self {
            text: tidy(&text.chars().take(LONGEST_CELL).collect::<String>()),
            fault: None,
            number: None,
        }
    }

    pub fn truth(value: bool) -> Self {
        Self::new(if value { "TRUE" } else { "FALSE" })
    }

    pub fn unshown(plain: &str, fault: String) -> Self {
        Self {
            fault: Some(fault),
            ..Self::new(plain)
        }
    }

    /// The same, showing this number.
    pub fn of_number(self, number: Option<f64>) -> Self {
        Self { number, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

/// Rows and columns count from 0.
pub struct Merge {
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

#[derive(Default)]
struct GridRow {
    cells: Vec<ShownCell>,
    is_hidden: bool,
    merged_from_above: Vec<usize>,
}

/// Holds one sheet at a time, and one allowance for them all.
pub struct SheetGrid {
    /// Only the rows with something in them, since one stray value may stand in a far corner.
    rows: BTreeMap<usize, GridRow>,
    hidden: Vec<Range<usize>>,
    merges: Vec<Merge>,
    cells: Budget,
    /// In a damaged file, any number of merges can cover the same cells.
    merged_cells: Budget,
}

impl SheetGrid {
    pub fn new() -> Self {
        Self {
            rows: BTreeMap::new(),
            hidden: Vec::new(),
            merges: Vec::new(),
            cells: Budget::of(limits::CELLS),
            merged_cells: Budget::of(limits::CELLS),
        }
    }

    pub fn set(&mut self, row: usize, column: usize, cell: ShownCell) -> Result<()> {
        if cell.is_empty() {
            return Ok(());
        }
        let cells = &mut self.rows.entry(row).or_default().cells;
        let width = cells.len().max(column.saturating_add(1));
        self.cells.spend((width - cells.len()).max(1))?;
        cells.resize(width, ShownCell::default());
        cells[column] = cell;
        Ok(())
    }

    pub fn hide(&mut self, rows: Range<usize>) {
        self.hidden.push(rows);
    }

    pub fn merge(&mut self, merge: Merge) {
        if !merge.rows.is_empty() && !merge.columns.is_empty() {
            self.merges.push(merge);
        }
    }

    /// Leaves the grid empty for the next sheet.
    pub fn finish(&mut self, name: String) -> Result<WorkbookSheet> {
        let merges = std::mem::take(&mut self.merges);
        for merge in &merges {
            self.clear_covered(merge)?;
        }
        // A row with nothing of its own only makes the one above it taller.
        self.rows.retain(|_, row| {
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
            !row.cells.is_empty()
        });
        for merge in &merges {
            self.fill_down(merge)?;
        }
        for hidden in std::mem::take(&mut self.hidden) {
            for (_, row) in self.rows.range_mut(hidden) {
                row.is_hidden = true;
            }
        }
        let rows = std::mem::take(&mut self.rows).into_iter();
        let records = rows.map(|(index, row)| row.into_record(index)).collect();
        Ok(WorkbookSheet { name, records })
    }

    /// What the cells held before they were merged may still be in the file.
    fn clear_covered(&mut self, merge: &Merge) -> Result<()> {
        let left = *merge.columns.start();
        for (index, row) in self.rows.range_mut(merge.rows.clone()) {
            let first = left.saturating_add(usize::from(index == merge.rows.start()));
            let end = row.cells.len().min(merge.columns.end().saturating_add(1));
            let covered = row.cells.get_mut(first..end).unwrap_or_default();
            self.merged_cells.spend(covered.len().max(1))?;
            covered.fill(ShownCell::default());
        }
        Ok(())
    }

    /// A merged cell holds for each row that it covers. Across, it stays one title or one name.
    fn fill_down(&mut self, merge: &Merge) -> Result<()> {
        let (top, left) = (*merge.rows.start(), *merge.columns.start());
        let cell = self.rows.get(&top).and_then(|row| row.cells.get(left));
        let Some(cell) = cell.filter(|cell| !cell.is_empty()).cloned() else {
            return Ok(());
        };
        let below = self.rows.range(merge.rows.clone()).skip(1);
        for index in below.map(|(&index, _)| index).collect::<Vec<_>>() {
            self.set(index, left, cell.clone())?;
            let row = self.rows.entry(index).or_default();
            row.merged_from_above.push(left);
        }
        Ok(())
    }
}

impl GridRow {
    fn into_record(self, index: usize) -> Record {
        let mut record = Record::new(index.saturating_add(1), Vec::new());
        record.is_hidden = self.is_hidden;
        record.merged_from_above = self.merged_from_above;
        for (column, cell) in self.cells.into_iter().enumerate() {
            if let Some(fault) = cell.fault {
                let why = format!("cell {} {fault}", record.cell_name(column));
                record.unshown.push(UnshownCell { column, why });
            }
            record.cells.push(cell.text);
            record.numbers.push(cell.number);
        }
        record
    }
}
