//! Tries every pair of neighbouring positions, and flips those that hold `++` in a copy of the state.

pub fn generate_possible_next_moves(current_state: &str) -> Vec<String> {
    (0..current_state.len())
        .filter(|&at| current_state[at..].starts_with("++"))
        .map(|at| format!("{}--{}", &current_state[..at], &current_state[at + 2..]))
        .collect()
}
