//! Searches play millions of shots, so a shot must not touch the heap.

// Implementing `GlobalAlloc` is the only way to count.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use geo_core::conic::Ellipse;
use geo_core::putt::rules::GREEN;
use geo_core::putt::{Attempt, Green, Machine, Material, Outcome, Oval};
use geo_core::{Corner, Outline, Rect, Vec2, vec2};

thread_local! {
    /// For each thread, because the test harness allocates on its own.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_shot_allocates_nothing() {
    let at_start = ALLOCATIONS.get();
    let mut green = black_box(Green::new(GREEN, vec2(70.0, 80.0)));
    green.add_rail(Rect::new(14.0, 56.0, 36.0, 4.0));
    green.add_rail(Rect::new(50.2, 56.0, 35.8, 4.0));
    green.add_rail(Rect::new(40.0, 60.0, 4.0, 20.0));
    green.add_sand(Rect::new(60.0, 110.0, 20.0, 12.0));
    green.add_water(Rect::new(14.0, 90.0, 12.0, 12.0));
    let mut curved = green.clone();
    curved.add_curve(
        Ellipse::new([vec2(50.0, 100.0), vec2(70.0, 80.0)], 30.0).curve(),
        Material::Wood,
    );
    curved.add_sand(Oval::new(vec2(40.0, 110.0), vec2(8.0, 4.0), 1.0));
    let mut shaped = curved.clone();
    shaped.add_fairway(Outline::new(&GREEN.corners().map(|at| Corner { at, round: 20.0 })));
    shaped.add_slope(Rect::new(14.0, 100.0, 30.0, 20.0), vec2(0.01, 0.0));
    let centre = vec2(60.0, 100.0);
    shaped.add_machine(Machine::Windmill {
        centre,
        radius: 6.0,
        blades: 3,
        angle: 0.0,
        period: 120,
    });
    shaped.prepare();
    let before_shots = ALLOCATIONS.get();
    assert!(before_shots > at_start, "the counter must see the green being built");

    let outcomes: [Outcome; 3600] = std::array::from_fn(|turn| {
        let pull = Vec2::from_angle((turn as f64 / 10.0).to_radians()) * (turn % 29) as f64;
        Attempt::new(vec2(50.0, 100.0)).play([&green, &curved, &shaped][turn % 3], pull).outcome
    });
    assert_eq!(ALLOCATIONS.get(), before_shots);
    for outcome in [Outcome::Rest, Outcome::Holed, Outcome::Water, Outcome::Ignored] {
        assert!(outcomes.contains(&outcome), "no shot ended as {outcome:?}");
    }
}
