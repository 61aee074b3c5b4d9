//! The whole game, run without a window or a GPU and driven only through input.

mod build_input;
mod build_play;
mod builder;
mod golfer;
mod menus;
mod platform;
mod player;
mod putt_input;
mod putt_round;
mod saves;
mod storage;
mod text;
