//! Each rule of the audit can fail.

use std::assert_matches;

use super::*;

/// A module whose kernel `hot` holds `count` words at once, either itself or in a callee.
fn hoarder(count: usize, directive: &str, in_callee: bool) -> String {
    let each = |line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let hoard = format!(
        ".reg .b64 %p; .reg .b32 %r<{count}>; ld.param.u64 %p, [words];\n{}{}ret;",
        each(|i| format!("ld.volatile.global.b32 %r{i}, [%p+{}];\n", 4 * i)),
        each(|i| format!("st.volatile.global.b32 [%p], %r{i};\n")),
    );
    let (callee, body) = if in_callee {
        let call = ".reg .b64 %p; .param .u64 passed; ld.param.u64 %p, [words];
            st.param.u64 [passed], %p; call cold, (passed); ret;";
        let cold = format!(".func cold(.param .u64 words) {{ {hoard} }}");
        (cold, call.into())
    } else {
        (String::new(), hoard)
    };
    format!(
        ".version 6.3\n.target sm_75\n.address_size 64\n{callee}
        .visible .entry hot(.param .u64 words) {directive} {{ {body} }}"
    )
}

#[test]
#[ignore = "installs NVIDIA's assembler"]
fn the_assembler_shows_crowding_spills_and_bad_ptx() -> Result<()> {
    let assembler = Assembler::install(&root().join("target"))?;
    for architecture in OTHERS.into_iter().chain([MAIN]) {
        let audit = |count, directive, in_callee| {
            let ptx = hoarder(count, directive, in_callee);
            let kernel = assembler.assemble(&ptx, architecture)?.remove(0);
            anyhow::Ok((Vec::from_iter(rules::of_kernel(&kernel)), kernel))
        };
        let (faults, lean) = audit(20, "", false)?;
        assert!(faults.is_empty(), "{faults:?}");
        assert!((40..60).contains(&lean.hot) && lean.cold == 0, "{lean:?}");

        let (faults, _) = audit(100, "", false)?;
        assert_matches!(&*faults, [fault] if fault.contains("the limit is 64"));

        let (faults, _) = audit(100, ".maxnreg 64", false)?;
        assert_matches!(&*faults, [fault] if fault.contains("hot spills"));

        let (faults, caller) = audit(100, ".maxnreg 64", true)?;
        assert!(faults.is_empty(), "a callee may spill: {faults:?}");
        assert!(caller.hot < 20 && caller.cold > 200, "{caller:?}");
    }
    let error = assembler.assemble(&hoarder(1, ".unheard", false), MAIN);
    assert!(error.is_err_and(|error| error.to_string().contains(".unheard")));
    Ok(())
}

#[test]
#[ignore = "installs NVIDIA's assembler"]
fn only_narrow_kernels_may_not_compute_in_f64() -> Result<()> {
    let assembler = Assembler::install(&root().join("target"))?;
    let kernels = [
        ("a_bf16", 1),
        ("fast_a_f32", 1),
        ("a_f32", 0),
        ("fast_a_f64", 0),
    ];
    for ((name, faults), step) in kernels
        .into_iter()
        .zip(["mul.rn.f64 %d, %d, %d", "cvt.f64.f32 %d, %f"].repeat(2))
    {
        let ptx = format!(
            ".version 6.3\n.target sm_75\n.address_size 64\n.visible .entry {name}(.param .u64 at) {{
            .reg .b64 %p; .reg .f64 %d; .reg .f32 %f; ld.param.u64 %p, [at];
            ld.global.f64 %d, [%p]; ld.global.f32 %f, [%p]; {step}; st.global.f64 [%p], %d; ret; }}"
        );
        let kernel = assembler.assemble(&ptx, MAIN)?.remove(0);
        assert_eq!(
            (kernel.doubles, rules::of_kernel(&kernel).count()),
            (1, faults),
            "{name}"
        );
    }
    Ok(())
}

#[test]
fn traps_and_unresolved_symbols_are_found_by_line() {
    let ptx = ".extern .func erff();\n\tbra bootstrap; // no trap\n\t@%p1 trap;\n\ttrap;";
    assert_eq!(
        Vec::from_iter(rules::of_source(ptx)),
        [
            "an unresolved symbol on line 1: .extern .func erff();",
            "a panic path on line 3: @%p1 trap;",
            "a panic path on line 4: trap;",
        ]
    );
}

#[test]
fn a_count_may_shrink_or_grow_by_a_tenth_and_no_more() -> Result<()> {
    let kernel = |name: &str, [registers, hot, cold]: [usize; 3]| Kernel {
        name: name.into(),
        registers,
        hot,
        cold,
        spills: 0,
        doubles: 0,
    };
    let record = Record::of(&[kernel("old", [40, 100, 900])]);
    assert_eq!(record.to_string().parse::<Record>()?, record);
    assert!("kernel\nold\t40\t100".parse::<Record>().is_err());

    for counts in [[44, 110, 990], [8, 1, 0]] {
        assert!(record.faults(&kernel("old", counts)).is_empty());
    }
    for (name, counts, expected) in [
        ("old", [45, 100, 900], "45 registers, up from 40"),
        ("old", [40, 111, 900], "111 hot instructions, up from 100"),
        ("old", [40, 100, 1001], "1101 instructions in all"),
        ("other", [40, 100, 900], "other is new"),
    ] {
        let faults = record.faults(&kernel(name, counts));
        assert!(
            matches!(&*faults, [fault] if fault.contains(expected)),
            "{faults:?}"
        );
    }
    Ok(())
}
