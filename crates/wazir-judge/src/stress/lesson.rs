//! Where in `docs/lessons` each piece of advice is explained.

use super::advice::Advice;

/// The advice in each problem's own lesson. The rest is in the one on judges.
const LESSONS: [(&str, &str); 3] = [
    (
        "path",
        "swapped-axes crossed-axes cells-from-one fixed-width byte-cells backwards no-spaces \
         first-cell-missing last-cell-missing one-cell start-not-counted start-counted-twice \
         exit-not-counted no-visited-marks start-not-marked ends-early some-lines-unchecked \
         ends-elsewhere missing-direction only-right-and-down stays-visited counts-not-restored \
         exit-not-undone step-not-undone dead-ends-printed no-count-cut no-wall-cut beyond-luogu",
    ),
    (
        "knights",
        "limit-too-low limit-too-high no-answer-beyond-limit estimate-too-high only-one-move \
         one-too-high one-too-low already-goal goal-not-recognised transposed-board \
         swapped-colours missing-jump missing-edge not-shortest no-estimate no-deepening \
         takes-back uva-dialect",
    ),
    (
        "turns",
        "one-turn-short too-few-turns steps-from-zero last-step-missing short-overflow \
         searches-for-tour",
    ),
];

fn lesson_of(id: &str) -> &'static str {
    let has_it = |(_, ids): &(_, &str)| ids.split(' ').any(|other| other == id);
    LESSONS.into_iter().find(has_it).map_or("judges", |(lesson, _)| lesson)
}

impl Advice {
    /// The lesson that explains it, under the anchor [`id`](Self::id). That is
    /// `docs/lessons/LESSON.LANGUAGE.md#ID` in the manual, and `learn.html#LESSON/ID` on the page.
    pub fn lesson(&self) -> &'static str {
        lesson_of(self.id())
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    #[test]
    fn each_piece_of_advice_has_its_anchor_in_both_languages() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/lessons");
        for id in Advice::VARIANTS {
            for language in ["en", "zh"] {
                let file = format!("{folder}/{}.{language}.md", lesson_of(id));
                let text = std::fs::read_to_string(&file).unwrap();
                assert!(text.contains(&format!("<a id=\"{id}\"></a>")), "{file} lacks {id}");
            }
        }
    }
}
