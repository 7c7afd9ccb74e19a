package io.github.tilebits.bench.jumps;

import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Row;

/** The same on the first level of LDtk's platformer sample. */
@Row(
        primitive = "JumpNavigator",
        work = "With acceleration and an air jump, on LDtk's sample if given",
        checks = 1,
        frameShare = 1.0 / 5,
        order = 578)
@InputFiles(param = "level", folder = "ldtk", suffix = "platformer_example.ldtk")
public class AgileJumpRouteLdtkBenchmark extends AgileJumpRouteBenchmark {}
