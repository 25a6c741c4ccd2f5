//! Times the lab's sweeps with timestamp queries, and measures each technique's error. It prints the
//! tables, and writes them to target/lab.json. Words after `--` choose tables by name.

use hudlet::lab::counter::{self, Counters, last_wheel_error};
use hudlet::lab::ring_error::{RingError, head_travel};
use hudlet::lab::sweeps::{SWEEPS, Sweep};
use hudlet::lab::{Effort, Lab, LabError, rings};
use pollster::block_on;

/// A technique that takes this long is spared the larger values, which could trip a driver's watchdog.
const SLOWEST_MS: f64 = 250.0;

/// Rows are techniques.
struct Table {
    columns: Vec<String>,
    rows: Vec<(&'static str, Vec<f64>)>,
    /// For timings: the median and the greatest of their spreads.
    spread: Option<[f64; 2]>,
}

impl Table {
    fn new(columns: &[impl ToString], techniques: &[&'static str]) -> Self {
        let rows = techniques.iter().map(|&name| (name, Vec::new())).collect();
        Self { columns: columns.iter().map(ToString::to_string).collect(), rows, spread: None }
    }

    fn print(&self) {
        println!(
            "{:18}{}",
            "",
            self.columns.iter().map(|column| format!("{column:>11}")).collect::<String>()
        );
        for (name, values) in &self.rows {
            println!("{name:18}{}", values.iter().map(|value| format!("{value:11.4}")).collect::<String>());
        }
        if let Some([median, greatest]) = self.spread {
            println!(
                "Milliseconds a frame. Spread: median {:.1}%, greatest {:.1}%",
                median * 100.0,
                greatest * 100.0
            );
        }
    }

    fn json(&self) -> String {
        let rows: Vec<_> = self.rows.iter().map(|(name, values)| format!("{name:?}: {values:.5?}")).collect();
        let spread = self.spread.map_or(String::new(), |spread| format!(r#", "spread": {spread:.4?}"#));
        format!(r#"{{ "columns": {:?}, "rows": {{ {} }}{spread} }}"#, self.columns, rows.join(", "))
    }
}

fn timings(lab: &Lab, sweep: &Sweep, side: u32, rounds: usize) -> Result<Table, LabError> {
    let (mut table, mut spreads) = (Table::new(sweep.values, sweep.techniques), Vec::new());
    for &value in sweep.values {
        let is_quick =
            |index: &usize| !sweep.grows || table.rows[*index].1.last().is_none_or(|&ms| ms < SLOWEST_MS);
        let techniques: Vec<_> = (0..sweep.techniques.len()).filter(is_quick).collect();
        let scenes: Vec<_> = techniques.iter().map(|&index| (sweep.scene)(index, value, side)).collect();
        for (index, timing) in
            techniques.into_iter().zip(block_on(lab.time(&scenes, Effort { rounds, least_ms: 0.0 }))?)
        {
            table.rows[index].1.push(timing.median);
            spreads.push(timing.spread);
        }
    }
    spreads.sort_by(f64::total_cmp);
    Ok(Table { spread: Some([spreads[spreads.len() / 2], spreads[spreads.len() - 1]]), ..table })
}

fn ring_errors(lab: &Lab) -> Result<Table, LabError> {
    let columns = ["rim", "start", "head", "rim 60", "start 60", "head 60"];
    let mut table = Table::new(&columns, rings::Technique::NAMES);
    for (row, &technique) in table.rows.iter_mut().zip(rings::Technique::ALL) {
        for tilt in [0.0, 60.0] {
            let RingError { rim, start, head } = block_on(RingError::survey(lab, technique, tilt))?;
            row.1.extend([rim, start, head].map(f64::from));
        }
    }
    Ok(table)
}

fn head_steps(lab: &Lab) -> Result<Table, LabError> {
    use rings::Technique::{Gradient8, Gradient16, Hudlet};
    let (techniques, distances) =
        ([Gradient8, Gradient16, Hudlet], (0..=48).map(|step| f64::from(step) / 4.0));
    let distances: Vec<_> = distances.collect();
    let mut table =
        Table::new(&distances, &techniques.map(|technique| rings::Technique::NAMES[technique as usize]));
    for (row, technique) in table.rows.iter_mut().zip(techniques) {
        row.1 = block_on(head_travel(lab, technique, &distances))?;
    }
    Ok(table)
}

fn amount_errors(lab: &Lab) -> Result<Table, LabError> {
    let amounts: Vec<u64> = (3..=counter::WHEELS).map(|digits| 2_198_765_432 % 10_u64.pow(digits)).collect();
    let mut table = Table::new(&amounts, &["Shifted UVs", "Hudlet"]);
    for (row, technique) in
        table.rows.iter_mut().zip([counter::Technique::ShiftedUv, counter::Technique::AccurateBlur])
    {
        for &amount in &amounts {
            let scene = Counters::resting(technique, amount);
            row.1.push(last_wheel_error(&block_on(lab.picture(&scene))?, &scene.exact()).into());
        }
    }
    Ok(table)
}

/// Each figure is the mean over five moments of one roll.
fn blur_errors(lab: &Lab) -> Result<Table, LabError> {
    let (steps, moments) = ([1, 3, 10, 30, 100], [40.0, 90.0, 140.0, 190.0, 240.0]);
    let mut table = Table::new(&steps, &counter::Technique::NAMES[1..]);
    for step in steps {
        let mut sums = [0.0; 3];
        for now in moments {
            let roll = Counters::rolling(step, now);
            let truth = block_on(roll.exposure(lab))?;
            for (sum, &technique) in sums.iter_mut().zip(&counter::Technique::ALL[1..]) {
                *sum += f64::from(last_wheel_error(
                    &block_on(lab.picture(&Counters { technique, ..roll }))?,
                    &truth,
                ));
            }
        }
        table.rows.iter_mut().zip(sums).for_each(|(row, sum)| row.1.push(sum / moments.len() as f64));
    }
    Ok(table)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let power_preference = wgpu::PowerPreference::HighPerformance;
    let adapter = block_on(
        instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..Default::default() }),
    )?;
    let (info, lab) = (adapter.get_info(), block_on(Lab::new(&adapter))?);
    if !lab.has_timestamps() {
        return Err(format!("{} has no timestamp queries", info.name).into());
    }
    let (side, rounds) = if info.device_type == wgpu::DeviceType::Cpu { (512, 3) } else { (2048, 15) };
    let driver = format!("{:?}, {} {}", info.backend, info.driver, info.driver_info);
    println!("{} ({driver}): {side} × {side} pixels, the median of {rounds} frames", info.name);

    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let head =
        format!(r#""adapter": {:?}, "driver": {driver:?}, "side": {side}, "rounds": {rounds}"#, info.name);
    let mut tables = Vec::new();
    std::fs::create_dir_all("target")?;
    let mut report = |name: &str, measure: &dyn Fn(&Lab) -> Result<Table, LabError>| {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            println!("\n{name}");
            let table = measure(&lab).map_err(|error| error.to_string())?;
            table.print();
            tables.push(format!("{name:?}: {}", table.json()));
            std::fs::write(
                "target/lab.json",
                format!("{{ {head}, \"tables\": {{\n{}\n}} }}\n", tables.join(",\n")),
            )?;
        }
        Ok::<(), Box<dyn std::error::Error>>(())
    };
    for sweep in SWEEPS {
        report(sweep.name, &|lab| timings(lab, sweep, side, rounds))?;
    }
    report("ring error by edge", &ring_errors)?;
    report("ring head by distance", &head_steps)?;
    report("counter error by amount", &amount_errors)?;
    report("blur error by step", &blur_errors)?;

    println!("\nWrote target/lab.json");
    Ok(())
}
