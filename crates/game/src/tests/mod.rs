//! The whole game, run without a window or a GPU and driven only through input.

mod access;
mod accessibility;
mod author;
mod build_input;
mod build_play;
mod builder;
mod daily;
mod editor;
mod friends;
mod golfer;
mod hands;
mod install;
mod keyboards;
mod links;
mod menus;
mod monkey;
mod platform;
mod player;
mod putt_input;
mod putt_round;
mod saves;
mod storage;
mod text;
mod tour;
mod workshop;
mod worlds;
