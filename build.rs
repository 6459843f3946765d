//! The templates and the studio's page are embedded, so a change in them must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=templates");
    if std::env::var_os("CARGO_FEATURE_CLI").is_some() {
        println!("cargo::rerun-if-changed=studio");
    }
}
