//! Maps: painting one, and touring it.

use serde::Deserialize;
use serde_json::{Value, json};
use wazir::{
    budget::Budget,
    grid::Size,
    turns::{
        self,
        draw::Style,
        map::{self, Goal, Map, MapTour, Mark, Request as Wish, Untoured},
    },
};

use crate::{
    engine::{Engine, Refusal, Reply},
    game::{self, Game},
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Another map, for the kind of tour that `game` has.
    Read {
        game: Game,
        text: String,
    },
    Paint {
        game: Game,
        mark: Mark,
        cells: Vec<usize>,
    },
    Resize {
        game: Game,
        width: usize,
        height: usize,
    },
    Wish {
        game: Game,
        wish: Wish,
    },
    View {
        game: Game,
    },
    Describe {
        game: Game,
        cell: usize,
    },
}

impl Request {
    pub fn run(self) -> Reply {
        let (Self::Read { game, .. }
        | Self::Paint { game, .. }
        | Self::Resize { game, .. }
        | Self::Wish { game, .. }
        | Self::View { game }
        | Self::Describe { game, .. }) = &self;
        let (map, wish) = read(&game.puzzle)?;
        let size = map.size();
        // More effort was asked for one map only.
        let changed = |other: Map| -> Reply {
            let mut wish = wish;
            wish.effort = if other == map { wish.effort } else { 1 };
            game::playable(other.size())?;
            Ok(written(&other, wish).into())
        };
        Ok(match self {
            Self::Read { text, .. } => changed(text.parse()?)?,
            Self::Paint { mark, cells, .. } => {
                changed(map.painted(&game::cells(size, &cells)?, mark)?)?
            }
            Self::Resize { width, height, .. } => changed(map.resized(Size::new(width, height))?)?,
            Self::Wish { wish, .. } => written(&map, wish).into(),
            Self::View { .. } => json!({
                "picture": game::picture(&map.scene(), size),
                "ends": game::numbers(size, map.start().into_iter().chain(map.end())),
                "wish": wish,
                "text": map.to_string(),
            }),
            Self::Describe { cell, .. } => {
                let cell = game::cell(size, cell)?;
                json!({ "name": cell.to_string(), "mark": map.mark(cell) })
            }
        })
    }
}

/// Searches for tours of maps: the one request `map.tour`.
#[derive(Default)]
pub struct Tours;

impl Engine for Tours {
    fn run(&mut self, request: &[u8], budget: &mut Budget) -> Reply {
        let request: Value = serde_json::from_slice(request)?;
        let (map, wish) = read(&Game::deserialize(&request["map"]["tour"]["game"])?.puzzle)?;
        match map::tour(&map, wish, budget) {
            Ok(tour) => found(&tour),
            Err(why @ Untoured::Impossible(reason)) => Ok(json!({
                "picture": game::picture(&map.scene_of(reason), map.size()),
                "summary": why.to_string(),
                "isOptimal": true,
                "isFinal": why.is_final(),
            })),
            Err(why) => Ok(json!({ "summary": why.to_string(), "isOptimal": false })),
        }
    }
}

fn found(tour: &MapTour) -> Reply {
    let (size, mut corners) = (tour.map().size(), Vec::new());
    turns::write_corners(tour.corners(), &mut corners)?;
    Ok(json!({
        "picture": game::picture(&tour.scene(Style::Line), size),
        "summary": tour.summary(),
        "isOptimal": tour.is_optimal(),
        "tour": {
            "numbered": game::picture(&tour.scene(Style::Numbered), size),
            "cells": game::numbers(size, tour.cells().iter().copied()),
            "corners": String::from_utf8(corners)?,
            "leftOut": tour.left_out().len(),
            "leftOutBound": tour.left_out_bound(),
        },
    }))
}

fn written(map: &Map, wish: Wish) -> String {
    let rows = map.to_string().trim_end().replace('\n', "/");
    let goal = if wish.goal == Goal::Most { "most" } else { "fewest" };
    let closed = if wish.is_closed { " closed" } else { "" };
    let leave_out = if wish.may_leave_out { " leave-out" } else { "" };
    format!("{rows} {goal}{closed}{leave_out} {}", wish.effort)
}

fn read(puzzle: &str) -> Result<(Map, Wish), Refusal> {
    let mut words = puzzle.split(' ');
    let map: Map = words.next().unwrap_or_default().replace('/', "\n").parse()?;
    game::playable(map.size())?;
    let mut wish = Wish::new(Goal::Most);
    for word in words {
        match word {
            "most" => {}
            "fewest" => wish.goal = Goal::Fewest,
            "closed" => wish.is_closed = true,
            "leave-out" => wish.may_leave_out = true,
            effort => wish.effort = effort.parse()?,
        }
    }
    Ok((map, wish))
}
