//! Puts puzzles into chapters that rise in score.

use std::{collections::BTreeMap, num::NonZeroUsize};

use wazir::{
    grid::Size,
    path::{
        self,
        draw::book::Chapter,
        generate::{Ends, Recipe},
        reason::Difficulty,
    },
};

use super::{
    settings::ChapterSettings,
    stock::{Rated, Stock},
};
use crate::{failure::Failure, input::Input};

pub const SIZE: Size = Size::square(8);
pub const COUNT: u16 = 12;

/// The chapters that `settings` describe. Where one names no ends, it has `ends`.
pub fn as_set(
    settings: Vec<ChapterSettings>,
    ends: Ends,
    stock: &mut Stock,
) -> Result<Vec<Chapter>, Failure> {
    // Files come first, so that it is a new puzzle that gives way to a repeat.
    let mut from_files = Vec::new();
    for file in settings.iter().filter_map(|chapter| chapter.file.as_ref()) {
        let puzzles = Input::read(file)?.cases(|bytes| path::parse(bytes))?;
        from_files.push(stock.take(puzzles, &format!(" of {}", file.display()))?);
    }
    let mut from_files = from_files.into_iter();
    let fill = |chapter: ChapterSettings| {
        let puzzles = if chapter.file.is_some() {
            from_files.next().unwrap_or_default()
        } else {
            let difficulty = chapter.difficulty.unwrap_or(Difficulty::Tricky);
            let mut recipe = Recipe::new(chapter.size.unwrap_or(SIZE), difficulty);
            (recipe.ends, recipe.score) = (chapter.ends.unwrap_or(ends), chapter.score);
            stock.make(recipe, chapter.count.unwrap_or(COUNT).into())?
        };
        let mut filled = rising(puzzles);
        filled.title = chapter.title.map_or(filled.title, |title| title.0);
        filled.per_page = per_page(chapter.per_page);
        Ok(filled)
    };
    settings.into_iter().map(fill).collect()
}

/// A chapter for each size at each difficulty, with equal shares of `count`.
pub fn in_shares(sizes: &[Size], difficulties: &[Difficulty], count: u16) -> Vec<ChapterSettings> {
    let kinds: Vec<_> =
        sizes.iter().flat_map(|&size| difficulties.iter().map(move |&it| (size, it))).collect();
    let count = usize::from(count);
    let cases: Vec<_> = (0..count).map(|case| kinds[case * kinds.len() / count]).collect();
    let chapter = |cases: &[(Size, Difficulty)]| ChapterSettings {
        size: Some(cases[0].0),
        difficulty: Some(cases[0].1),
        count: Some(cases.len() as u16),
        ..ChapterSettings::default()
    };
    cases.chunk_by(PartialEq::eq).map(chapter).collect()
}

/// A chapter for each size and grade among `puzzles`, from the smallest and easiest.
pub fn by_kind(puzzles: Vec<Rated>) -> Vec<Chapter> {
    let mut kinds: BTreeMap<_, Vec<Rated>> = BTreeMap::new();
    for rated in puzzles {
        let (size, tier) = (rated.entry.puzzle.size(), rated.difficulty);
        kinds.entry((size.area(), size.width, tier.is_none(), tier)).or_default().push(rated);
    }
    kinds.into_values().map(rising).collect()
}

/// `puzzles` as they come, under a title that says what they share.
pub fn in_order(puzzles: Vec<Rated>) -> Chapter {
    let grade = shared(puzzles.iter().map(|rated| rated.difficulty)).map_or("Mixed", |tier| {
        tier.map_or("Beyond expert", |tier| ["Easy", "Tricky", "Hard", "Expert"][tier as usize])
    });
    let title = match shared(puzzles.iter().map(|rated| rated.entry.puzzle.size())) {
        Some(Size { width, height }) => format!("{grade} {width}×{height}"),
        None => format!("{grade} puzzles"),
    };
    Chapter { title, per_page: None, entries: puzzles.into_iter().map(|it| it.entry).collect() }
}

pub fn per_page(count: Option<u8>) -> Option<NonZeroUsize> {
    NonZeroUsize::new(count?.into())
}

fn rising(mut puzzles: Vec<Rated>) -> Chapter {
    puzzles.sort_by_key(|rated| rated.score.unwrap_or(u32::MAX));
    in_order(puzzles)
}

/// The value that all of `values` have.
fn shared<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|value| value == *first))
}

#[cfg(test)]
mod tests {
    use wazir::{budget::Budget, path::reason::score};

    use super::*;
    use crate::limit::TimeLimit;

    #[test]
    fn each_chapter_has_its_share_and_rises_in_score() {
        let settings = in_shares(&[Size::square(6), SIZE], &[Difficulty::Tricky], 21);
        let chapters =
            as_set(settings, Ends::Any, &mut Stock::new(0, TimeLimit::default())).unwrap();
        let shares: Vec<_> = chapters.iter().map(|it| (&*it.title, it.entries.len())).collect();
        assert_eq!(shares, [("Tricky 6×6", 11), ("Tricky 8×8", 10)]);
        for Chapter { entries, .. } in chapters {
            let scores =
                entries.iter().map(|it| score(&it.puzzle, &mut Budget::unlimited()).unwrap());
            let scores: Vec<_> = scores.collect();
            assert!(scores.is_sorted() && scores.first() < scores.last(), "{scores:?}");
        }
    }
}
