//! Maps and their tours for serde. Both are checked as they are read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    answer::MapTour,
    check::check,
    request::{Map, Request},
};
use crate::grid::Cell;

/// A map is its text.
impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// The parts of a [`MapTour`] from which the rest follows.
#[derive(Serialize, Deserialize)]
struct Record {
    map: Map,
    request: Request,
    cells: Vec<Cell>,
    bound: u64,
    left_out_bound: usize,
}

impl Serialize for MapTour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { map, request, cells, bound, left_out_bound, .. } = self.clone();
        Record { map, request, cells, bound, left_out_bound }.serialize(serializer)
    }
}

/// Its bounds are taken on trust.
impl<'de> Deserialize<'de> for MapTour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { map, request, cells, bound, left_out_bound } =
            Record::deserialize(deserializer)?;
        let turns = check(&map, request, &cells).map_err(D::Error::custom)?;
        let left_out = map.unvisited(&cells).collect();
        Ok(Self { map, request, cells, turns, bound, left_out, left_out_bound })
    }
}
