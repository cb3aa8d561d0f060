//! The rules, and what is built on them, against the corpus and against brute force.

mod generate;
mod marks;
mod oracle;
mod recipes;
mod rules;
