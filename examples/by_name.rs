//! Makes and solves an input of each game: `cargo run --example by_name`.

use gridsiege::Game;

fn main() {
    for game in Game::all() {
        for input in game.generate(7).take(1) {
            println!("{} ({})\n{input}-> {}", game.title().en, game.id(), input.solve());
        }
    }
}
