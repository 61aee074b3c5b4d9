//! Prints the next rows of the table of dailies, to be appended to `src/daily/table.txt`.
//!
//! ```text
//! daily_table DAYS
//! ```

use std::error::Error;

use geo_solve::daily::{FIRST_DAY, Row, table_days};

fn main() -> Result<(), Box<dyn Error>> {
    let days: u32 = std::env::args().nth(1).ok_or("say how many days to add")?.parse()?;
    for day in table_days()..table_days() + days {
        let date = FIRST_DAY.plus_days(day.try_into()?);
        println!("{}", Row::choose(date).ok_or(format!("no draft passes on {date}"))?);
    }
    Ok(())
}
