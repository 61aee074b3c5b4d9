//! Prints the next rows of the table of dailies, to be appended to `src/daily/table.txt`.
//!
//! ```text
//! daily_table DAYS
//! ```

use std::error::Error;

use geo_solve::daily::{FIRST_DAY, Row, table_days};

fn main() -> Result<(), Box<dyn Error>> {
    let days: u32 = std::env::args().nth(1).ok_or("say how many days to add")?.parse()?;
    let mut rows: Vec<_> =
        (0..table_days() as i32).map(|day| Row::of(FIRST_DAY.plus_days(day))).collect();
    for _ in 0..days {
        let row = Row::after(&rows).ok_or(format!("no draft passes for row {}", rows.len() + 1))?;
        println!("{row}");
        rows.push(row);
    }
    Ok(())
}
