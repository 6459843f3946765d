//! The templates are embedded, so a change among them must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
