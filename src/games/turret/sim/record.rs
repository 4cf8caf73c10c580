//! What the simulator writes down about a turn.

use crate::base::grid::Cell;
use crate::base::tie_break::Choice;
use crate::games::turret::rules::{Criterion, Standing};
use crate::games::turret::torus::Step;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub number: u32,
    /// As it stood before the bonus.
    pub attacker: Choice<Standing, Criterion>,
    pub bonus: u64,
    /// Missing only where mistaken rules let the last turret play on.
    pub attack: Option<Attack>,
    pub repaired: Vec<Cell>,
}

impl Turn {
    /// The attacker's power with its bonus.
    pub fn strength(&self) -> u64 {
        self.attacker.winner.power + self.bonus
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    pub target: Choice<Standing, Criterion>,
    pub weapon: Weapon,
    /// The live turrets that took half damage; for a laser, in order from the attacker.
    pub grazed: Vec<Hit>,
    pub direct: Hit,
}

impl Attack {
    /// In the order that they land.
    pub fn hits(&self) -> impl Iterator<Item = &Hit> {
        self.grazed.iter().chain([&self.direct])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Weapon {
    /// The steps from the attacker to the target.
    Laser(Vec<Step>),
    Shell {
        /// The target's neighbours, broken and spared ones too.
        area: Vec<Cell>,
        /// The route that mistaken rules passed over, if there was one.
        unused_route: Option<Vec<Step>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hit {
    pub cell: Cell,
    pub damage: u64,
    pub before: u64,
    pub after: u64,
}
