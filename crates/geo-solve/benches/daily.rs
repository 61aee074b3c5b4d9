//! How long a player waits for a day's levels.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use geo_levels::Date;
use geo_solve::Search;
use geo_solve::daily::{DailyHole, DailyPuzzle};

/// One deal starts on this day, and has every family once.
const FIRST: Date = Date::new(2026, 12, 3).unwrap();
const DAYS: i32 = 10;

fn a_deal(criterion: &mut Criterion) {
    let days = || (0..DAYS).map(|day| FIRST.plus_days(day));
    let mut group = criterion.benchmark_group("ten days");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.measurement_time(Duration::from_secs(80)).throughput(Throughput::Elements(DAYS as u64));
    group.bench_function("holes", |bencher| {
        bencher.iter(|| days().map(|day| DailyHole::new(day).finish()).collect::<Vec<_>>());
    });
    group.bench_function("puzzles", |bencher| {
        bencher.iter(|| days().map(|day| DailyPuzzle::new(day).finish()).collect::<Vec<_>>());
    });
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    a_deal(&mut criterion);
    criterion.final_summary();
}
