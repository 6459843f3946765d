//! Tests of the finished product: the command, the library, and the files that they write.

mod cards;
mod check;
mod command;
mod docs;
mod flip;
mod flipflop;
mod formats;
mod graph;
mod jobs;
mod languages;
mod outside;
mod pages;
mod parsers;
mod pictures;
mod printing;
mod questions;
mod reference;
mod requests;
mod rosters;
mod schemes;
mod support;
mod templates;
mod worksheets;
