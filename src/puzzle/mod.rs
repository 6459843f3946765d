//! The mathematics. Nothing here knows of templates, paper or files.

pub mod flip;
pub mod flipflop;
pub mod mystery;
pub mod question;
pub mod row;
