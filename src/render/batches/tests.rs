use super::*;
use glam::Vec2;
use proptest::prelude::*;
use std::collections::BTreeMap;

static KINDS: [Program; 3] = [const { Program { shader: &crate::render::shaders::SPRITE, fields: &[] } }; 3];

/// A kind, an area and a number of instances for each run.
type Runs = Vec<(usize, Area, usize)>;

fn square(x: f32, y: f32, side: f32) -> Area {
    Area { min: Vec2::new(x, y), max: Vec2::new(x + side, y + side) }
}

/// Each instance is one word, which names its entry and its run.
fn set(batches: &mut Batches, entry: usize, z_index: i32, runs: &Runs) {
    batches.set_rank(entry, (z_index, entry as u64));
    for (index, &(kind, area, count)) in runs.iter().enumerate() {
        let material = Material { program: &KINDS[kind], textures: [None, None, None] };
        batches.set_run(entry, index, material, area, &vec![(entry * 4 + index + 1) as u32; count]);
    }
    batches.truncate_runs(entry, runs.len());
}

#[test]
fn rings_with_counters_inside_take_two_calls_however_they_come() {
    for added_each_frame in [2000, 1] {
        let mut batches = Batches::default();
        for entry in 0..2000 {
            let (x, y) = ((entry / 2 % 40) as f32 * 40.0, (entry / 80) as f32 * 40.0);
            let area = if entry % 2 == 0 { square(x, y, 40.0) } else { square(x + 9.0, y + 9.0, 20.0) };
            set(&mut batches, entry, 0, &vec![(entry % 2, area, 1)]);
            if (entry + 1) % added_each_frame == 0 {
                batches.arrange();
            }
        }
        assert_eq!(batches.batches.len(), 2);
    }
}

fn change() -> impl Strategy<Value = (usize, i32, Runs)> {
    let run = (0..3_usize, 0..12_u8, 0..12_u8, 1..4_usize).prop_map(|(kind, x, y, count)| {
        (kind, square(f32::from(x) * 10.0, f32::from(y) * 10.0, 25.0), count)
    });
    (0..60_usize, prop_oneof![5 => Just(0), 1 => -2..2], prop::collection::vec(run, 0..3))
}

proptest! {
    #![proptest_config(crate::model::seeded(128))]

    #[test]
    fn overlapping_quads_keep_their_order(
        frames in prop::collection::vec(prop_oneof![9 => prop::collection::vec(change(), 0..4), 1 => prop::collection::vec(change(), 40)], 1..40),
    ) {
        let (mut batches, mut wanted) = (Batches::default(), BTreeMap::new());
        for changes in frames {
            for (entry, z_index, runs) in changes {
                set(&mut batches, entry, z_index, &runs);
                wanted.insert(entry, (z_index, runs));
            }
            batches.arrange();
            let mut drawn = Vec::new();
            for batch in &batches.batches {
                for &word in batch.words.words().iter().filter(|&&word| word > 0) {
                    let (entry, index) = ((word as usize - 1) / 4, (word as usize - 1) % 4);
                    let (z_index, runs) = &wanted[&entry];
                    prop_assert!(std::ptr::eq(batch.material.as_ref().unwrap().program, &KINDS[runs[index].0]));
                    drawn.push(((*z_index, entry, index), runs[index].1));
                }
            }
            prop_assert_eq!(drawn.len(), wanted.values().flat_map(|(_, runs)| runs).map(|run| run.2).sum::<usize>());
            for (position, under) in drawn.iter().enumerate() {
                prop_assert!(drawn[position + 1..].iter().all(|over| under.0 <= over.0 || !under.1.overlaps(over.1)));
            }
        }
    }
}
