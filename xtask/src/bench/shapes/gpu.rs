//! Addition on the GPU, beside a copy and PyTorch.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use math_gpu::cudarc::driver::CudaContext;
use math_tests::ptx;
use math_tests::shaped::Array;
use xtask_common::speed::{Race, Targets};

use super::cases::{Case, Group, cases};
use super::race;
use super::rig::{Rig, Subject, calls, open};
use crate::bench::peer::Peer;
use crate::report;

/// Our names for the types, and PyTorch's.
const TYPES: [(&str, &str); 4] = [
    ("u8", "uint8"),
    ("f16", "float16"),
    ("f32", "float32"),
    ("f64", "float64"),
];

/// PyTorch compiles slowly, so each of its processes takes only so many cases.
const CASES_A_PEER: usize = 4;

/// One case on one type. Times are in nanoseconds a call.
struct Row {
    case: Case,
    subject: Subject,
    /// For each build.
    ours: Vec<f64>,
    /// PyTorch into a given output, into a new one, and compiled.
    theirs: [f64; 3],
}

pub fn run(context: &Arc<CudaContext>, folders: &[PathBuf]) -> Result<()> {
    let mut heats = Vec::new();
    for case in cases(1) {
        heats.extend(TYPES.map(|types| (case.clone(), types)));
    }
    let small = Case::new(Group::Other, [[1000]; 2].map(|shape| Array::dense(&shape)));
    heats.push((small, TYPES[2]));
    let (mut rows, mut arguments) = (Vec::new(), Vec::new());
    for (case, (type_name, dtype)) in heats {
        let subject = Subject::named("add", type_name)?;
        arguments.push(case.for_peer(dtype, calls(case.traffic() * subject.size)));
        let (ours, theirs) = Default::default();
        rows.push(Row {
            case,
            subject,
            ours,
            theirs,
        });
    }

    let bar = report::progress(rows.len() as u64).with_message("shapes");
    let mut peers: Vec<_> = arguments
        .chunks(CASES_A_PEER)
        .map(Peer::pytorch)
        .collect::<Result<_>>()?;
    let versions: Vec<_> = peers.iter_mut().map(Peer::line).collect::<Result<_>>()?;
    let bytes = rows.iter().map(|row| row.case.extent() * row.subject.size);
    let mut rig = Rig::new(context, bytes.fold(0, usize::max))?;
    let builds = Vec::from_iter(folders.iter().map(|folder| open(context, folder)));
    for (index, row) in rows.iter_mut().enumerate() {
        for kernels in &builds {
            row.ours.push(rig.time(kernels, row.subject, &row.case)?);
        }
        row.theirs = peers[index / CASES_A_PEER].times()?[..].try_into()?;
        bar.inc(1);
    }
    drop(bar);
    // Timed just after the peers have started, a copy can show two thirds of its speed.
    let copy = rig.time_copy()?;

    for (build, folder) in folders.iter().enumerate() {
        println!(
            "\n## Shapes: {} on {}, beside {}",
            ptx::label(folder),
            context.name()?,
            versions[0]
        );
        print(&rows, build, copy);
    }
    Ok(())
}

/// `copy` is a copy's time for a byte. The last row is the small call.
fn print(rows: &[Row], build: usize, copy: f64) {
    let (small, rows) = rows.split_last().expect("there are rows");
    let peers = |row: &Row| {
        let [given, new, compiled] = row.theirs;
        let copy = copy * (row.case.traffic() * row.subject.size) as f64;
        let times = [
            ("a copy", copy),
            ("eager", given.min(new)),
            ("compiled", compiled),
        ];
        times.map(|(peer, time)| {
            race(
                row.subject.type_name,
                &row.case,
                row.ours[build],
                peer,
                time,
            )
        })
    };

    let mut table = report::table(["shapes"].into_iter().chain(TYPES.map(|(ours, _)| ours)));
    for types in rows.chunks(TYPES.len()) {
        let cell = |[copy, eager, compiled]: [Race; 3]| {
            let shares =
                [copy.ours, eager.theirs, compiled.theirs].map(|time| 100.0 * copy.theirs / time);
            shares.map(|share| format!("{share:3.0}")).join(" /")
        };
        let cells = types.iter().map(peers).map(cell);
        table.add_row([types[0].case.to_string()].into_iter().chain(cells));
    }
    println!(
        "Ours / eager / compiled, in percent of a copy's {:.0} GB/s\n\n{table}\n",
        copy.recip()
    );
    let ([given, new, _], ours) = (small.theirs.map(|time| time / 1e3), small.ours[build] / 1e3);
    println!(
        "1,000 elements take {ours:.2} µs. PyTorch takes {given:.2} µs into a given output, and \
         {new:.2} µs into a new one.\n"
    );

    let races = |groups: &[Group], peer: usize| {
        let chosen = rows.iter().filter(|row| groups.contains(&row.case.group));
        Vec::from_iter(chosen.map(|row| peers(row)[peer].clone()))
    };
    let mut targets = Targets::default();
    targets.each("equal shapes to a copy", 0.95, &races(&[Group::Equal], 0));
    targets.each("broadcasts to a copy", 0.85, &races(&[Group::Broadcast], 0));
    targets.mean(
        "broadcasts to PyTorch, eager",
        1.8,
        &races(&[Group::Broadcast], 1),
    );
    targets.mean(
        "broadcasts to torch.compile",
        1.0,
        &races(&[Group::Broadcast], 2),
    );
    for (peer, name) in [(1, "PyTorch, eager"), (2, "torch.compile")] {
        targets.each(
            &format!("other shapes to {name}"),
            0.5,
            &races(&[Group::Other], peer),
        );
    }
    targets.each("a small call to PyTorch", 2.0, [&peers(small)[1]]);
    println!("{targets}");
}
