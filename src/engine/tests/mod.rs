mod properties;
mod rules;
mod solver;
