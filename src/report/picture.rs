//! A scene as cells that text can show, each perhaps with a sign.

use std::collections::HashMap;

use crate::base::direction::Direction;
use crate::base::grid::{Cell, Grid};
use crate::base::text::Lang;
use crate::model::{Actor, Body, CellValues, Condition, Mark, Scene, Scenery, Step, Stroke, Terrain};

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub title: String,
    pub values: Grid<i64>,
    pub styles: Grid<CellStyle>,
    /// What stands in place of a cell's value, or in the row below the board.
    pub actors: HashMap<Cell, String>,
    pub terrain: &'static [Terrain],
    pub rows_above: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellStyle {
    /// A 0 is a dot, so that the rest stands out.
    Plain,
    /// As a program would print it.
    Literal,
    Differs,
    Marked(Mark),
    OnRoute(Direction),
    /// With the region's index.
    InRegion(usize),
    Rose,
    Fell,
    Broke,
}

/// The marks that show on the board as a turn finds it, and on the board that it leaves.
const BEFORE: [Mark; 6] =
    [Mark::Turned, Mark::Grouped, Mark::Grazed, Mark::Target, Mark::Actor, Mark::Escaped];
const AFTER: [Mark; 2] = [Mark::Moved, Mark::Merged];

impl Picture {
    pub fn plain(title: &str, values: Grid<i64>) -> Self {
        Self {
            title: title.to_owned(),
            styles: values.map(|_| CellStyle::Plain),
            values,
            actors: HashMap::new(),
            terrain: &[],
            rows_above: 0,
        }
    }

    pub fn of(title: &str, scene: &Scene, scenery: &Scenery) -> Self {
        let Scenery { terrain, rows_above, .. } = *scenery;
        let mut picture = Self { terrain, rows_above, ..Self::plain(title, scene.grid.clone()) };
        for actor in scene.actors.iter().filter(|actor| actor.condition != Condition::Gone) {
            picture.place(actor, scenery.cast[actor.cast].sign);
        }
        picture
    }

    pub fn terrain_at(&self, cell: Cell) -> Option<&'static str> {
        self.terrain.iter().find(|one| Some(one.value) == self.values.get(cell)).map(|one| one.sign)
    }

    fn place(&mut self, actor: &Actor, sign: &str) {
        let asleep = if actor.condition == Condition::Resting { "z" } else { "" };
        for offset in actor.body.offsets() {
            let cell = actor.cell.moved(offset);
            let mut text = format!("{sign}{}{asleep}", actor.label);
            let is_front = |way: &Direction| actor.body != Body::Cross || way.delta() == offset;
            text.extend(actor.facing.filter(is_front).map(Direction::sign));
            if actor.body != Body::Single {
                text.extend(self.terrain_at(cell).filter(|_| self.values[cell] != 0));
            }
            // A crowd is written as its first, so that it widens no column.
            let crowd = |first: &mut String| *first = format!("{}&", first.trim_end_matches('&'));
            self.actors.entry(cell).and_modify(crowd).or_insert(text);
        }
    }

    /// With who aims at whom, and by what route.
    pub fn aiming<'a>(mut self, steps: impl Iterator<Item = &'a Step> + Clone) -> Self {
        let mut regions: Vec<&Vec<Cell>> = Vec::new();
        for (step, stroke) in
            steps.clone().flat_map(|step| step.told.strokes.iter().map(move |one| (step, one)))
        {
            match *stroke {
                Stroke::Turn { top_left, side, .. } => {
                    for offset in (Body::Block { rows: side, cols: side }).offsets() {
                        self.styles[top_left.moved(offset)] = CellStyle::Marked(Mark::Turned);
                    }
                }
                // A region of a later board would mean nothing on this one.
                Stroke::Region(ref cells) if step.before.grid == self.values => {
                    let index = regions.iter().position(|&known| known == cells).unwrap_or(regions.len());
                    regions.extend((index == regions.len()).then_some(cells));
                    cells.iter().for_each(|&cell| self.styles[cell] = CellStyle::InRegion(index));
                }
                _ => {}
            }
        }
        self.mark(steps.clone(), &BEFORE);
        let waypoints = steps.flat_map(|step| &step.told.strokes).flat_map(|stroke| stroke.waypoints());
        waypoints.for_each(|(cell, way)| self.styles[cell] = CellStyle::OnRoute(way));
        self
    }

    /// With what `steps` have changed since `before`.
    pub fn changed(mut self, before: &Scene, steps: &[Step], scenery: &Scenery) -> Self {
        for cell in self.values.cells().filter(|_| scenery.values == CellValues::Amounts) {
            self.styles[cell] = match (before.grid[cell], self.values[cell]) {
                (1.., 0) => CellStyle::Broke,
                (old, new) if new > old => CellStyle::Rose,
                (old, new) if new < old => CellStyle::Fell,
                _ => CellStyle::Plain,
            };
        }
        self.mark(steps.iter(), &AFTER);
        self
    }

    /// Marks the cells in which they differ, and tells whether there are any.
    pub fn compare(pair: &mut [Self; 2]) -> bool {
        let content = |picture: &Self, cell| (picture.values.get(cell), picture.actors.get(&cell).cloned());
        let styles = pair.each_ref().map(|own| {
            let same = if own.values.occupied() == 0 && !own.actors.is_empty() {
                CellStyle::Plain
            } else {
                CellStyle::Literal
            };
            let style = |cell| {
                if content(&pair[0], cell) == content(&pair[1], cell) { same } else { CellStyle::Differs }
            };
            Grid::from_fn(own.values.rows(), own.values.cols(), style)
        });
        pair.iter_mut().zip(styles).for_each(|(picture, styles)| picture.styles = styles);
        pair[0].styles.values().contains(&CellStyle::Differs)
    }

    fn mark<'a>(&mut self, steps: impl Iterator<Item = &'a Step>, shown: &[Mark]) {
        let mut marks: Vec<_> =
            steps.flat_map(|step| &step.told.marks).filter(|(_, mark)| shown.contains(mark)).collect();
        marks.sort_by_key(|&&(_, mark)| mark);
        marks.into_iter().for_each(|&(cell, mark)| self.styles[cell] = CellStyle::Marked(mark));
    }
}

/// The signs that a game's pictures may bear: those for who does what, then those for what changes.
pub(super) fn legend(scenery: &Scenery, lang: Lang) -> Vec<Vec<(CellStyle, String, String)>> {
    let entry = |style, sample: &str, meaning: &str| (style, sample.to_owned(), meaning.to_owned());
    let sample = match scenery.values {
        _ if scenery.piece.is_none() => ".",
        CellValues::Presence => "1",
        CellValues::Labels => "2",
        CellValues::Amounts => "5",
    };
    let cast = scenery.cast.iter().filter(|cast| !cast.sign.is_empty());
    let mut doing: Vec<_> =
        cast.map(|cast| entry(CellStyle::Literal, cast.sign, cast.name.get(lang))).collect();
    doing.extend(
        scenery.cast.iter().filter_map(|cast| Some(entry(CellStyle::Literal, "z", cast.resting?.get(lang)))),
    );
    doing.extend(scenery.terrain.iter().map(|one| entry(CellStyle::Literal, one.sign, one.name.get(lang))));
    let marks = scenery.legend.iter().filter(|(mark, _)| BEFORE.contains(mark) || AFTER.contains(mark));
    doing.extend(marks.map(|&(mark, meaning)| entry(CellStyle::Marked(mark), sample, meaning.get(lang))));
    doing.extend(
        scenery.route.map(|meaning| entry(CellStyle::OnRoute(Direction::Right), sample, meaning.get(lang))),
    );
    let mut changing = vec![
        entry(CellStyle::Rose, sample, lang.pick("rose", "오름")),
        entry(CellStyle::Fell, sample, lang.pick("fell", "내림")),
        entry(CellStyle::Broke, "0", lang.pick("fell to 0 in this turn", "이번 턴에 0이 됨")),
    ];
    changing
        .extend(scenery.empty.map(|name| entry(CellStyle::Plain, ".", &format!("{} (0)", name.get(lang)))));
    if scenery.values == CellValues::Amounts { vec![doing, changing] } else { vec![doing] }
}
