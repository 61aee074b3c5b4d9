//! Prints the results that the browser tests expect from the web build.

fn main() {
    print!("{}", geo_levels::transcript());
}
