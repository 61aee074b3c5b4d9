//! Prints the results that the browser tests hold the web build to.

fn main() {
    print!("{}", geo_levels::transcript());
}
