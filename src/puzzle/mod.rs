//! The mathematics. Nothing here knows of templates, paper or files.

pub mod book;
pub mod contest;
pub mod flip;
pub mod flipflop;
pub mod mystery;
pub mod nim;
pub mod question;
pub mod row;
