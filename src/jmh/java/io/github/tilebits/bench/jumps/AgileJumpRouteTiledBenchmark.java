package io.github.tilebits.bench.jumps;

import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Row;

/** The same on a Tiled map with slopes. */
@Row(
        primitive = "JumpNavigator",
        work = "With acceleration and an air jump, on valley-hills.tmx if given",
        checks = 1,
        frameShare = 1.0 / 5,
        order = 579)
@InputFiles(param = "level", folder = "tiled/games/hawkthorne/maps", suffix = "valley-hills.tmx")
public class AgileJumpRouteTiledBenchmark extends AgileJumpRouteBenchmark {}
