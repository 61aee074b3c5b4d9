//! The audio output stream, kept on a thread of its own.
//!
//! A stream stops for good when a headset is plugged in or out, and on a phone even a silent one
//! keeps the processor awake. So it is open only while the game is in use or has music, and is reopened after a
//! loss.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::AppLifecycle;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, StreamError};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Source};

use super::looped::{Fader, Looped};
use crate::platform::{Playback, Preferences, RATE};

/// About 20 ms. rodio's default is twice as long, which makes a bounce audibly late.
const BUFFER_FRAMES: u32 = 1024;
/// The stream is closed once the game has been idle this long. Every clip is shorter.
const IDLE: Duration = Duration::from_secs(10);
/// How long to wait before retrying a device that failed to open.
const RETRY: Duration = Duration::from_secs(2);

enum Order {
    /// The game is in use, so keep the stream open. Opening it on demand would delay the sound.
    StandBy,
    Play(Playback),
    /// The music from now on.
    Music(Option<Playback>),
    /// The game has gone into the background, or come back.
    Suspend(bool),
}

/// An open stream. Dropping it closes it.
trait Stream {
    /// Whether the stream still works, and plays on the system's current output device.
    fn is_alive(&self) -> bool;
    fn play(&self, sound: Playback);
    /// Plays `music` in a loop, in place of any other.
    fn set_music(&mut self, music: Option<&Playback>);
}

struct Speaker<S, O> {
    open: O,
    stream: Option<S>,
    failed_at: Option<Instant>,
    is_suspended: bool,
    music: Option<Playback>,
}

impl<S: Stream, O: FnMut() -> Option<S>> Speaker<S, O> {
    fn new(open: O) -> Self {
        Self { open, stream: None, failed_at: None, is_suspended: false, music: None }
    }

    /// Carries out `order`. `None` means that there has been none for [`IDLE`].
    fn obey(&mut self, order: Option<Order>, now: Instant) {
        match order {
            None if self.music.is_none() || self.is_suspended => self.stream = None,
            None => self.reconnect(now),
            Some(Order::Music(music)) => {
                self.music = music;
                self.stream.iter_mut().for_each(|stream| stream.set_music(self.music.as_ref()));
                if self.music.is_some() && !self.is_suspended {
                    self.reconnect(now);
                }
            }
            Some(Order::Suspend(is_suspended)) => {
                self.stream.take_if(|_| is_suspended);
                (self.is_suspended, self.failed_at) = (is_suspended, None);
            }
            Some(_) if self.is_suspended => {}
            Some(Order::StandBy) if self.failed_at.is_some() => {}
            Some(Order::StandBy) => self.connect(now),
            Some(Order::Play(sound)) => {
                self.reconnect(now);
                if let Some(stream) = &self.stream {
                    stream.play(sound);
                }
            }
        }
    }

    fn reconnect(&mut self, now: Instant) {
        self.stream.take_if(|stream| !stream.is_alive());
        self.connect(now);
    }

    fn connect(&mut self, now: Instant) {
        if self.stream.is_none() && self.failed_at.is_none_or(|failed| now >= failed + RETRY) {
            self.stream = (self.open)();
            self.stream.iter_mut().for_each(|stream| stream.set_music(self.music.as_ref()));
            self.failed_at = self.stream.is_none().then_some(now);
        }
    }
}

struct Sink {
    sink: MixerDeviceSink,
    device: Option<DeviceId>,
    is_lost: Arc<AtomicBool>,
    /// The id of the music that is playing.
    music: Option<(u32, Fader)>,
}

impl Sink {
    fn open() -> Option<Self> {
        let (device, is_lost) =
            (cpal::default_host().default_output_device()?, Arc::new(AtomicBool::new(false)));
        let (id, lost) = (device.id().ok(), is_lost.clone());
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        let builder = builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
        let builder = builder.with_error_callback(move |error| {
            lost.fetch_or(!matches!(error, StreamError::BufferUnderrun), Ordering::Relaxed);
        });
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, device: id, is_lost, music: None })
    }
}

impl Stream for Sink {
    fn is_alive(&self) -> bool {
        // Windows goes on playing through the speakers when a headset becomes the default.
        let default = cpal::default_host().default_output_device().and_then(|it| it.id().ok());
        !self.is_lost.load(Ordering::Relaxed) && default == self.device
    }

    fn play(&self, Playback { clip, volume, pitch, .. }: Playback) {
        let samples = SamplesBuffer::new(ChannelCount::MIN, RATE, &*clip.0);
        self.sink.mixer().add(samples.amplify(volume).speed(pitch));
    }

    fn set_music(&mut self, music: Option<&Playback>) {
        self.music.take_if(|(id, _)| music.is_none_or(|music| music.id != *id));
        let Some(Playback { id, clip, volume, pitch }) = music else { return };
        let (_, fader) = self.music.get_or_insert_with(|| {
            let (looped, fader) = Looped::new(clip.clone());
            self.sink.mixer().add(looped.speed(*pitch));
            (*id, fader)
        });
        fader.set(*volume);
    }
}

fn order(order: Order) {
    static ORDERS: LazyLock<Sender<Order>> = LazyLock::new(|| {
        let (sender, orders) = mpsc::channel();
        thread::spawn(move || {
            let mut speaker = Speaker::new(Sink::open);
            loop {
                let patience = if speaker.stream.is_some() { IDLE } else { Duration::MAX };
                match orders.recv_timeout(patience) {
                    Err(RecvTimeoutError::Disconnected) => break,
                    order => speaker.obey(order.ok(), Instant::now()),
                }
            }
        });
        sender
    });
    // If the audio driver has crashed the thread, the game goes on without sound.
    ORDERS.send(order).ok();
}

pub fn play(sound: Playback) {
    order(Order::Play(sound));
}

pub fn play_music(music: Option<Playback>) {
    order(Order::Music(music));
}

/// Keeps the stream open. It runs on every frame, and frames run only while the game is in use.
pub fn stand_by(mut lifecycle: MessageReader<AppLifecycle>, preferences: Res<Preferences>) {
    for stage in lifecycle.read() {
        order(Order::Suspend(matches!(stage, AppLifecycle::WillSuspend | AppLifecycle::Suspended)));
    }
    if !preferences.is_muted {
        order(Order::StandBy);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::platform::Clip;

    /// Stands in for a sound card.
    #[derive(Default)]
    struct Card {
        is_unplugged: Cell<bool>,
        /// Incremented to simulate a change of output device, which breaks the open streams.
        route: Cell<u32>,
        tries: Cell<u32>,
        streams: Cell<u32>,
        heard: Cell<u32>,
        /// The route that music was last started on.
        music: Cell<Option<u32>>,
    }

    struct Line<'a>(&'a Card, u32);

    impl Card {
        fn open(&self) -> Option<Line<'_>> {
            self.tries.update(|tries| tries + 1);
            (!self.is_unplugged.get()).then(|| {
                self.streams.update(|streams| streams + 1);
                Line(self, self.route.get())
            })
        }

        fn set_unplugged(&self, is_unplugged: bool) {
            self.is_unplugged.set(is_unplugged);
            self.route.update(|route| route + 1);
        }
    }

    impl Stream for Line<'_> {
        fn is_alive(&self) -> bool {
            self.0.route.get() == self.1
        }

        fn play(&self, _: Playback) {
            self.0.heard.update(|heard| heard + u32::from(self.is_alive()));
        }

        fn set_music(&mut self, music: Option<&Playback>) {
            self.0.music.set(music.map(|_| self.1));
        }
    }

    impl Drop for Line<'_> {
        fn drop(&mut self) {
            self.0.streams.update(|streams| streams - 1);
        }
    }

    fn tap() -> Option<Order> {
        let clip = Clip([0.5; 2000].into());
        Some(Order::Play(Playback { id: 0, clip, volume: 1.0, pitch: 1.0 }))
    }

    #[test]
    fn the_first_sound_after_a_headset_is_plugged_in_is_heard() {
        let (card, now) = (Card::default(), Instant::now());
        let mut speaker = Speaker::new(|| card.open());
        speaker.obey(Some(Order::StandBy), now);
        speaker.obey(tap(), now);
        assert_eq!((card.heard.get(), card.tries.get()), (1, 1));
        card.set_unplugged(false);
        speaker.obey(tap(), now);
        assert_eq!((card.heard.get(), card.streams.get()), (2, 1));
    }

    #[test]
    fn a_device_that_has_gone_is_not_pestered_and_is_heard_when_it_returns() {
        let (card, now) = (Card::default(), Instant::now());
        let mut speaker = Speaker::new(|| card.open());
        speaker.obey(tap(), now);
        card.set_unplugged(true);
        for _ in 0..9 {
            speaker.obey(tap(), now);
        }
        speaker.obey(Some(Order::StandBy), now + RETRY);
        assert_eq!((card.heard.get(), card.tries.get(), card.streams.get()), (1, 2, 0));
        card.set_unplugged(false);
        speaker.obey(tap(), now + RETRY);
        assert_eq!(card.heard.get(), 2);
    }

    #[test]
    fn music_outlasts_a_rest_and_follows_a_headset_but_never_plays_in_the_background() {
        let (card, now) = (Card::default(), Instant::now());
        let mut speaker = Speaker::new(|| card.open());
        let Some(Order::Play(tune)) = tap() else { unreachable!() };
        speaker.obey(Some(Order::Music(Some(tune.clone()))), now);
        card.set_unplugged(false);
        speaker.obey(None, now);
        assert_eq!((card.music.get(), card.streams.get()), (Some(1), 1));
        for order in [Some(Order::Suspend(true)), None, Some(Order::Music(Some(tune)))] {
            speaker.obey(order, now);
            assert_eq!(card.streams.get(), 0);
        }
    }

    #[test]
    fn no_stream_is_open_in_the_background_or_at_rest() {
        let (card, now) = (Card::default(), Instant::now());
        let mut speaker = Speaker::new(|| card.open());
        for order in [Some(Order::StandBy), Some(Order::Suspend(true)), Some(Order::StandBy), tap()]
        {
            speaker.obey(order, now);
        }
        assert_eq!((card.heard.get(), card.streams.get()), (0, 0));
        speaker.obey(Some(Order::Suspend(false)), now);
        speaker.obey(tap(), now);
        assert_eq!((card.heard.get(), card.streams.get()), (1, 1));
        speaker.obey(None, now);
        assert_eq!(card.streams.get(), 0);
    }
}
