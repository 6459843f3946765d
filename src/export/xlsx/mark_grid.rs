//! What makes a table a mark book: the most marks, a check of each entry, and running totals.

use rust_xlsxwriter::utility::{cell_range, column_number_to_name};
use rust_xlsxwriter::{
    Color, DataValidation, DataValidationRule, Format, FormatAlign, FormatBorder, Formula,
    Worksheet, XlsxError,
};

use crate::base::wording::joined;
use crate::document::table::{DataTable, MarkGrid};
use crate::input::mark_book::MOST_PREFIX;

/// In digits: room for "max 2" beside the filter's button.
const PART_WIDTH: f64 = 10.5;
/// Room for a name that is typed in later.
const LEAST_NAME_WIDTH: usize = 24;
const HEADING_GROUND: Color = Color::RGB(0xf3eee2);
const UNUSED_GROUND: Color = Color::RGB(0xbfbfbf);
const GRID_LINE: Color = Color::RGB(0x9a9a9a);
/// The most characters that Excel takes for a refusal.
const LONGEST_REFUSAL: usize = 255;

/// The most marks of each level stand between the header and the first pupil.
pub fn first_row(grid: &MarkGrid) -> u32 {
    1 + grid.most_marks.len() as u32
}

pub struct GridWriter<'a> {
    pub grid: &'a MarkGrid,
    pub sheet: &'a mut Worksheet,
    pub last_row: u32,
}

impl GridWriter<'_> {
    /// Over the table's cells, whose columns have these widths.
    pub fn write(&mut self, table: &DataTable, widths: &[usize]) -> Result<(), XlsxError> {
        let (first_row, last_column) = (first_row(self.grid), widths.len() as u16 - 1);
        self.most_marks(last_column)?;
        self.checks()?;
        // A program that finds a result in the file may not work it out again.
        self.sheet.set_formula_result_default("");
        for (row, cells) in (first_row..).zip(table.lines().skip(1)) {
            self.pupil(row, cells[self.grid.level_column].parse().unwrap_or(0))?;
        }
        let sheet = &mut *self.sheet;
        sheet.set_column_width(0, widths[0].max(LEAST_NAME_WIDTH) as f64)?;
        sheet.set_column_width(self.grid.part_columns.end as u16, PART_WIDTH + 1.0)?;
        // Sorting by the filter's buttons leaves the rows above it where they are.
        sheet.autofilter(first_row - 1, 0, self.last_row, last_column)?;
        sheet.set_freeze_panes(first_row, 1)?;
        sheet.set_repeat_rows(0, first_row - 1)?;
        let first_part = self.grid.part_columns.start as u16;
        sheet.set_selection(first_row, first_part, first_row, first_part)?;
        sheet.set_landscape().set_print_fit_to_pages(1, 0);
        Ok(())
    }

    fn part_columns(&self) -> impl Iterator<Item = u16> + use<> {
        self.grid.part_columns.clone().map(|column| column as u16)
    }

    fn most_marks(&mut self, last_column: u16) -> Result<(), XlsxError> {
        let ground = Format::new().set_background_color(HEADING_GROUND);
        let number = ground.clone().set_align(FormatAlign::Center);
        let most = number.clone().set_num_format(format!("\"{MOST_PREFIX}\"0"));
        for (row, (&level, marks)) in (1..).zip(&self.grid.most_marks) {
            for column in 0..=last_column {
                self.sheet.write_blank(row, column, &ground)?;
            }
            let level_column = self.grid.level_column as u16;
            (self.sheet).write_number_with_format(row, level_column, level as f64, &number)?;
            let total = Some(marks.iter().flatten().sum());
            let columns = self.grid.part_columns.start as u16..;
            for (column, marks) in columns.zip(marks.iter().chain([&total])) {
                if let &Some(marks) = marks {
                    (self.sheet).write_number_with_format(row, column, marks as f64, &most)?;
                }
            }
        }
        Ok(())
    }

    /// A check stays in its place when rows are sorted, so it goes by the level in its row.
    fn checks(&mut self) -> Result<(), XlsxError> {
        let (grid, first_row) = (self.grid, first_row(self.grid));
        let level_column = column_number_to_name(grid.level_column as u16);
        let highest = grid.most_marks.keys().max().copied().unwrap_or(1);
        let refusal = String::from_iter(grid.refusal.chars().take(LONGEST_REFUSAL));
        for (index, column) in self.part_columns().enumerate() {
            let most_at = |level| grid.most_marks.get(&level).and_then(|marks| marks[index]);
            let most = match grid.most_marks.len() {
                1 => most_at(highest).unwrap_or(0).to_string(),
                _ => {
                    let by_level = (1..=highest).map(|level| most_at(level).unwrap_or(0));
                    let line = first_row + 1;
                    format!("CHOOSE(${level_column}{line},{})", joined(by_level, ","))
                }
            };
            let rule = DataValidationRule::Between(Formula::new("0"), Formula::new(most));
            let check = DataValidation::new().allow_decimal_number_formula(rule);
            let check = check.set_error_message(&refusal)?;
            (self.sheet).add_data_validation(first_row, column, self.last_row, column, &check)?;
            self.sheet.set_column_width(column, PART_WIDTH)?;
        }
        Ok(())
    }

    /// The total stays empty until there is a mark, since an absent pupil has not scored 0.
    fn pupil(&mut self, row: u32, level: usize) -> Result<(), XlsxError> {
        let entry = Format::new()
            .set_align(FormatAlign::Center)
            .set_border(FormatBorder::Thin)
            .set_border_color(GRID_LINE);
        let unused = entry.clone().set_background_color(UNUSED_GROUND);
        let most_marks = self.grid.most_marks.get(&level).into_iter().flatten();
        for (column, most) in self.part_columns().zip(most_marks) {
            let format = if most.is_some() { &entry } else { &unused };
            self.sheet.write_blank(row, column, format)?;
        }
        let parts = &self.grid.part_columns;
        let (first, total) = (parts.start as u16, parts.end as u16);
        let marks = cell_range(row, first, row, total - 1);
        let total_format = Format::new().set_bold().set_align(FormatAlign::Center);
        let formula = Formula::new(format!("IF(COUNT({marks})=0,\"\",SUM({marks}))"));
        (self.sheet).write_formula_with_format(row, total, formula, &total_format)?;
        Ok(())
    }
}
