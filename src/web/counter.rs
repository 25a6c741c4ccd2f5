//! Reads the messages that `www/src/counter/messages.ts` writes.

use super::{Activity, Commands, WebWidget};
use crate::model::counter::reading::{Cell, Digits, Mark, Place, Reading};
use crate::model::counter::tiles::{Sheet, Tiles};
use crate::model::counter::typeface::{Setting, Typeface};
use crate::{Counter, CounterStyle, Frame, Image, Look, MotionBlur, OverlayMode, Placement, Roll};
use std::cell::RefCell;
use std::rc::{Rc, Weak};

const STYLE: u32 = 0;
const TYPEFACE: u32 = 1;

thread_local! {
    // Counters that name one sheet get one texture, and so one draw call.
    static CUTS: RefCell<Vec<Weak<Cut>>> = const { RefCell::new(Vec::new()) };
}

struct Cut {
    sheet: Image,
    tiles: Tiles,
}

pub struct WebCounter {
    counter: Counter,
    cut: Option<Rc<Cut>>,
}

impl WebCounter {
    pub fn new() -> Self {
        Self { counter: Counter::blank(), cut: None }
    }

    fn read_typeface(&mut self, commands: &mut Commands<'_>) {
        self.cut = cut(commands);
        let (tinted, marks) = (commands.flag(), commands.image());
        let [wheel_width, tile_left, pitch, pixel, window, indent, drop] = [(); 7].map(|()| commands.float());
        let setting = Some(Setting { pixel, window, indent, drop });
        let tiles = self.cut.as_ref().map(|cut| cut.tiles.clone());
        self.counter.set_typeface(tiles.map(|tiles| Typeface {
            tiles,
            tinted,
            marks,
            wheel_width,
            tile_left,
            pitch,
            setting,
        }));
    }
}

impl WebWidget for WebCounter {
    fn update(&mut self, commands: &mut Commands<'_>, now: f64) {
        match commands.integer() {
            STYLE => self.counter.style = style(commands),
            TYPEFACE => self.read_typeface(commands),
            _ => {
                self.counter.style.duration = commands.number();
                self.counter.show(reading(commands), now);
                if self.counter.style.duration == 0.0 {
                    self.counter.settle();
                }
            }
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_>, placement: &Placement, now: f64) -> Activity {
        frame.counter(&self.counter, placement);
        if self.counter.is_moving(now) { Activity::Moving } else { Activity::Resting }
    }
}

fn cut(commands: &mut Commands<'_>) -> Option<Rc<Cut>> {
    let (sheet, blurred) = (commands.image(), commands.image());
    let [columns, rows, symbols, phases] = [(); 4].map(|()| commands.integer());
    let sheet = sheet?;
    CUTS.with_borrow_mut(|cuts| {
        cuts.retain(|cut| cut.strong_count() > 0);
        cuts.iter().filter_map(Weak::upgrade).find(|cut| cut.sheet == sheet).or_else(|| {
            let grid = |image| Sheet { image, columns, rows };
            let tiles = Tiles::cut(grid(&sheet), blurred.as_ref().map(grid), symbols, phases).ok()?;
            let cut = Rc::new(Cut { sheet, tiles });
            cuts.push(Rc::downgrade(&cut));
            Some(cut)
        })
    })
}

fn style(commands: &mut Commands<'_>) -> CounterStyle {
    CounterStyle {
        look: [Look::Plain, Look::Drum, Look::Digital][commands.integer() as usize],
        roll: if commands.flag() { Roll::Direct } else { Roll::Geared },
        roll_exponent: commands.optional(Commands::float),
        motion_blur: [MotionBlur::Accurate, MotionBlur::Cheap, MotionBlur::None][commands.integer() as usize],
        blur_amount: commands.optional(Commands::float),
        blur_max: commands.float(),
        blur_length: commands.float(),
        overlay_strength: commands.float(),
        overlay_mode: if commands.flag() { OverlayMode::Cover } else { OverlayMode::Overlay },
        color: commands.color(),
        wheel_color: commands.color(),
        divider_width: commands.float(),
        divider_color: commands.color(),
        align: commands.float(),
        overlay: commands.image(),
        ..CounterStyle::default()
    }
}

fn reading(commands: &mut Commands<'_>) -> Reading {
    let digits = Digits {
        places: commands.list(|place| Place { radix: place.integer(), digit: place.integer() }),
        lowest: commands.number() as i32,
        fraction: commands.number(),
        laps: commands.number() as i32,
    };
    Reading { digits, cells: commands.list(cell) }
}

fn cell(commands: &mut Commands<'_>) -> Cell {
    if commands.flag() {
        return Cell::Wheel { place: commands.number() as i32, stride: commands.integer() };
    }
    Cell::Mark(Mark {
        key: commands.integer(),
        width: commands.float(),
        source: commands.rect(),
        target: commands.rect(),
        phases: commands.integer(),
        tinted: commands.flag(),
    })
}
