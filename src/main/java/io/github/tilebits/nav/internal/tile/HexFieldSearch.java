package io.github.tilebits.nav.internal.tile;

/**
 * The runs of a {@link FieldSearch} on hexagons. They go in every other one of the six directions, so that no two rely
 * on each other for the tiles between them.
 */
final class HexFieldSearch extends FieldSearch {
    /** Past all steps, so no set has it. */
    private static final int NO_RUN = Steps.COUNT;

    /** By step, the next one in the same direction, if runs go that way. Across the lines, two steps take turns. */
    private static final int[] ONWARD_IN_ROWS = {0, 5, NO_RUN, 6, NO_RUN, 1, 3, NO_RUN};

    private static final int[] ONWARD_IN_COLUMNS = {4, NO_RUN, 5, 3, 0, 2, NO_RUN, NO_RUN};

    /** By step, the one an eighth of a turn further. */
    private static final int[] TURNED_RIGHT = {4, 5, 6, 7, 1, 2, 3, 0};

    private static final int[] TURNED_LEFT = {7, 4, 5, 6, 0, 1, 2, 3};

    private final int[] onward;

    /** By the steps that a tile allows, a bit for each step into it after which it need only offer straight on. */
    private final byte[] unforced = new byte[1 << Steps.COUNT];

    HexFieldSearch(TileGraph graph) {
        super(graph);
        onward = graph.steps.shiftsRows ? ONWARD_IN_ROWS : ONWARD_IN_COLUMNS;
        for (int allowed = 0; allowed < unforced.length; allowed++) {
            for (int step = 0; step < Steps.COUNT; step++) {
                // With both diagonals blocked, the steps do not tell whether the tile is shifted.
                if (!isForced(allowed, onward[step], graph.steps.ofHexagon(0, 0))
                        && !isForced(allowed, onward[step], graph.steps.ofHexagon(1, 1))) {
                    unforced[allowed] |= (byte) (1 << step);
                }
            }
        }
    }

    static boolean suits(TileGraph graph) {
        return graph.steps.isHexagonal() && !graph.hasCosts;
    }

    @Override
    void reset() {
        super.reset();
        makesRuns = true;
    }

    /**
     * Hexagons have more ties than squares. A run that starts at once wins them, and so spares more tiles the queue.
     */
    @Override
    void offerBySteps(int tile, int distance) {
        if (!makesRuns || distance > LAST_RUN_START) {
            super.offerBySteps(tile, distance);
            return;
        }
        int offered = distance + Steps.STRAIGHT;
        for (int steps = improvingSteps(tile, offered, offered); steps != 0; steps &= steps - 1) {
            runBy(tile, distance, Integer.numberOfTrailingZeros(steps));
        }
    }

    @Override
    boolean canRunThrough(int tile, int step) {
        return (unforced[graph.stepsFrom(tile)] >> step & 1) != 0 && graph.links.entering(tile) == null;
    }

    @Override
    void run(int from, int fromDistance, int step) {
        if (hasStep(graph.stepsFrom(from), onward[step])) {
            runBy(from, fromDistance, onward[step]);
        }
    }

    private void runBy(int from, int fromDistance, int firstStep) {
        int step = firstStep;
        int offset = graph.offset(step);
        // These switch between the two steps that take turns. A run ends before it would switch to NO_RUN.
        int stepSwap = step ^ onward[step];
        int offsetSwap = offset ^ graph.offset(onward[step] % NO_RUN);
        int tile = from + offset;
        int distance = fromDistance + Steps.STRAIGHT;
        for (int length = 1; distance < distances[tile]; length++) {
            distances[tile] = distance;
            if (length == HEXAGON_RUN_TILES || !canRunThrough(tile, step)) {
                // The last step begins no run, and overflows to 0.
                queue.addAhead(tile | (step + 1) << TILE_BITS, distance);
                return;
            }
            markUsed(tile);
            step ^= stepSwap;
            if (!hasStep(graph.stepsFrom(tile), step)) {
                return;
            }
            offset ^= offsetSwap;
            tile += offset;
            distance += Steps.STRAIGHT;
        }
    }

    /** Whether a tile, if it is a hexagon with a given six steps, must do more than offer one of them. */
    private static boolean isForced(int allowed, int step, int six) {
        return (allowed & ~six) == 0
                && (!hasStep(six, step)
                        || isForcedAside(allowed, step, six, TURNED_LEFT)
                        || isForcedAside(allowed, step, six, TURNED_RIGHT));
    }

    /** The neighbour ahead and to a side gets as good an offer from the one behind it, unless that is blocked. */
    private static boolean isForcedAside(int allowed, int step, int six, int[] turned) {
        int ahead = turn(step, six, turned);
        return hasStep(allowed, ahead) && !hasStep(allowed, turn(ahead, six, turned));
    }

    private static int turn(int step, int six, int[] turned) {
        return hasStep(six, turned[step]) ? turned[step] : turned[turned[step]];
    }

    private static boolean hasStep(int steps, int step) {
        return (steps >> step & 1) != 0;
    }
}
