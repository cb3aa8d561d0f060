//! Solving as a person does: named rules, grades, hints, and puzzles made to a grade.
